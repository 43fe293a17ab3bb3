-- name: sources
with gains as (
         select generation, sequence, reason, sum(amount) as gain
         from ledger_leg join ledger_commit using (realm, generation, sequence)
         where holder = :holder and realm = :realm and asset_type(asset) = :type and at >= :from and at < :to
         group by generation, sequence, reason having sum(amount) > 0
     ),
     direct as (
         select reason, giver, sum(gain * share) as amount, max(array[generation, sequence]) as last
         from gains, ledger_givers(:realm, generation, sequence, :type) group by reason, giver
     ),
     -- What left an escrow is shared out among those who had put some in, by how much they had.
     deposits as (
         select direct.reason, direct.giver as escrow, direct.amount, deposit.generation, deposit.sequence, deposit.gain,
                sum(deposit.gain) over (partition by direct.reason, direct.giver) as total
         from direct, lateral (
             select generation, sequence, sum(leg.amount) as gain from ledger_leg leg
             where holder = direct.giver and realm = :realm and asset_type(asset) = :type
               and (generation, sequence) < (direct.last[1], direct.last[2])
             group by generation, sequence having sum(leg.amount) > 0
         ) deposit
         where direct.giver & 4096 <> 0
     ),
     traced as (
         select reason, '' as through, giver, amount from direct
         where not exists (select from deposits where (deposits.reason, escrow) = (direct.reason, direct.giver))
         union all
         select deposits.reason, entry.reason, giver, amount * gain * share / total
         from deposits
         join ledger_commit entry on (entry.realm, entry.generation, entry.sequence) = (:realm, deposits.generation, deposits.sequence),
         ledger_givers(:realm, deposits.generation, deposits.sequence, :type)
     )
select reason, through, giver, round(sum(amount)) as amount, round(sum(sum(amount)) over ()) as total
from traced group by reason, through, giver order by 4 desc, reason, through, giver limit :limit

-- name: totals
with nets as (
    select at, reason, asset_type(asset) as type, sum(amount) as net
    from ledger_commit join ledger_leg using (realm, generation, sequence)
    where realm = :realm and at >= :from and at < :to and (:type = '' or asset_type(asset) = :type)
    group by generation, sequence, at, reason, asset_type(asset) having sum(amount) <> 0
)
select case when :period = 'all' then :from else date_trunc(replace(:period, 'all', 'day'), at, 'UTC') end as start,
       reason, type as asset, sum(greatest(net, 0)) as created, sum(greatest(-net, 0)) as destroyed, count(*) as commits
from nets group by 1, 2, 3 order by 1, 3, 2 limit :limit
