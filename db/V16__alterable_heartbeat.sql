-- PostgreSQL won't add a column with a default to a table while a function's parsed body uses its row type. A quoted
-- body is parsed at each use. V10 adds such a column, so platform.database.Migrations runs this script before it too.
create or replace function outage_as_of(beat heartbeat, at timestamptz) returns bigint language sql stable as $$
    select beat.outage + case when at - beat.beat_at > interval '3 seconds'
        then to_millis(at) - to_millis(beat.beat_at) else 0 end
$$;
