-- name: record
insert into paid_order (id, character, realm, assets, product, due_at)
values (?, ?, ?, ?::jsonb, ?, now() + interval '1 second') on conflict do nothing

-- name: find
select * from paid_order where id = ?

-- name: list
select * from paid_order
where serial < :before and (:character = 0 or character = :character) and (:state = '' or state = :state)
  and (cardinality(:realms::integer[]) = 0 or realm = any (:realms))
order by serial desc limit :limit

-- name: take-due
-- Each attempt doubles the wait for the next, up to five minutes.
update paid_order
set attempts = attempts + 1, due_at = now() + make_interval(secs => least(power(2, least(attempts, 9)), 300))
where id in (select id from paid_order where due_at <= now() order by due_at limit ? for update skip locked)
returning *

-- name: delivered
update paid_order
set state = 'delivered', problem = '', realm = :realm, due_at = case when not :archived then due_at end
where id = :id and state in ('pending', 'delivered')

-- name: held-up
update paid_order set problem = ? where id = ? and due_at is not null

-- name: begin-refund
update paid_order set state = 'refunding', refund_reason = ?, attempts = 0, due_at = now() + interval '1 second'
where id = ? and state in ('pending', 'delivered')

-- name: refunded
update paid_order set state = 'refunded', problem = '', taken_back = ?::jsonb, shortfall = ?::jsonb, due_at = null where id = ?
