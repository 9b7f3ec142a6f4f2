-- Part of the name of the relay's channel, so that the database's other users can't listen or speak there. The first
-- node to find it empty fills it.
create unlogged table relay_secret (
    one    boolean primary key default true check (one),
    secret uuid not null default gen_random_uuid()
);

-- What is reported, as the last node to start with a webhook's URL had it. Every node queues these kinds.
create table webhook_kinds (
    kind text collate "C" primary key
);
