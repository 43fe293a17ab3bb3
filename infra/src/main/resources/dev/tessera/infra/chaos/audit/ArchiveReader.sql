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

-- name: unprojected
select 'escrow ' || holder || ' holds ' || amount || ' ' || asset || ', but is neither a letter nor a bank'
from world.holding
where realm = :realm and amount <> 0 and holder & 4096 <> 0
  and holder not in (select id from social.letters union all select id from social.guilds
                     union all select id from social.leftovers)
union all
select 'the ledger has ' || moves || ' moves of banks, but their logs have ' || logged
from (select count(*) as moves from world.ledger_commit where realm = :realm and reason like 'bank-%') ledger,
     (select count(*) as logged from social.bank_log) logs
where moves <> logged
