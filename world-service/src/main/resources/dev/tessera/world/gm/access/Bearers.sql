-- name: find
select username as name, role, realms, largest_grant, expires_at as until
from gm_session join gm_account using (username) where hash = :hash and not disabled
union all
select 'key:' || name, role, realms, largest_grant, now() + interval '1 day'
from gm_key where hash = :hash and not revoked
