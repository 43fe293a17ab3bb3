-- name: create
insert into mailing (realm, reason, subject, body, text_key, params, assets, last_id, recipients, totals, largest, created_by)
values (:realm, :reason, :subject, :body, :textKey, :params, :assets::jsonb, :last, :recipients, :totals::jsonb,
        coalesce(:assets::jsonb, '{}'), :creator)
returning *

-- name: find
select * from mailing where id = ?

-- name: list
select * from mailing where id < :before and (cardinality(:realms::integer[]) = 0 or realm = any (:realms))
order by id desc limit :limit

-- name: address
update mailing set recipients = ?, totals = ?::jsonb, largest = ?::jsonb
where id = ? and state = 'draft' and assets is null and recipients = 0

-- name: add-letter
insert into mailing_letter (mailing, character, file_row, assets) values (?, ?, ?, ?::jsonb) on conflict do nothing

-- name: letters
select * from mailing_letter where mailing = :mailing and character > :after and (:state = '' or state = :state)
order by character limit :limit

-- name: lock
select from mailing where id = ? for update

-- name: send
with again as (
    update mailing_letter set state = 'waiting', attempts = 0, problem = '' where mailing = :id and state = 'failed'
)
update mailing set state = 'sending', failed = 0 where id = :id and (state <> 'done' or failed > 0)

-- name: stop
update mailing set state = 'stopped' where id = ? and state = 'sending'
