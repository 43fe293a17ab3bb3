-- name: find
select * from gm_account where username = ?

-- name: with-subject
select * from gm_account where subject = ?

-- name: list
select * from gm_account where username > ? order by username limit ?

-- name: create
insert into gm_account (username, role, realms, largest_grant, disabled, password_hash, subject)
values (:username, :role, :realms, :largest, :disabled, :hash, nullif(:subject, ''))

-- name: lock
lock table gm_account in exclusive mode

-- name: change
update gm_account
set role = :role, realms = :realms, largest_grant = :largest, disabled = :disabled, password_hash = :hash,
    subject = nullif(:subject, '')
where username = :username

-- name: has-admin
select exists (select from gm_account where role = 'admin' and realms = '{}' and largest_grant is null and not disabled)

-- name: end-sessions
delete from gm_session where username = ? and hash <> ?
