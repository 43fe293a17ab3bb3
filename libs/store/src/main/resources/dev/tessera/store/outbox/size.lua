return { redis.call('XLEN', nextKey()) }
