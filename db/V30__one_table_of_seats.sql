drop function open_games;
drop view seats;

-- Every seat that is taken, counted from 0.
create table seats (
    game_seq  bigint not null,
    seat      integer not null,
    -- This and game_seq repeat the game's row, so that a player's games are found by index.
    undecided boolean not null,
    game_id   text collate "C" not null,
    player_id text collate "C" not null
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 2000);

insert into seats (game_id, game_seq, seat, player_id, undecided)
select id, seq, seat, player_id, outcome is null
from games, lateral (values (0, host_id), (1, guest_id)) as sat (seat, player_id) where player_id is not null
union all
select game_id, game_seq, seat, player_id, undecided from extra_seats;

alter table seats
    add primary key (game_id, seat),
    add foreign key (game_id) references games on delete cascade,
    add foreign key (player_id) references players;
create index seats_by_player on seats (player_id, game_seq);
create index seats_undecided on seats (player_id) where undecided;
drop table extra_seats;

-- The only players who may join, by seat from the guest's on.
update games set extra_kept_for = array[kept_for] || extra_kept_for where kept_for is not null;
alter table games drop column kept_for, drop column host_id, drop column guest_id;
alter table games rename extra_kept_for to kept_for;
alter index games_also_offered_to rename to games_offered_to;

-- An active game that awaits nobody is a slow one: see Timing.
create function slow_solo_games(player text) returns bigint language sql stable
    return (select count(*) from seats s join games g on g.id = s.game_id
            where s.player_id = player and s.undecided and g.solo
                and (select p.awaited_at is null from positions p where p.game_id = g.id));

-- What hakem.limits.open-games limits. It leaves out arranged games, those that the player has dropped out of, and their
-- first thousand slow solo games.
create function open_games(player text) returns bigint language sql stable
    return (select count(*) - case when bool_or(g.solo) then least(1000, slow_solo_games(player)) else 0 end
            from seats s join games g on g.id = s.game_id
            where s.player_id = player and s.undecided and not g.arranged and s.seat <> all(coalesce(g.dropped, '{}')));

analyze seats;
