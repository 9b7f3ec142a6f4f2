alter table tournaments
  add column late_join boolean not null default false,
  -- The numbers that may sit at one table, the smallest first.
  add column table_sizes integer[] not null default '{2}',
  -- An arena's.
  add column duration_seconds integer,
  add column ends_at timestamptz,
  -- Why it finished early.
  add column end_reason text;

alter table entrants
  -- An arena's running score, as JSON.
  add column tally text,
  -- Set in a table that became final under other tie-break rules.
  add column final_rank integer,
  add column final_tiebreak double precision;

-- A ban or an erasure after the end is no longer read as a withdrawal, so those that were are stored.
update entrants e set gone = 'left' from players p, tournaments t
where p.id = e.player_id and t.id = e.tournament_id and t.status = 'finished' and gone is null and (p.banned or p.name is null);

with sides as (
  select m.tournament_id, side.*,
    case when m.outcome = side.win then 1 when m.outcome = 'draw' then 0.5 else 0 end as taken
  from matches m, lateral (values (first_id, second_id, 'first'), (second_id, first_id, 'second')) side (player_id, opponent_id, win)
  where side.player_id is not null),
scores as (
  select tournament_id, player_id, sum(taken) as points, bool_or(taken < 1) as lost from sides group by 1, 2),
tiebreaks as (
  select s.tournament_id, s.player_id, sum(o.points) as buchholz, sum(o.points * s.taken) as sonneborn_berger
  from sides s join scores o on o.tournament_id = s.tournament_id and o.player_id = s.opponent_id group by 1, 2),
merits as (
  select e.tournament_id, e.player_id,
    case when t.format = 'knockout' and e.gone is null and lost is not true then t.rounds else coalesce(points, 0) end as result,
    coalesce(case t.format when 'swiss' then buchholz when 'round_robin' then sonneborn_berger end, 0) as tiebreak
  from entrants e left join scores using (tournament_id, player_id) left join tiebreaks using (tournament_id, player_id)
    join tournaments t on t.id = e.tournament_id
  where t.status = 'finished' and not t.bans_count and e.seed is not null)
update entrants e set final_rank = ranked.place, final_tiebreak = ranked.tiebreak
from (select *, rank() over (partition by tournament_id order by result desc, tiebreak desc) as place from merits) ranked
where e.tournament_id = ranked.tournament_id and e.player_id = ranked.player_id;

-- An outcome is now JSON, which holds a table of any size: a game's by its seats, and a match's by its players.
alter table matches
  add column players text[] collate "C",
  -- Null unless it has been corrected.
  add column note text;

alter table match_games
  -- The host first.
  add column seats text[] collate "C",
  -- Those who have gone from a larger table, and whom its game has been told of.
  add column put_out text[] collate "C" not null default '{}',
  -- Null once it has been taken back before its start. It is then called off, and counts for nothing.
  alter number drop not null;

create function outcome_json(word text, how text, swapped boolean) returns text language sql as $$
  select json_build_object(
    'how', case when word = 'neither' then 'double_forfeit' else how end,
    'ranks', case when word = 'void' then '{}' when word in ('draw', 'neither') then '{1,1}'
      when (word = 'first') <> swapped then '{1,2}' else '{2,1}' end::int[],
    'teams', '{}'::int[],
    'absent', case when word = 'neither' then '{0,1}' when how <> 'forfeit' then '{}'
      when (word = 'first') <> swapped then '{1}' else '{0}' end::int[])::text
$$;

update match_games mg set
  seats = case when first_hosts then array[m.first_id, m.second_id] else array[m.second_id, m.first_id] end,
  outcome = case when mg.outcome is not null then outcome_json(mg.outcome, coalesce((
    select case when reason in ('admin_closed', 'organiser_closed') then 'ruled'
      when reason in ('abandoned', 'forfeited') and mg.outcome in ('first', 'second') then 'forfeit' end
    from games where id = mg.game_id and mg.outcome <> 'void'), 'played'), not first_hosts) end
from matches m where (m.tournament_id, m.round, m.board) = (mg.tournament_id, mg.round, mg.board);

update matches m set
  players = array_remove(array[first_id, second_id], null),
  outcome = case when second_id is null then '{"how":"bye","ranks":[1],"teams":[],"absent":[]}'
    when outcome is not null then outcome_json(outcome, coalesce((
      select mg.outcome::json ->> 'how' from match_games mg
      where (m.tournament_id, m.round, m.board) = (mg.tournament_id, mg.round, mg.board)
        and json_array_length(mg.outcome::json -> 'ranks') > 0 and mg.outcome::json ->> 'how' <> 'double_forfeit'
      order by number desc limit 1), case when outcome = 'draw' then 'ruled' else 'forfeit' end), false) end;

drop function outcome_json;

alter table matches drop column first_id, drop column second_id, alter players set not null;
alter table match_games drop column first_hosts, alter seats set not null;

create index matches_open on matches (tournament_id) where outcome is null;
