-- name: begin
insert into audit_entry (actor, action, target, reason, details, address)
values (:actor, :action, :target, :reason, :details, :address) returning id

-- name: finish
insert into audit_outcome (entry, status, code) values (?, ?, ?)

-- name: read
select * from (
    select audit_entry.*, coalesce(status, 0) as status, coalesce(code, '') as code,
           case when status is null then 'unknown' when status < 400 then 'done'
                when status < 500 then 'refused' else 'failed' end as outcome
    from audit_entry left join audit_outcome on entry = id
) entries
where id < :before and at >= :from and at < :to
  and (coalesce(:actor, '') = '' or actor = :actor)
  and (coalesce(:outcome, '') = '' or outcome = :outcome)
  and (coalesce(:action, '') = ''
       or split_part(action, '.', 1) = split_part(:action, '.', 1) and starts_with(action || '.', :action || '.'))
  and (coalesce(:target, '') = ''
       or split_part(target, '/', 1) = split_part(:target, '/', 1) and starts_with(target || '/', :target || '/'))
order by id desc limit :limit
