-- A game type whose rules are published as packages. New games use current_version; null withdraws it.
create table package_types (
    game_type       text collate "C" primary key,
    current_version integer
);

-- A version never changes, so any node may cache it.
create table packages (
    game_type       text collate "C" not null references package_types,
    rules_version   integer not null,
    -- SHA-256 of the bytes that were published.
    hash            text not null,
    -- What the rules say of themselves, and the defaults of their options, as JSON.
    outline         text not null,
    default_options text not null,
    published_at    timestamptz not null default now(),
    -- The publisher's id and Idempotency-Key.
    creation_key    text unique,
    primary key (game_type, rules_version)
);

-- Files are kept by their SHA-256, since most stay the same from one version to the next.
create table package_contents (
    hash    text collate "C" primary key,
    content bytea not null
);

create table package_files (
    game_type     text collate "C" not null,
    rules_version integer not null,
    path          text collate "C" not null,
    hash          text collate "C" not null references package_contents,
    primary key (game_type, rules_version, path),
    foreign key (game_type, rules_version) references packages
);

-- Whether the game's rules have failed at its deadline, so that it waits for a fix.
alter table positions add column stalled boolean not null default false;
