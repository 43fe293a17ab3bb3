create table gm_account (
    username      text primary key,
    password_hash text not null
);

-- Kept for good, so that a key never pays twice.
create table gm_grant (
    key        text primary key,
    character  bigint      not null,
    -- The amounts, in a form that can be compared.
    assets     text        not null,
    reason     text        not null,
    created_at timestamptz not null default now()
);
create index on ledger_commit (key) where reason = 'gm-grant';
