-- name: cursor
select generation, sequence from world.realm where id = ?

-- name: ledger
select c.generation, c.sequence, c.key, coalesce(c.source, '') as source, c.at, l.holder, l.asset, l.amount
from world.ledger_commit c
left join world.ledger_leg l using (realm, generation, sequence)
where c.realm = ?
order by c.generation, c.sequence, l.position

-- name: holdings
select holder, asset, amount from world.holding where realm = ?
