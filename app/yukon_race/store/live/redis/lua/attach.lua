local server, id, code, player = unpack(args)
-- A socket must be under some lease, even a lapsed one, or nobody would ever sweep it.
redis.call('ZADD', SERVERS, 'NX', now, server)
redis.call('HSET', server_key(server), id, code .. ' ' .. player)
redis.call('SADD', sockets_key(player), id)
return redis.call('SCARD', sockets_key(player))
