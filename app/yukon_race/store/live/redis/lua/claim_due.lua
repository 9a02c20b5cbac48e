local lease_ms, limit = unpack(args)
return {now + lease_ms, claim(DEADLINES, lease_ms, limit)}
