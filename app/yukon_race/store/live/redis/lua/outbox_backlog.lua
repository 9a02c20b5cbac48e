local oldest = redis.call('ZRANGE', OUTBOX_QUEUED, 0, 0, 'WITHSCORES')[2]
return {redis.call('ZCARD', OUTBOX_QUEUED), oldest and now - oldest or 0}
