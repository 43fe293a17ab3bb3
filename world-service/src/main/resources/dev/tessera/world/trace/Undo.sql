-- name: item-writes
-- A record that the commit wrote twice goes from its last value back to its first.
select holder, name, (array_agg(before order by position))[1] as before, (array_agg(after order by position desc))[1] as after
from ledger_item_write where (realm, generation, sequence) = (?, ?, ?) group by holder, name
