-- name: find
select seed_hash from gm_account where username = 'admin'

-- name: create
insert into gm_account (username, role, password_hash, seed_hash) values ('admin', 'admin', :hash, :hash)
on conflict do nothing

-- name: replace
with replaced as (
         update gm_account
         set password_hash = :hash, seed_hash = :hash, role = 'admin', realms = '{}', largest_grant = null, disabled = false
         where username = 'admin' and seed_hash = :old returning username
     ),
     ended as (delete from gm_session where username in (select username from replaced)),
     entry as (
         insert into audit_entry (actor, action, target, reason, details, address)
         select '', 'staff.reset', username, 'TESSERA_ADMIN_PASSWORD has a new value', '', '' from replaced returning id
     )
insert into audit_outcome (entry, status, code) select id, 200, '' from entry
