local names = nextKey()
local found = {}
for i, id in ipairs(ARGV) do
  found[i] = redis.call('HGET', names, id) or ''
end
return found
