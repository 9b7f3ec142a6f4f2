-- Whether whoever stays away, or never moves, forfeits. It has no bearing on a game that is finished.
alter table games add column compulsory boolean not null default false;
update games set compulsory = true where status <> 'finished' and tournament_id is not null;
