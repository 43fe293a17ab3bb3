-- name: ledger
select generation, sequence, position, at, reason, asset, amount
from ledger_leg join ledger_commit using (realm, generation, sequence)
where realm = :realm and holder = :holder and (generation, sequence, position) > (:generation, :sequence, :position)
order by generation, sequence, position
limit :most

-- name: audit
select id, at, action, reason
from audit_entry left join audit_outcome on entry = id
where split_part(target, '/', 1) = :target and split_part(action, '.', 1) = :kind
  and coalesce(status, 200) < 400 and id > :after
order by id
limit :most
