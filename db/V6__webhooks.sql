-- The outbox: finished games that the receiver has not yet acknowledged.
create table reports (
    game_id         text collate "C" primary key references games,
    seq             bigint generated always as identity unique,
    attempts        integer not null default 0,
    last_error      text,
    -- A node that takes it moves this on, so that another takes over if that node dies.
    next_attempt_at timestamptz not null default now(),
    created_at      timestamptz not null default now()
);

create index reports_next_attempt_at on reports (next_attempt_at);
