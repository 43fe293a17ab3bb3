-- All that Redis has of a character, and where the journal stood at that moment.
local meta, names, online, player, holder = nextKey(), nextKey(), nextKey(), nextKey(), nextKey()
local id = nextArg()
local journal = redis.call('HMGET', meta, 'generation', 'sequence')
return {
  journal[1] or 0, journal[2] or 0,
  isPaused(meta) and 1 or 0,
  redis.call('HEXISTS', names, id),
  redis.call('SISMEMBER', online, id),
  holderFields(holder),
  redis.call('DUMP', holder) or '',
  redis.call('HGET', player, 'state') or '',
}
