-- Changes the name of a character that Redis holds.
local names, player = nextKey(), nextKey()
local id, name = nextArg(), nextArg()
if (redis.call('HGET', names, id) or name) ~= name then
  redis.call('HSET', names, id, name)
  redis.call('HSET', player, 'renamed', 1)
end
return {}
