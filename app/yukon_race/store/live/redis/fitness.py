"""Finding at the start what would otherwise stop the first race."""

from redis.exceptions import ClusterCrossSlotError, ClusterDownError, MovedError, OutOfMemoryError

from yukon_race.refusal import Unavailable

from .connection import RedisConnection

# Every command that is used, with arguments for it. K stands for a key, and C for a channel.
NEEDED = (
    *("DEL K", "EXISTS K", "GETEX K", "MGET K", "PEXPIRE K 1", "SCAN 0", "SET K 1"),
    *("HDEL K f", "HGET K f", "HGETALL K", "HKEYS K", "HMGET K f", "HSET K f 1", "HSETNX K f 1"),
    *("LINDEX K 0", "LLEN K", "LRANGE K 0 1", "RPUSH K 1"),
    *("SADD K m", "SCARD K", "SMEMBERS K", "SREM K m"),
    *("ZADD K 1 m", "ZCARD K", "ZRANGE K 0 1", "ZREM K m", "ZSCORE K m"),
    *("PUBLISH C m", "PUBSUB NUMSUB", "SUBSCRIBE C", "UNSUBSCRIBE C"),
    *("EVALSHA s 0", "PING", "TIME"),
)
_PROBE = "yukon:probe"
_FIRST_FORBIDDEN = """
for _, line in ipairs(redis.acl_check_cmd and ARGV or {}) do
  local words = {}
  for word in line:gmatch('%S+') do words[#words + 1] = word end
  if not redis.acl_check_cmd(unpack(words)) then return words[1] end
end
"""
_RIGHTS = "Its user needs the rights `~yukon:* &yukon:* +@all -@dangerous`"


async def unfitness(redis: RedisConnection) -> str | None:
    """Why no race could be played on this Redis, if it answers at all. Raises Unavailable."""
    channel = f"{redis.channel_prefix}probe"
    names = {"K": _PROBE, "C": channel}
    lines = [" ".join(names.get(word, word) for word in line.split()) for line in NEEDED]
    try:
        # These two keys lie in different slots of a cluster.
        await redis.command("MGET", _PROBE, "yukon:clock")
        if forbidden := await redis.command("EVAL", _FIRST_FORBIDDEN, 0, *lines):
            return f"it forbids {forbidden}. {_RIGHTS}"
        await redis.command("PUBLISH", channel, "")
        await redis.command("GETEX", _PROBE)
        await redis.command("SET", _PROBE, 1, "PX", 1000)
    except Unavailable as error:
        cause = error.__cause__
        if isinstance(cause, ClusterCrossSlotError | ClusterDownError | MovedError):
            return "it is a cluster, and a single instance is needed"
        if "permission" in str(cause):
            return f"{cause}. {_RIGHTS}"
        if "unknown command" in str(cause):
            return f"{str(cause).partition(',')[0]}. Redis 7 or newer is needed"
        # A full Redis is accepted, since it gets room again only once a server drains it.
        if not isinstance(cause, OutOfMemoryError):
            raise
    return None
