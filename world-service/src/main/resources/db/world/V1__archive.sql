-- What the journal has told of each realm. Only ids: nothing here is personal data.

create table realm (
    id         integer primary key,
    -- The last journal entry that is archived.
    generation bigint not null default 0,
    sequence   bigint not null default 0,
    -- The highest serial number that Redis was seen to give out for ids.
    serial     bigint not null default 0
);
insert into realm (id) values (1);

create table ledger_commit (
    realm      integer     not null,
    generation bigint      not null,
    sequence   bigint      not null,
    key        text        not null,
    source     text,
    reason     text        not null,
    at         timestamptz not null,
    primary key (realm, generation, sequence)
);

create table ledger_leg (
    realm      integer not null,
    generation bigint  not null,
    sequence   bigint  not null,
    position   integer not null,
    holder     bigint  not null,
    asset      text    not null,
    amount     bigint  not null,
    primary key (realm, generation, sequence, position)
);
create index on ledger_leg (holder, generation, sequence);

create table holder (
    realm         integer not null,
    id            bigint  not null,
    version       bigint  not null default 0,
    -- The last commit that changed it.
    generation    bigint  not null default 0,
    sequence      bigint  not null default 0,
    -- A character's LiveState when it last left the world.
    resting_state bytea,
    primary key (realm, id)
);

create table holding (
    realm  integer not null,
    holder bigint  not null,
    asset  text    not null,
    amount bigint  not null,
    primary key (realm, holder, asset)
);

create table holder_record (
    realm  integer not null,
    holder bigint  not null,
    name   text    not null,
    json   bytea   not null,
    primary key (realm, holder, name)
);
