-- Imported Number Sort levels. The built-in ones ship in the jar.
create table levels (
    -- A hash of the capacities, pieces and goal, so that a level has the same id on every import.
    id             text collate "C" primary key,
    -- The place in the catalogue, after every built-in level.
    position       bigint generated always as identity (start with 1000000) unique,
    difficulty     text not null check (difficulty in ('easy', 'medium', 'hard')),
    -- The level in the file format, as JSON text.
    definition     text not null,
    -- Two hexadecimal digits a move: from, then to.
    solution       text not null,
    par_is_optimal boolean not null,
    imported_at    timestamptz not null default now()
);
