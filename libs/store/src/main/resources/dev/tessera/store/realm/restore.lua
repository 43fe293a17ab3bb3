-- During a pause, the leader puts back a holder as the archive has it. Returns 1; 0 for a holder that is left as it
-- is, because it is no hash or has another format; or nothing.
local meta, holder = nextKey(), nextKey()
local leader, mayBeAbsent, version = nextArg(), nextArg() == '1', nextCount()
if not isLeader(meta, leader) or not isPaused(meta) then
  return {}
end
if redis.call('EXISTS', holder) == 0 then
  if mayBeAbsent then
    return { 1 }
  end
elseif redis.pcall('HGET', holder, 'f') ~= '1' then
  return { 0 }
end
-- Live state counts the notices that it has handled by version, so a version never falls.
version = math.max(version, wholeNumber(redis.call('HGET', holder, 'v')) or 0)
for _, field in ipairs(redis.call('HKEYS', holder)) do
  if string.match(field, '^[ar]:') then
    redis.call('HDEL', holder, field)
  end
end
writeFields(holder)
redis.call('HSET', holder, 'v', whole(version))
return { 1 }
