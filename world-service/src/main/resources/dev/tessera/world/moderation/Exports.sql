-- name: ledger
select generation, sequence, position, at, reason, asset, amount
from ledger_leg join ledger_commit using (realm, generation, sequence)
where realm = :realm and holder = :holder and (generation, sequence, position) > (:generation, :sequence, :position)
order by generation, sequence, position
limit :most
