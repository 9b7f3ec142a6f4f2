-- Each day's level, made from fresh chance by whichever node is first asked for it.
create table daily_levels (
    day    date primary key,
    -- A game's first state.
    deal   text not null,
    -- Whether the day is past and its last attempt has ended.
    closed boolean not null default false
);
create index daily_levels_open on daily_levels (day) where not closed;

-- A streak outlives its games, which retention may delete, so game_id has no foreign key.
create table daily_attempts (
    player_id text collate "C" not null references players on delete cascade,
    day       date not null references daily_levels,
    game_id   text collate "C" not null unique,
    status    text collate "C" not null default 'playing' check (status in ('playing', 'solved', 'too_quick', 'unsolved')),
    moves     integer,
    millis    bigint,
    primary key (player_id, day)
);
create index daily_table on daily_attempts (day, status, moves, millis, player_id);
