-- Most moves of a live built-in game only add their event, and leave the game's row in positions as it is. The event
-- then holds what the move has changed of that row, apart from the state. In any other event these are null.
alter table events
    add column elapsed    bigint,
    add column due        bigint,
    add column awaited_at timestamptz,
    add column to_act     integer,
    add column moves      integer[];

-- Null when the state is as of the row's version. A node that lacks a game's rules can't bring its state up to date.
alter table positions add column state_version integer;
-- The moves that final_state lacks, if such a node ended the game.
alter table games add column final_tail text[];

-- Each unfinished game as of its last event. The state is not, until the rules have played its tail of moves on it.
create view latest_positions as
select p.game_id, coalesce(e.version, p.version) as version, coalesce(e.at, p.updated_at) as updated_at,
    coalesce(e.elapsed, p.elapsed) as elapsed, coalesce(e.due, p.due) as due,
    coalesce(e.awaited_at, p.awaited_at) as awaited_at, coalesce(e.to_act, p.to_act) as to_act,
    coalesce(e.moves, p.moves) as moves, p.bot_dues, p.outage, p.draw_offer, p.misses, p.stalled, p.state,
    coalesce(p.state_version, p.version) as state_version
from positions p left join lateral (
    select version, at, elapsed, due, awaited_at, to_act, moves from events
    where p.awaited_at is not null and game_id = p.game_id and version > p.version order by version desc limit 1) e on true;

-- For a batch that was decided without locks. It fails unless every game can be locked at once, on the same server as
-- before and in good time, and the log has the versions that the node has only heard of. The log's primary key then
-- refuses any event whose game has moved on.
create function lock_late(ids text[], heard_ids text[], heard_versions integer[], server_started bigint, latest bigint)
    returns void language plpgsql as $$
declare
    locked integer;
begin
    perform from positions where game_id = any(ids) for no key update skip locked;
    get diagnostics locked = row_count;
    if locked < cardinality(ids) or to_millis(pg_postmaster_start_time()) <> server_started or now() > from_millis(latest)
        or exists (
            select from (select unnest(heard_ids), unnest(heard_versions)) as heard (id, last)
            where not exists (select from events where game_id = id and version = last offset 0))
    then
        raise 'A batch must be decided again, under locks' using errcode = 'HK001';
    end if;
end $$;

-- Locks those of the games that are free, and gives their last versions. The second statement sees all that the locks'
-- last holders committed.
create function lock_games(wanted text[], out ids text[], out versions integer[]) language plpgsql as $$
begin
    select array_agg(game_id), array_agg(version) into ids, versions
    from (select game_id, version from positions where game_id = any(wanted) for no key update skip locked) locked;
    versions := array(
        select coalesce((select max(version) from events where game_id = id and version > saved), saved)
        from (select unnest(ids), unnest(versions)) as locked (id, saved));
end $$;

-- As before, but in a language whose plans PostgreSQL keeps. It planned this one anew for each batch.
create or replace function open_games(player text) returns bigint language plpgsql stable set enable_seqscan = off as $$
begin
    return (select count(*) - case when bool_or(g.solo) then least(1000, slow_solo_games(player)) else 0 end
            from seats s, lateral (select solo, arranged, dropped from games where id = s.game_id offset 0) g
            where s.player_id = player and s.undecided and not g.arranged and s.seat <> all(coalesce(g.dropped, '{}')));
end $$;

-- Locks those of the players who are free, and gives them, with the ids that are nobody's as erased. It counts in a
-- second statement, as above.
create function lock_players(wanted text[]) returns table (player text, banned boolean, erased boolean, games bigint)
    language plpgsql as $$
declare
    locked text[] := array(select id from players where id = any(wanted) for no key update skip locked);
begin
    return query select asked, p.banned, p.name is null, open_games(asked)
        from unnest(wanted) asked left join players p on p.id = asked where p.id is null or asked = any(locked);
end $$;
