-- name: add
insert into expulsion (realm, character, code, detail, new_name)
values (:realm, :character, :code, :detail, :newName)

-- name: oldest
select id, realm, character, code, detail, new_name from expulsion order by id limit 200 for update

-- name: remove
delete from expulsion where id = ?
