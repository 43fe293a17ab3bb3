-- name: trim
delete from gm_session
where username = :username
  and (expires_at < now()
       or hash in (select hash from gm_session where username = :username order by expires_at desc offset :kept))

-- name: open
insert into gm_session (hash, username, expires_at)
select :hash, username, now() + make_interval(secs => :seconds) from gm_account
where username = :username and not disabled and password_hash is not distinct from :password
for share

-- name: end
delete from gm_session where hash = ?
