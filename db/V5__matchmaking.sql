-- One ticket for each player, kept until the game that it led to is decided.
create table tickets (
    player_id text collate "C" primary key references players on delete cascade,
    seq       bigint generated always as identity,
    game_type text not null,
    lobby     text not null,
    queued_at timestamptz not null default now(),
    -- When the player last asked after it, or was seen on a socket.
    seen_at   timestamptz not null default now(),
    -- Null while it waits. Then the key of its pairing, which is also its game's creation key.
    pairing   text collate "C"
);

create index tickets_waiting on tickets (seq) where pairing is null;

-- Two tickets whose game has yet to be created.
create table pairings (
    key       text collate "C" primary key,
    game_type text not null,
    lobby     text not null,
    host_id   text collate "C" not null references players on delete cascade,
    guest_id  text collate "C" not null references players on delete cascade,
    attempts  integer not null default 0,
    -- A node that takes it moves this on, so that another takes over if that node dies.
    due_at    timestamptz not null default now(),
    check (host_id <> guest_id)
);
