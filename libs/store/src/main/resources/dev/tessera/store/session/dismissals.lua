-- The dismissals after a given one: each with its id, its age in milliseconds, character, code and detail.
local dismissals, after, most = nextKey(), nextArg(), nextArg()
local now, found = nowMillis(), {}
for i, entry in ipairs(redis.call('XRANGE', dismissals, '(' .. after, '+', 'COUNT', most)) do
  local id, fields = entry[1], entry[2]
  found[i] = { id, math.max(0, now - string.match(id, '^%d+')), fields[2], fields[4], fields[6] }
end
return found
