-- Players
-- -------

create table players (
    id            text collate "C" primary key,
    seq           bigint generated always as identity unique,
    -- Null once the account is erased. The row stays, so that past games keep their seats.
    name          text,
    -- The name with its case folded. Only registered players and bots hold one.
    name_key      text,
    -- The same for everyone else, who may share a name. Admins search both.
    shared_key    text,
    role          text not null check (role in ('player', 'admin', 'bot')),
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
    ('bot-easy', 'Easy Bot', 'easy bot', 'bot'),
    ('bot-medium', 'Medium Bot', 'medium bot', 'bot'),
    ('bot-hard', 'Hard Bot', 'hard bot', 'bot');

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

-- Games
-- -----

-- JSON is stored as text: jsonb refuses NUL and lone surrogates, and reorders keys.

-- A game is the fold of its events. This row holds the part of the fold that changes only with the
-- status, and "positions" holds the rest, so that a move touches none of the indexes below.
create table games (
    id                text collate "C" primary key,
    seq               bigint generated always as identity,
    game_type         text not null,
    rules_version     integer not null,
    seed              text not null,
    lobby             text not null,
    -- Null in a public game.
    invite            text,
    rated             boolean not null,
    metadata          text,
    rematch_of        text collate "C",
    kept_for          text collate "C",
    solo              boolean not null,
    bot_level         text,
    options           text not null,
    -- Makes creation happen once: a player's idempotency key, a rematch or a pairing.
    creation_key      text collate "C",
    request_hash      bigint,
    host_id           text collate "C" not null references players,
    guest_id          text collate "C" references players,
    status            text not null check (status in ('waiting', 'active', 'finishing', 'finished')),
    outcome           text,
    winner            text,
    reason            text,
    created_at        timestamptz not null,
    started_at        timestamptz,
    finished_at       timestamptz,
    -- When the status last changed. Other nodes poll it for their lobbies.
    status_at         timestamptz not null default now(),
    -- The last position, which moves here as the game is finished.
    final_version     integer,
    final_state       text,
    final_host_moves  integer,
    final_guest_moves integer,
    final_elapsed     bigint,
    final_outage      bigint,
    constraint decided_games_have_a_result check ((outcome is null) = (status in ('waiting', 'active')))
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 2000);

create index games_newest on games (seq);
create index games_unfinished on games (seq) where status <> 'finished';
create index games_by_lobby on games (lobby, seq);
create index games_by_type on games (game_type, seq);
create index games_by_host on games (host_id, seq);
create index games_by_guest on games (guest_id, seq) where guest_id is not null;
create index games_open_by_host on games (host_id) where status in ('waiting', 'active');
create index games_open_by_guest on games (guest_id) where status = 'active';
create index games_status_at on games (status_at);
create unique index games_creation_key on games (creation_key) where creation_key is not null;

-- What hakem.limits.open-games limits.
create function open_games(player text) returns bigint language sql stable
    return (select count(*) from games where host_id = player and status in ('waiting', 'active'))
        + (select count(*) from games where guest_id = player and status = 'active');

-- Where each unfinished game stands. Whoever changes a game locks its row here. The table stays small
-- however many games are stored, and the spare room in each page lets a move update its row in place.
create table positions (
    game_id     text collate "C" primary key,
    version     integer not null,
    host_moves  integer not null,
    guest_moves integer not null,
    updated_at  timestamptz not null,
    -- Milliseconds of play: at updated_at, at the deadline, and at the bot's next move.
    elapsed     bigint not null,
    due         bigint,
    bot_due     bigint,
    -- How much of heartbeat.outage this game has accounted for.
    outage      bigint not null,
    -- When the sweeper must look at it: a deadline, a bot's move or settlement.
    wake_at     timestamptz,
    draw_offer  text,
    state       text not null
) with (fillfactor = 20, vacuum_truncate = false);

create index positions_wake_at on positions (wake_at);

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
    -- The idempotency key of the command. The lock on the position keeps it unique for each player.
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

-- Levels
-- ------

-- Imported Number Sort levels. The built-in ones ship in the jar.
create table levels (
    -- A hash of the capacities, pieces and goal, so that a level has the same id on every import.
    id             text collate "C" primary key,
    -- The place in the catalogue, after every built-in level.
    position       bigint generated always as identity (start with 1000000) unique,
    difficulty     text not null check (difficulty in ('easy', 'medium', 'hard')),
    -- The level in the file format, as JSON text.
    definition     text not null,
    -- Two hexadecimal digits a move: from, then to.
    solution       text not null,
    par_is_optimal boolean not null
);

-- Ratings
-- -------

-- A player's results against other people in one game type, and their Glicko-2 rating.
create table records (
    player_id  text collate "C" not null references players on delete cascade,
    game_type  text not null,
    wins       integer not null default 0,
    losses     integer not null default 0,
    draws      integer not null default 0,
    rating     double precision not null,
    deviation  double precision not null,
    volatility double precision not null,
    primary key (player_id, game_type)
);

create index records_ranking on records (game_type, rating desc, wins desc, losses, player_id);

-- Matchmaking
-- -----------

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
    key             text collate "C" primary key,
    game_type       text not null,
    lobby           text not null,
    host_id         text collate "C" not null references players on delete cascade,
    guest_id        text collate "C" not null references players on delete cascade,
    attempts        integer not null default 0,
    -- A node that takes it moves this on, so that another takes over if that node dies.
    next_attempt_at timestamptz not null default now(),
    check (host_id <> guest_id)
);

-- Webhooks
-- --------

-- The outbox: finished games that the receiver has not yet acknowledged.
create table webhook_backlog (
    game_id         text collate "C" primary key references games,
    seq             bigint generated always as identity unique,
    attempts        integer not null default 0,
    last_error      text,
    -- A node that takes it moves this on, so that another takes over if that node dies.
    next_attempt_at timestamptz not null default now(),
    created_at      timestamptz not null default now()
);

create index webhook_backlog_next_attempt_at on webhook_backlog (next_attempt_at);

-- Administration
-- --------------

-- Games that a ban or an erasure has yet to end. Written with it, so that a crash forgets none.
create table forfeits (
    game_id   text collate "C" not null,
    player_id text collate "C" not null,
    primary key (game_id, player_id)
);

-- The sum is the number of finished games. Writers only add rows, so that none waits for another,
-- and the rows are merged now and then.
create table finished_counts (
    id    bigint generated always as identity primary key,
    games bigint not null
);
