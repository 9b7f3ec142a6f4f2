-- JSON is stored as text: jsonb refuses NUL and lone surrogates, and reorders keys.

-- The latest value of the fold of each game's events. The spare room in each page lets a move
-- update its row in place, with no index touched.
create table games (
    id            text collate "C" primary key,
    seq           bigint generated always as identity,
    game_type     text not null,
    rules_version integer not null,
    seed          text not null,
    lobby         text not null,
    -- Null in a public game.
    invite        text,
    rated         boolean not null,
    metadata      text,
    rematch_of    text collate "C",
    kept_for      text collate "C",
    solo          boolean not null,
    bot           text,
    options       text not null,
    -- Makes creation happen once: a player's idempotency key, a rematch or a pairing.
    creation_key  text collate "C",
    request_hash  bigint,
    host_id       text collate "C" not null references players,
    guest_id      text collate "C" references players,
    version       integer not null,
    status        text not null check (status in ('waiting', 'active', 'finishing', 'finished')),
    state         text not null,
    draw_offer    text,
    outcome       text,
    winner        text,
    reason        text,
    host_moves    integer not null,
    guest_moves   integer not null,
    created_at    timestamptz not null,
    started_at    timestamptz,
    updated_at    timestamptz not null,
    finished_at   timestamptz,
    -- Milliseconds of play: at updated_at, at the deadline, and at the bot's next move.
    elapsed       bigint not null,
    due           bigint,
    bot_due       bigint,
    -- How much of heartbeat.outage this game has accounted for.
    outage        bigint not null,
    -- When the sweeper must look at it: a deadline, a bot's move or settlement.
    wake_at       timestamptz,
    -- When the status last changed. Other nodes poll it for their lobbies.
    status_at     timestamptz not null default now(),
    constraint decided_games_have_a_result check ((outcome is null) = (status in ('waiting', 'active')))
) with (fillfactor = 70, autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 2000);

create index games_newest on games (seq);
create index games_unfinished on games (seq) where status <> 'finished';
create index games_by_lobby on games (lobby, seq);
create index games_by_host on games (host_id, seq);
create index games_by_guest on games (guest_id, seq) where guest_id is not null;
create index games_open_by_host on games (host_id) where status in ('waiting', 'active');
create index games_open_by_guest on games (guest_id) where status = 'active';
create index games_wake_at on games (wake_at) where wake_at is not null;
create index games_status_at on games (status_at);
create unique index games_creation_key on games (creation_key) where creation_key is not null;

-- The one table that grows with every move, so it has one index and no foreign key. Whoever
-- deletes a game deletes its events.
create table events (
    game_id      text collate "C" not null,
    version      integer not null,
    at           timestamptz not null,
    kind         text not null,
    status       text not null,
    seat         text,
    player_id    text collate "C",
    move         text,
    effect       text,
    dealt        text,
    detail       text,
    -- The idempotency key of the command. The game's row lock keeps it unique for each player.
    key          text,
    request_hash bigint,
    primary key (game_id, version)
);

-- Every node that can store moves beats here. A longer gap is added to the running total of
-- outages, in milliseconds, which games are credited from.
create table heartbeat (
    one     boolean primary key default true check (one),
    beat_at timestamptz not null,
    outage  bigint not null
);

insert into heartbeat (beat_at, outage) values (now(), 0);

create function from_millis(millis bigint) returns timestamptz language sql stable
    return timestamptz 'epoch' + millis * interval '1 millisecond';

create function to_millis(at timestamptz) returns bigint language sql stable
    return floor(extract(epoch from at) * 1000);

-- The running total of outages, with a gap that is still open.
create function outage_at(beat heartbeat, at timestamptz) returns bigint language sql stable
    return beat.outage + case when at - beat.beat_at > interval '3 seconds'
        then to_millis(at) - to_millis(beat.beat_at) else 0 end;
