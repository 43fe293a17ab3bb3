-- Returns a character's name, ownership, whether it is in the world, and its live state. Returns nothing if Redis lacks
-- the character, and only the ownership if that names another cell than the caller expected.

local names, owners, live, player = nextKey(), nextKey(), nextKey(), nextKey()
local id, expectedCell = nextArg(), nextArg()

local cell, epoch = ownerOf(owners, id)
if not cell then
  return {}
elseif cell ~= expectedCell then
  return { cell }
end
local state = redis.call('HGET', live, id)
return { cell, epoch, redis.call('HGET', names, id) or '', state and 1 or 0, state or redis.call('HGET', player, 'state') or '' }
