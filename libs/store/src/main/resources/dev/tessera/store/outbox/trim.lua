return { redis.call('XTRIM', nextKey(), 'MINID', nextArg()) }
