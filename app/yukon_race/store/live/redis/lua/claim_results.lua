local due = claim(OUTBOX_DUE, unpack(args))
return #due > 0 and redis.call('HMGET', OUTBOX_RESULTS, unpack(due)) or {}
