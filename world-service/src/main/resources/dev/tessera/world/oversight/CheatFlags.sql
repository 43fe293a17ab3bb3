-- name: add
-- One that is no later than the last of its kind is a repeat.
insert into cheat_flag (realm, player, reason, detail, map, first_at, last_at)
select :realm, :player, :reason, :detail, :map, :at, :at
where not exists (select from cheat_flag where player = :player and reason = :reason and last_at >= :at)
on conflict (player, reason) where resolved_by = '' do update
set count = cheat_flag.count + 1, detail = excluded.detail, map = excluded.map, last_at = excluded.last_at

-- name: list
select * from cheat_flag
where (:realms::integer[] = '{}' or realm = any (:realms::integer[]))
  and (resolved_by <> '') = :resolved and :player in (0, player) and id < :before
order by id desc limit :most

-- name: find
select * from cheat_flag where id = ?

-- name: resolve
update cheat_flag set resolved_by = ?, resolution = ? where id = ?

-- name: sweep
delete from cheat_flag
where last_at < now() - interval '90 days' or (realm, player) in (select realm, id from purged_character)
