alter table gm_account
    alter password_hash drop not null,
    add role          text        not null default 'admin',
    -- Empty for all.
    add realms        integer[]   not null default '{}',
    add largest_grant bigint,
    add disabled      boolean     not null default false,
    -- Who it is at the OpenID provider.
    add subject       text unique,
    -- For the first admin: the password that world's settings last gave it.
    add seed_hash     text,
    add created_at    timestamptz not null default now();
alter table gm_account alter role drop default;
update gm_account set seed_hash = password_hash;

create table gm_session (
    hash       text primary key,
    username   text        not null references gm_account,
    expires_at timestamptz not null
);
create index on gm_session (username, expires_at);

create table gm_key (
    name          text primary key,
    hash          text        not null unique,
    role          text        not null,
    realms        integer[]   not null,
    largest_grant bigint,
    revoked       boolean     not null default false,
    created_by    text        not null,
    created_at    timestamptz not null default now()
);

create table audit_entry (
    id      bigint generated always as identity primary key,
    at      timestamptz not null default now(),
    actor   text        not null,
    action  text        not null,
    target  text        not null,
    reason  text        not null,
    details text        not null,
    address text        not null
);
create index on audit_entry (actor, id);
create index on audit_entry (split_part(target, '/', 1), id);
create index on audit_entry (split_part(action, '.', 1), id);
create index on audit_entry (at);

-- Apart from its entry, which is written before the change and never touched again.
create table audit_outcome (
    entry  bigint primary key references audit_entry,
    status integer not null,
    code   text    not null
);

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception '% is append-only', tg_table_name;
end
$$;
create trigger append_only before update or delete or truncate on audit_entry execute function refuse_change();
create trigger append_only before update or delete or truncate on audit_outcome execute function refuse_change();
alter table audit_entry enable always trigger append_only;
alter table audit_outcome enable always trigger append_only;
