-- name: record
insert into gm_grant (key, character, assets, reason) values (:key, :character, :assets, :reason) on conflict do nothing

-- name: find
select character = :character and assets = :assets as same,
       created_at > now() - make_interval(secs => :seconds) as fresh
from gm_grant where key = :key

-- name: is-archived
select exists (select from ledger_commit where reason = 'gm-grant' and key = ?)
