local code, race, from, to = unpack(args)
local ends = tonumber(redis.call('HGET', ledger_key(code), 'ends'))
if not race_open(code, race) or (ends ~= from and ends ~= to) then return 0 end
redis.call('HSET', ledger_key(code), 'ends', to)
set_deadline('race', code, now)
return 1
