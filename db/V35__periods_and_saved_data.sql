-- The day that a game counted on, by hakem.time-zone, so that annulling it finds the same week and month. Games that are
-- stored already go by the zone of the server that runs this.
alter table record_changes add column day date;
update record_changes c set day = g.finished_at::date from games g where g.id = c.game_id;

-- Each week's and each month's share of the records.
create table period_records (
    player_id text collate "C" not null references players on delete cascade,
    game_type text collate "C" not null,
    period    text collate "C" not null check (period in ('week', 'month')),
    starts    date not null,
    wins      integer not null,
    losses    integer not null,
    draws     integer not null,
    -- As in records.
    of_guest  boolean not null,
    primary key (player_id, game_type, period, starts)
);

insert into period_records
select c.player_id, g.game_type, period, date_trunc(period, day::timestamp)::date, count(*) filter (where result = 'win'),
    count(*) filter (where result = 'loss'), count(*) filter (where result = 'draw'), r.of_guest
from record_changes c join games g on g.id = c.game_id
    join records r on (r.player_id, r.game_type) = (c.player_id, g.game_type), unnest(array['week', 'month']) period
where not exists (select from annulments where game_id = g.id) and day is not null
group by 1, 2, 3, 4, 8;

create index period_records_ranking on period_records (game_type, period, starts, (-wins), losses, player_id) where not of_guest;

create function copy_of_guest() returns trigger language plpgsql as $$
begin
    update period_records set of_guest = new.of_guest where player_id = new.player_id and game_type = new.game_type;
    return null;
end $$;

create trigger copy_of_guest after update of of_guest on records
    for each row when (old.of_guest and not new.of_guest) execute function copy_of_guest();

-- What a game's client or its back end keeps for a player.
create table saved_data (
    player_id  text collate "C" not null references players on delete cascade,
    key        text collate "C" not null,
    value      text not null,
    -- New at each write, even of an equal value, so that only one of two conditional writers wins.
    tag        text not null,
    -- Whether only a back end may change it.
    read_only  boolean not null,
    updated_at timestamptz not null default now(),
    primary key (player_id, key)
);
