-- Applies one commit whole, or not at all. Returns status, code, detail and the fields of each holder.

local meta, placements, owners, outbox, limits = nextKey(), nextKey(), nextKey(), nextKey(), nextKey()
local outcomeKey, sourceKey = nextKey(), nextKey()
local cell, fence, deadline, keepMillis = nextArg(), nextArg(), nextCount(), nextArg()
local maxAmount, maxOutbox, entry, channel, announcement = nextCount(), nextCount(), nextArg(), nextArg(), nextArg()
local byCell, hasSource = cell ~= '0', sourceKey ~= outcomeKey

local holders = {}
for i = 1, nextCount() do
  local holder = { key = nextKey(), id = nextArg(), isCharacter = nextArg() == '1', legs = {}, writes = {} }
  for j = 1, nextCount() do
    holder.legs[j] = { asset = nextArg(), amount = nextCount() }
  end
  for j = 1, nextCount() do
    holder.writes[j] = { name = nextArg(), expected = nextArg(), json = nextArg() }
  end
  holder.notices = nextArg()
  holders[i] = holder
end

local function withHolders(status)
  local result = { status, '', '' }
  for i, holder in ipairs(holders) do
    result[3 + i] = holderFields(holder.key)
  end
  return result
end

-- A cell's keys do not expire until a checkpoint settles them, since a rewind could repeat the commit at any later time.
local function remember(key, value)
  if byCell then
    redis.call('SET', key, value)
  else
    redis.call('SET', key, value, 'PX', keepMillis)
  end
end

local function reject(status, code, detail)
  -- Remembered, so that a delayed copy cannot apply after the caller heard "no". Others than cells retry a failure
  -- under the same key.
  if byCell or status == 'REFUSED' then
    remember(outcomeKey, status .. ' ' .. code .. ' ' .. detail)
  end
  return { status, code, detail }
end

local function check(holder)
  local header = redis.pcall('HMGET', holder.key, 'f', 'v')
  if not header.err and not header[1] and redis.call('EXISTS', holder.key) == 0 then
    if holder.isCharacter then
      return 'FAILED', 'not_loaded', 'Character ' .. holder.id .. ' is not in the live store.'
    end
  elseif header.err or header[1] ~= '1' or not wholeNumber(header[2]) then
    return 'REFUSED', 'damaged_record', 'The record of ' .. holder.id .. ' is damaged or has a newer format.'
  end
  holder.balances = {}
  for _, leg in ipairs(holder.legs) do
    local balance = holder.balances[leg.asset] or wholeNumber(redis.call('HGET', holder.key, 'a:' .. leg.asset) or '0')
    local limit = tonumber(redis.call('HGET', limits, leg.asset) or maxAmount)
    if not balance then
      return 'REFUSED', 'damaged_record', 'The ' .. leg.asset .. ' of ' .. holder.id .. ' is not a whole number.'
    elseif -leg.amount > balance then
      return 'REFUSED', 'not_enough',
        'That takes ' .. whole(-leg.amount) .. ' ' .. leg.asset .. ', but there is ' .. whole(balance) .. '.'
    elseif leg.amount > 0 and leg.amount > limit - balance then
      return 'REFUSED', 'too_many', 'Nobody can hold more than ' .. whole(limit) .. ' ' .. leg.asset .. '.'
    end
    holder.balances[leg.asset] = balance + leg.amount
  end
  for _, write in ipairs(holder.writes) do
    if (redis.call('HGET', holder.key, 'r:' .. write.name) or '') ~= write.expected then
      return 'FAILED', 'conflict', 'The record ' .. write.name .. ' changed meanwhile.'
    end
  end
end

local function apply(holder)
  local version = whole(redis.call('HINCRBY', holder.key, 'v', 1))
  if version == '1' then
    redis.call('HSET', holder.key, 'f', '1')
  end
  for asset, balance in pairs(holder.balances) do
    if balance == 0 then
      redis.call('HDEL', holder.key, 'a:' .. asset)
    else
      redis.call('HSET', holder.key, 'a:' .. asset, whole(balance))
    end
  end
  for _, write in ipairs(holder.writes) do
    redis.call('HSET', holder.key, 'r:' .. write.name, write.json)
  end
  if holder.notices ~= '' then
    redis.call('HSET', holder.key, 'm:' .. version, holder.notices)
  end
  if not holder.isCharacter then
    -- Notices for an entity that is gone, or was never checkpointed, must not stay for ever.
    if redis.call('HEXISTS', owners, holder.id) == 0 and not hasField(holder.key, '^[ar]:') then
      redis.call('PEXPIRE', holder.key, keepMillis)
    else
      redis.call('PERSIST', holder.key)
    end
  end
  announcement = announcement .. ' ' .. holder.id
end

if isPaused(meta) then
  return { 'UNKNOWN', 'realm_paused', 'The realm is being compared with its archive.' }
end
local outcome = redis.call('GET', outcomeKey)
if outcome == '' then
  -- A write, so that waiting for replicas covers the first attempt too.
  redis.call('SET', outcomeKey, '', 'KEEPTTL')
  return withHolders('REPEATED')
elseif outcome then
  return { string.match(outcome, '^(%S+) (%S+) (.*)$') }
elseif byCell and not holdsFence(placements, cell, fence) then
  return { 'FENCED', '', '' }
elseif nowMillis() > deadline then
  return { 'FAILED', 'expired', 'The store was out of reach for too long.' }
elseif hasSource and redis.call('EXISTS', sourceKey) == 1 then
  return reject('REFUSED', 'already_paid', 'That was paid out before.')
elseif redis.call('XLEN', outbox) >= maxOutbox then
  return reject('FAILED', 'outbox_full', 'Too many changes are waiting to be archived.')
end
for _, holder in ipairs(holders) do
  local status, code, detail = check(holder)
  if status then
    return reject(status, code, detail)
  end
end

appendToOutbox(meta, outbox, entry)
for _, holder in ipairs(holders) do
  apply(holder)
end
remember(outcomeKey, '')
if hasSource then
  remember(sourceKey, '')
end
redis.call('PUBLISH', channel, announcement)
return withHolders('APPLIED')
