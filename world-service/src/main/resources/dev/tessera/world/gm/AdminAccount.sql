-- name: find
select password_hash from gm_account where username = ?

-- name: create
insert into gm_account (username, password_hash) values (?, ?) on conflict do nothing

-- name: replace
update gm_account set password_hash = ? where username = ? and password_hash = ?
