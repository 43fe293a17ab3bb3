-- name: keep
insert into record_edit (character, name, before) values (?, ?, ?) returning id

-- name: forget
delete from record_edit where id = ?

-- name: has-held
select exists (select from record_edit where character = ? and name = ? and before = ?)

-- name: edited
select distinct name from record_edit where character = ?

-- name: earlier
select id, before, at from record_edit where character = ? and name = ? and id < ? order by id desc limit ?
