return redis.call('XRANGE', nextKey(), nextArg(), '+', 'COUNT', nextArg())
