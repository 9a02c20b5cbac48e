local server, id, _, player = unpack(args)
redis.call('HDEL', server_key(server), id)
redis.call('SREM', sockets_key(player), id)
