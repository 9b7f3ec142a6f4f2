-- For each seat in turn, the version and the time in milliseconds of the last timeout that passed while it was awaited.
alter table positions add column misses bigint[];

-- The players whose seats the host has freed.
alter table games add column barred text[] collate "C";
