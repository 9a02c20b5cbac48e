local race = args[1]
redis.call('HDEL', OUTBOX_RESULTS, race)
redis.call('ZREM', OUTBOX_DUE, race)
redis.call('ZREM', OUTBOX_QUEUED, race)
