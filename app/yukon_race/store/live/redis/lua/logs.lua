-- Each log as one text, a move a line. The logs of a race that has been replaced are empty.
local code, race, players = unpack(args)
local current = redis.call('HGET', ledger_key(code), 'race') == race
local logs = {}
for index, player in ipairs(players) do
  logs[index] = current and table.concat(redis.call('LRANGE', log_key(code, player), 0, -1), '\n') or ''
end
return logs
