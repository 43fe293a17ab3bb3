-- name: later-than
select message from controls where version > ?

-- name: lock
select message from controls for update

-- name: write
update controls set version = ?, message = ?
