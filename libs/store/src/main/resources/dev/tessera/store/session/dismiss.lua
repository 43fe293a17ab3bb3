-- Adds a dismissal, and forgets those that every gateway has had time to read.
local dismissals, keepMillis = nextKey(), nextCount()
local oldest = whole(nowMillis() - keepMillis)
redis.call('XADD', dismissals, 'MINID', oldest, '*', 'character', nextArg(), 'code', nextArg(), 'detail', nextArg())
redis.call('PEXPIRE', dismissals, keepMillis)
return {}
