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

insert into finished_counts (games) select count(*) from games where status = 'finished';
