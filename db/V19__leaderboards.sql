-- Repairs are no changes that a leaderboard's reader must be kept from.
alter table records disable trigger keep_past_record;

-- Annulled games that no standing one has built on leave no trace in a rating.
with rated as (
    select c.*, game_type, exists (select from annulments where game_id = g.id) as annulled
    from record_changes c join games g on g.id = c.game_id
    where rating_after is not null and player_id in (select player_id from annulments join record_changes using (game_id))),
placed as (
    select *, max(seq) filter (where not annulled) over (partition by player_id, game_type) as last_standing from rated),
back as (
    select distinct on (player_id, game_type) * from placed where seq > coalesce(last_standing, 0)
    order by player_id, game_type, seq)
update records r set
    rating = case when abs(rating - 1500) < 1e-6 then 1500 else rating end,
    deviation = deviation_before,
    volatility = volatility_before
from back where (r.player_id, r.game_type) = (back.player_id, back.game_type);

update records set rating = 1500, deviation = 350, volatility = 0.06 where wins + losses + draws = 0;

-- Keeps the record out of the leaderboards' index. It is never true of a player who could be ranked, but may be false of
-- one who can't, so a leaderboard still asks "players".
alter table records add column of_guest boolean not null default false;

create function is_member(name_key text, external_id text, external_anonymous boolean) returns boolean language sql immutable
    return name_key is not null or (external_id is not null and external_anonymous is not true);

drop index records_ranking;
update records set of_guest = true from players p
where p.id = player_id and not is_member(name_key, external_id, external_anonymous);

alter table records enable trigger keep_past_record;

-- Settled, provisional, unrated.
create function rank_group(rating double precision, deviation double precision) returns integer language sql immutable
    return case when deviation <= 110 then 0 when is_rated(rating, deviation) then 1 else 2 end;

-- Every column ascends, so that one row comparison finds where a page begins.
create index records_ranking on records (game_type, rank_group(rating, deviation), (-rating), (-wins), losses, player_id)
    where not of_guest;

-- The lock makes a registration wait, and so see this record. A player who is being changed is passed over, since
-- that change may be waiting for records that this transaction holds.
create function mark_guests_record() returns trigger language plpgsql as $$
begin
    perform from players where id = new.player_id and not is_member(name_key, external_id, external_anonymous)
    for share skip locked;
    if found then
        update records set of_guest = true where player_id = new.player_id and game_type = new.game_type;
    end if;
    return null;
end $$;

create trigger mark_guests_record after insert on records for each row execute function mark_guests_record();

-- It locks them in the order that settlement does.
create function unmark_members_records() returns trigger language plpgsql as $$
begin
    update records set of_guest = false where player_id = new.id and game_type = any(array(
        select game_type from records where player_id = new.id and of_guest
        order by game_type collate "C" for no key update));
    return null;
end $$;

create trigger unmark_members_records after update of name_key, external_id, external_anonymous on players
    for each row when (is_member(new.name_key, new.external_id, new.external_anonymous))
    execute function unmark_members_records();
