-- Refuses whatever may still come under a key. Returns whether a commit has applied under it.
local meta, outcomeKey, keepMillis = nextKey(), nextKey(), nextArg()
if isPaused(meta) then
  return { 'UNKNOWN' }
end
redis.call('SET', outcomeKey, 'REFUSED withdrawn The request was refused.', 'NX', 'PX', keepMillis)
return { redis.call('GET', outcomeKey) == '' and 'REPEATED' or 'REFUSED' }
