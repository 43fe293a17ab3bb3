-- The leader pauses a realm until its generation rises, whoever leads by then. Returns 1, or nothing.
local meta = nextKey()
if not isLeader(meta, nextArg()) or (redis.call('HGET', meta, 'generation') or '0') ~= nextArg() then
  return {}
end
redis.call('HSET', meta, 'history', 'doubted')
return { 1 }
