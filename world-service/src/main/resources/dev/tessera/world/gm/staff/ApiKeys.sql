-- name: create
insert into gm_key (name, hash, role, realms, largest_grant, created_by)
values (:name, :hash, :role, :realms, :largest, :creator) on conflict do nothing

-- name: list
select * from gm_key where name > ? order by name limit ?

-- name: revoke
update gm_key set revoked = true where name = ? returning *
