-- What world needs to judge whether Redis may have lost writes.

local meta = nextKey()

local status = redis.call('HMGET', meta, 'leader', 'generation', 'sequence', 'serial', 'evictions', 'history', 'process')
return {
  status[1] or '', status[2] or 0, status[3] or 0, status[4] or 0, status[5] or 0,
  info('replication', 'master_replid'),
  isPaused(meta) and 1 or 0,
  string.match(info('replication', 'master_replid2') or '', '[^0]') and 1 or 0,
  status[7] == info('server', 'run_id') and 1 or 0,
}
