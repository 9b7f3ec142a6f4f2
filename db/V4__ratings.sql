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
