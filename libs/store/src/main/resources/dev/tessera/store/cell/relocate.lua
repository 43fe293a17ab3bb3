-- Gives a character that is out of the world another cell and state. Returns 1, or nothing if it has entered since.

local meta, owners, outbox, player = nextKey(), nextKey(), nextKey(), nextKey()
local id, epoch, toCell, state, entry = nextArg(), nextArg(), nextArg(), nextArg(), nextArg()

if isPaused(meta) or select(2, ownerOf(owners, id)) ~= epoch then
  return {}
end
passOwnership(owners, id, toCell, epoch)
redis.call('HSET', player, 'state', state)
appendToOutbox(meta, outbox, entry)
return { 1 }
