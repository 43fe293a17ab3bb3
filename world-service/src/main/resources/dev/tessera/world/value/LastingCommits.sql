-- name: record
insert into lasting_commit (source, request) values (?, ?) on conflict do nothing

-- name: find
select request, created_at > now() - make_interval(secs => ?) as fresh from lasting_commit where source = ?

-- name: legs
select holder, asset, amount from ledger_commit left join ledger_leg using (realm, generation, sequence)
where source = ? and source like 'world/%' order by position
