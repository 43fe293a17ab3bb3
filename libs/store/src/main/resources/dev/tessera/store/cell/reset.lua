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
-- These markers get new entities, so that lives, counted from the start again, are new sources.
for _ = 1, nextCount() do
  redis.call('HDEL', origins, nextArg())
end
return { 1 }
