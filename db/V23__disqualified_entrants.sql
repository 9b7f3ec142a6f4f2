alter table tournaments
  add column cancel_reason text,
  -- Whether a ban after its end still costs an entrant their place. Tables that are final already stay as they are.
  add column bans_count boolean not null default true;

alter table entrants add column disqualified boolean not null default false;

update tournaments set bans_count = false where finished_at is not null;

update entrants set disqualified = true
where gone = 'removed' and tournament_id in (select id from tournaments where finished_at is null);
