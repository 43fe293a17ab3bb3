-- During a pause, the leader puts back a holder as the archive has it. An absent character is left to be loaded when
-- it is needed. Returns 1, or nothing.

local meta, holder = nextKey(), nextKey()
local leader, isCharacter, version = nextArg(), nextArg() == '1', nextCount()

if not isLeader(meta, leader) or not isPaused(meta) then
  return {}
end
if not isCharacter or redis.call('EXISTS', holder) == 1 then
  version = math.max(version, tonumber(redis.call('HGET', holder, 'v') or 0) or 0)
  for _, field in ipairs(redis.call('HKEYS', holder)) do
    if string.match(field, '^[ar]:') then
      redis.call('HDEL', holder, field)
    end
  end
  writeFields(holder)
  redis.call('HSET', holder, 'v', whole(version))
end
return { 1 }
