create table players (
    id            text collate "C" primary key,
    seq           bigint generated always as identity unique,
    -- Null once the account is erased. The row stays, so that past games keep their seats.
    name          text,
    -- The name with its case folded. Only registered players and bots hold one.
    name_key      text,
    -- The same for everyone else, who may share a name. Admins search both.
    shared_key    text,
    role          text not null check (role in ('PLAYER', 'ADMIN', 'BOT')),
    password_hash text,
    -- The "sub" of an outside identity provider.
    external_id   text,
    banned        boolean not null default false,
    created_at    timestamptz not null default now(),
    -- Set when the name, role, ban or tokens change. Every node polls it to drop what it has cached.
    changed_at    timestamptz
);

-- Partial, so that changing these columns takes no lock that a foreign key would wait for.
create unique index players_name_key on players (name_key) where name_key is not null;
create unique index players_external_id on players (external_id) where external_id is not null;
create index players_changed_at on players (changed_at) where changed_at is not null;

insert into players (id, name, name_key, role) values
    ('bot-easy', 'Easy Bot', 'easy bot', 'BOT'),
    ('bot-medium', 'Medium Bot', 'medium bot', 'BOT'),
    ('bot-hard', 'Hard Bot', 'hard bot', 'BOT');

create table tokens (
    -- SHA-256 of the token, so that a copy of the database signs nobody in.
    hash       text collate "C" primary key,
    player_id  text collate "C" not null references players on delete cascade,
    expires_at timestamptz not null
);

create index tokens_player_id on tokens (player_id);
create index tokens_expires_at on tokens (expires_at);

-- Outside accounts that were erased lately. A token from before that must not bring one back.
create table erased_subjects (
    -- SHA-256 of the "sub".
    hash text collate "C" primary key,
    at   timestamptz not null default now()
);

create table audit (
    id       bigint generated always as identity primary key,
    at       timestamptz not null default now(),
    admin_id text collate "C" not null references players,
    action   text not null,
    target   text,
    note     text
);

create index audit_admin_id on audit (admin_id);
