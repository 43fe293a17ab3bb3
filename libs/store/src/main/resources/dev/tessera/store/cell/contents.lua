return redis.call('HGETALL', nextKey())
