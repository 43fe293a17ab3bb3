-- name: add
insert into expulsion (realm, character, code, detail, new_name)
values (:realm, :character, :code, :detail, :newName)

-- name: take-oldest
with taken as (
    delete from expulsion where id in (select id from expulsion order by id limit 200 for update) returning *
)
select realm, character, code, detail, new_name from taken order by id
