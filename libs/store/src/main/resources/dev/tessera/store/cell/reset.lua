-- Empties a quarantined cell but for the given entities, and lets it be placed again. Returns 1, or nothing if it is
-- not quarantined.

local quarantine, owners, live, origins = nextKey(), nextKey(), nextKey(), nextKey()

if redis.call('HDEL', quarantine, nextArg()) == 0 then
  return {}
end
for _ = 1, nextCount() do
  local id = nextArg()
  redis.call('HDEL', owners, id)
  redis.call('HDEL', live, id)
end
writeFields(live)
-- Markers without an entity get new ones, so that lives, counted from the start again, are new sources.
local markers = redis.call('HGETALL', origins)
for i = 1, #markers, 2 do
  if redis.call('HEXISTS', owners, markers[i + 1]) == 0 then
    redis.call('HDEL', origins, markers[i])
  end
end
return { 1 }
