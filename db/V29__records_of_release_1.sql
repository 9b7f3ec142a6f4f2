-- Release 1 noted neither what a game did to a record, nor when a record was last rated. It counted each win and draw
-- between two people. What such a game did to a rating is not known.
insert into record_changes (game_id, seat, player_id, result)
select g.id, seat, player_id, case when outcome = 'draw' then 'draw' when winner = named then 'win' else 'loss' end
from games g, lateral (values (0, 'host', host_id), (1, 'guest', guest_id)) as sat (seat, named, player_id)
where not itemised and outcome in ('win', 'draw') and guest_id not like 'bot-%'
on conflict do nothing;

alter table games drop column itemised;

alter table records disable trigger keep_past_record;
update records r set rated_at = (
    select max(finished_at) from seats s join games g on g.id = s.game_id
    where s.player_id = r.player_id and g.game_type = r.game_type and g.rated and g.outcome in ('win', 'draw'))
where rated_at is null and is_rated(rating, deviation);
alter table records enable trigger keep_past_record;
