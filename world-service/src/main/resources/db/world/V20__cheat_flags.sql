create table cheat_flag (
    id          bigint generated always as identity primary key,
    realm       integer     not null,
    player      bigint      not null,
    reason      text        not null,
    detail      text        not null,
    map         text        not null,
    count       bigint      not null default 1,
    first_at    timestamptz not null,
    last_at     timestamptz not null,
    resolved_by text        not null default '',
    resolution  text        not null default ''
);
create unique index on cheat_flag (player, reason) where resolved_by = '';
create index on cheat_flag (player);
