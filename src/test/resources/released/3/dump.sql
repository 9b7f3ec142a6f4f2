SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.copy_of_guest() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    update period_records set of_guest = new.of_guest where player_id = new.player_id and game_type = new.game_type;
    return null;
end $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.events (
    game_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    at timestamp with time zone NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    seat text,
    player_id text COLLATE pg_catalog."C",
    move text,
    effect text,
    dealt text,
    detail text,
    key text,
    request_hash bigint,
    elapsed bigint,
    due bigint,
    awaited_at timestamp with time zone,
    to_act integer,
    moves integer[]
)
WITH (vacuum_truncate='false');
CREATE FUNCTION public.events_after(game text, known integer, most integer) RETURNS SETOF public.events
    LANGUAGE sql STABLE ROWS 10
    SET enable_seqscan TO 'off'
    AS $$ select * from events where game_id = game and version > known order by version limit most $$;
CREATE FUNCTION public.from_millis(millis bigint) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN ('1970-01-01 00:00:00+00'::timestamp with time zone + ((millis)::double precision * '00:00:00.001'::interval));
CREATE FUNCTION public.is_member(name_key text, external_id text, external_anonymous boolean) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((name_key IS NOT NULL) OR ((external_id IS NOT NULL) AND (external_anonymous IS NOT TRUE)));
CREATE FUNCTION public.is_rated(rating double precision, deviation double precision) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((rating <> (1500)::double precision) OR (deviation <> (350)::double precision));
CREATE FUNCTION public.keep_past_record() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    new.changed_at = clock_timestamp();
    new.changed_in = pg_current_xact_id()::text::bigint;
    if tg_op = 'UPDATE' and old.changed_in <> new.changed_in then
        insert into past_records values (
            old.player_id, old.game_type, old.wins, old.losses, old.draws, old.rating, old.deviation,
            old.changed_at, old.changed_in, new.changed_at, new.changed_in);
    end if;
    return new;
end $$;
CREATE FUNCTION public.lock_games(wanted text[], OUT ids text[], OUT versions integer[]) RETURNS record
    LANGUAGE plpgsql
    AS $$
begin
    select array_agg(game_id), array_agg(version) into ids, versions
    from (select game_id, version from positions where game_id = any(wanted) for no key update skip locked) locked;
    versions := array(
        select coalesce((select max(version) from events where game_id = id and version > saved), saved)
        from (select unnest(ids), unnest(versions)) as locked (id, saved));
end $$;
CREATE FUNCTION public.lock_late(ids text[], heard_ids text[], heard_versions integer[], server_started bigint, latest bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    locked integer;
begin
    perform from positions where game_id = any(ids) for no key update skip locked;
    get diagnostics locked = row_count;
    if locked < cardinality(ids) or to_millis(pg_postmaster_start_time()) <> server_started or now() > from_millis(latest)
        or exists (
            select from (select unnest(heard_ids), unnest(heard_versions)) as heard (id, last)
            where not exists (select from events where game_id = id and version = last offset 0))
    then
        raise 'A batch must be decided again, under locks' using errcode = 'HK001';
    end if;
end $$;
CREATE FUNCTION public.lock_players(wanted text[]) RETURNS TABLE(player text, banned boolean, erased boolean, games bigint)
    LANGUAGE plpgsql
    AS $$
declare
    locked text[] := array(select id from players where id = any(wanted) for no key update skip locked);
begin
    return query select asked, p.banned, p.name is null, open_games(asked)
        from unnest(wanted) asked left join players p on p.id = asked where p.id is null or asked = any(locked);
end $$;
CREATE FUNCTION public.mark_guests_record() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform from players where id = new.player_id and not is_member(name_key, external_id, external_anonymous)
    for share skip locked;
    if found then
        update records set of_guest = true where player_id = new.player_id and game_type = new.game_type;
    end if;
    return null;
end $$;
CREATE TABLE public.levels (
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    difficulty text NOT NULL,
    definition text NOT NULL,
    solution text NOT NULL,
    par_is_optimal boolean NOT NULL,
    number integer NOT NULL,
    CONSTRAINT levels_difficulty_check CHECK ((difficulty = ANY (ARRAY['easy'::text, 'medium'::text, 'hard'::text])))
);
CREATE FUNCTION public.next_level_number() RETURNS integer
    LANGUAGE sql
    RETURN (SELECT (COALESCE(max(levels.number), 66) + 1) FROM public.levels);
CREATE FUNCTION public.open_games(player text) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
begin
    return (select count(*) - case when bool_or(g.solo) then least(1000, slow_solo_games(player)) else 0 end
            from seats s, lateral (select solo, arranged, dropped from games where id = s.game_id offset 0) g
            where s.player_id = player and s.undecided and not g.arranged and s.seat <> all(coalesce(g.dropped, '{}')));
end $$;
CREATE TABLE public.heartbeat (
    one boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    outage bigint NOT NULL,
    resumed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT heartbeat_one_check CHECK (one)
);
CREATE FUNCTION public.outage_as_of(beat public.heartbeat, at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    select beat.outage + case when at - beat.beat_at > interval '3 seconds'
        then to_millis(at) - to_millis(beat.beat_at) else 0 end
$$;
CREATE FUNCTION public.rank_group(rating double precision, deviation double precision) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (deviation <= (110)::double precision) THEN 0 WHEN public.is_rated(rating, deviation) THEN 1 ELSE 2 END;
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    game_type text NOT NULL,
    rules_version integer NOT NULL,
    seed text NOT NULL,
    lobby text NOT NULL,
    invite text,
    rated boolean NOT NULL,
    metadata text,
    rematch_of text COLLATE pg_catalog."C",
    solo boolean NOT NULL,
    options text NOT NULL,
    creation_key text COLLATE pg_catalog."C",
    request_hash bigint,
    status text NOT NULL,
    outcome text,
    winner text,
    reason text,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    status_at timestamp with time zone DEFAULT now() NOT NULL,
    final_version integer,
    final_state text,
    final_elapsed bigint,
    final_outage bigint,
    min_players integer DEFAULT 2 NOT NULL,
    max_players integer DEFAULT 2 NOT NULL,
    kept_for text[] COLLATE pg_catalog."C",
    teams integer[],
    ranks integer[],
    dropped integer[],
    arranged boolean DEFAULT false NOT NULL,
    arranged_by text COLLATE pg_catalog."C",
    starts_at timestamp with time zone,
    tournament_id text COLLATE pg_catalog."C",
    organiser_id text COLLATE pg_catalog."C",
    veiled boolean DEFAULT false NOT NULL,
    barred text[] COLLATE pg_catalog."C",
    compulsory boolean DEFAULT false NOT NULL,
    final_tail text[],
    CONSTRAINT decided_games_have_a_result CHECK (((outcome IS NULL) = (status = ANY (ARRAY['waiting'::text, 'active'::text])))),
    CONSTRAINT games_status_check CHECK ((status = ANY (ARRAY['waiting'::text, 'active'::text, 'finishing'::text, 'finished'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='2000');
CREATE TABLE public.positions (
    game_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    elapsed bigint NOT NULL,
    due bigint,
    outage bigint NOT NULL,
    wake_at timestamp with time zone,
    draw_offer text,
    state text NOT NULL,
    moves integer[],
    bot_dues bigint[],
    to_act integer,
    awaited_at timestamp with time zone,
    reported_version integer DEFAULT 0 NOT NULL,
    misses bigint[],
    stalled boolean DEFAULT false NOT NULL,
    noticed_at timestamp with time zone,
    state_version integer
)
WITH (fillfactor='20', vacuum_truncate='false');
CREATE TABLE public.seats (
    game_seq bigint NOT NULL,
    seat integer NOT NULL,
    undecided boolean NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='2000');
CREATE FUNCTION public.slow_solo_games(player text) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN (SELECT count(*) AS count FROM (public.seats s JOIN public.games g ON ((g.id = s.game_id))) WHERE ((s.player_id = slow_solo_games.player) AND s.undecided AND g.solo AND (SELECT (p.awaited_at IS NULL) FROM public.positions p WHERE (p.game_id = g.id))));
CREATE FUNCTION public.to_millis(at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN floor((EXTRACT(epoch FROM at) * (1000)::numeric));
CREATE FUNCTION public.unmark_members_records() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    update records set of_guest = false where player_id = new.id and game_type = any(array(
        select game_type from records where player_id = new.id and of_guest
        order by game_type collate "C" for no key update));
    return null;
end $$;
CREATE TABLE public.annulments (
    game_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.audit (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    admin_id text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL,
    target text,
    note text
);
ALTER TABLE public.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.blocked_words (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    word text NOT NULL,
    anywhere boolean NOT NULL
);
ALTER TABLE public.blocked_words ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.blocked_words_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.chat_messages (
    game_id text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    room text NOT NULL COLLATE pg_catalog."C",
    text text,
    emote text,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    key text,
    request_hash bigint,
    CONSTRAINT chat_messages_check CHECK (((text IS NULL) <> (emote IS NULL))),
    CONSTRAINT chat_messages_room_check CHECK ((room = ANY (ARRAY['players'::text, 'watchers'::text])))
);
ALTER TABLE public.chat_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.chat_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.contacts (
    player_id text NOT NULL COLLATE pg_catalog."C",
    other_id text NOT NULL COLLATE pg_catalog."C",
    blocked boolean NOT NULL,
    seq bigint NOT NULL
);
ALTER TABLE public.contacts ALTER COLUMN seq ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.contacts_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.daily_attempts (
    player_id text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    status text DEFAULT 'playing'::text NOT NULL COLLATE pg_catalog."C",
    moves integer,
    millis bigint,
    CONSTRAINT daily_attempts_status_check CHECK ((status = ANY (ARRAY['playing'::text, 'solved'::text, 'too_quick'::text, 'unsolved'::text])))
);
CREATE TABLE public.daily_levels (
    day date NOT NULL,
    deal text NOT NULL,
    closed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.entrants (
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    seed integer,
    gone text,
    disqualified boolean DEFAULT false NOT NULL,
    tally text,
    final_rank integer,
    final_tiebreak double precision,
    CONSTRAINT entrants_gone_check CHECK ((gone = ANY (ARRAY['left'::text, 'removed'::text])))
);
ALTER TABLE public.entrants ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.entrants_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.erased_subjects (
    hash text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone DEFAULT now() NOT NULL,
    external_issuer text DEFAULT ''::text NOT NULL,
    vouched boolean DEFAULT false NOT NULL,
    banned boolean DEFAULT false NOT NULL
);
CREATE TABLE public.finished_counts (
    id bigint NOT NULL,
    games bigint NOT NULL
);
ALTER TABLE public.finished_counts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.finished_counts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.forfeits (
    game_id text NOT NULL COLLATE pg_catalog."C",
    expelled_id text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE public.games ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.games_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW public.latest_positions AS
 SELECT p.game_id,
    COALESCE(e.version, p.version) AS version,
    COALESCE(e.at, p.updated_at) AS updated_at,
    COALESCE(e.elapsed, p.elapsed) AS elapsed,
    COALESCE(e.due, p.due) AS due,
    COALESCE(e.awaited_at, p.awaited_at) AS awaited_at,
    COALESCE(e.to_act, p.to_act) AS to_act,
    COALESCE(e.moves, p.moves) AS moves,
    p.bot_dues,
    p.outage,
    p.draw_offer,
    p.misses,
    p.stalled,
    p.state,
    COALESCE(p.state_version, p.version) AS state_version
   FROM (public.positions p
     LEFT JOIN LATERAL ( SELECT events.version,
            events.at,
            events.elapsed,
            events.due,
            events.awaited_at,
            events.to_act,
            events.moves
           FROM public.events
          WHERE ((p.awaited_at IS NOT NULL) AND (events.game_id = p.game_id) AND (events.version > p.version))
          ORDER BY events.version DESC
         LIMIT 1) e ON (true));
CREATE TABLE public.level_edits (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    listed boolean NOT NULL
);
ALTER TABLE public.levels ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.levels_position_seq
    START WITH 1000000
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.match_games (
    game_id text NOT NULL COLLATE pg_catalog."C",
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    round integer NOT NULL,
    board integer NOT NULL,
    number integer,
    starts_at timestamp with time zone NOT NULL,
    outcome text,
    was_played boolean DEFAULT false NOT NULL,
    counted boolean DEFAULT false NOT NULL,
    seats text[] NOT NULL COLLATE pg_catalog."C",
    put_out text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.matches (
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    round integer NOT NULL,
    board integer NOT NULL,
    outcome text,
    players text[] NOT NULL COLLATE pg_catalog."C",
    note text
);
CREATE UNLOGGED TABLE public.nodes (
    id text NOT NULL COLLATE pg_catalog."C",
    seen_at timestamp with time zone NOT NULL,
    as_of bigint NOT NULL,
    game_ids text[] NOT NULL,
    arrivals bigint[] NOT NULL
);
CREATE TABLE public.notices (
    player_id text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    read boolean DEFAULT false NOT NULL,
    game_id text COLLATE pg_catalog."C",
    from_id text COLLATE pg_catalog."C",
    details text
);
ALTER TABLE public.notices ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE UNLOGGED TABLE public.online_players (
    player_id text NOT NULL COLLATE pg_catalog."C",
    node text NOT NULL COLLATE pg_catalog."C",
    as_of timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.pace_checks (
    game_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.package_contents (
    hash text NOT NULL COLLATE pg_catalog."C",
    content bytea NOT NULL
);
CREATE TABLE public.package_files (
    game_type text NOT NULL COLLATE pg_catalog."C",
    rules_version integer NOT NULL,
    path text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.package_types (
    game_type text NOT NULL COLLATE pg_catalog."C",
    current_version integer
);
CREATE TABLE public.packages (
    game_type text NOT NULL COLLATE pg_catalog."C",
    rules_version integer NOT NULL,
    hash text NOT NULL,
    outline text NOT NULL,
    default_options text NOT NULL,
    published_at timestamp with time zone DEFAULT now() NOT NULL,
    creation_key text
);
CREATE TABLE public.packed_logs (
    game_id text NOT NULL COLLATE pg_catalog."C",
    events integer NOT NULL,
    players text[] NOT NULL COLLATE pg_catalog."C",
    log bytea NOT NULL
);
ALTER TABLE ONLY public.packed_logs ALTER COLUMN log SET STORAGE EXTERNAL;
CREATE TABLE public.packing_ranges (
    name text NOT NULL,
    after_at timestamp with time zone NOT NULL,
    after_id text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    until timestamp with time zone NOT NULL
);
CREATE TABLE public.pairings (
    key text NOT NULL COLLATE pg_catalog."C",
    game_type text NOT NULL,
    lobby text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    player_ids text[] NOT NULL COLLATE pg_catalog."C",
    options text
);
CREATE TABLE public.password_links (
    player_id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    replaces text NOT NULL,
    issued_by text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.past_records (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_type text NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    changed_in bigint NOT NULL,
    replaced_at timestamp with time zone NOT NULL,
    replaced_in bigint NOT NULL
);
CREATE TABLE public.period_records (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_type text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    starts date NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    of_guest boolean NOT NULL,
    CONSTRAINT period_records_period_check CHECK ((period = ANY (ARRAY['week'::text, 'month'::text])))
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    name text,
    name_key text,
    shared_key text,
    role text NOT NULL,
    password_hash text,
    external_id text,
    banned boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_at timestamp with time zone,
    name_skeletons text[] COLLATE pg_catalog."C",
    external_anonymous boolean,
    external_issuer text DEFAULT ''::text NOT NULL,
    vouched boolean DEFAULT false NOT NULL
);
ALTER TABLE public.players ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE UNLOGGED TABLE public.presence (
    game_id text NOT NULL COLLATE pg_catalog."C",
    node text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    sockets integer NOT NULL,
    has_subscribed boolean NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE UNLOGGED TABLE public.presence_leases (
    node text NOT NULL COLLATE pg_catalog."C",
    as_of timestamp with time zone NOT NULL
);
CREATE TABLE public.push_keys (
    one boolean DEFAULT true NOT NULL,
    public_key text NOT NULL,
    private_key text NOT NULL,
    CONSTRAINT push_keys_one_check CHECK (one)
);
CREATE TABLE public.push_subscriptions (
    id bigint NOT NULL,
    endpoint text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    token_hash text COLLATE pg_catalog."C",
    p256dh bytea NOT NULL,
    auth bytea NOT NULL,
    site text NOT NULL,
    free_at timestamp with time zone DEFAULT now() NOT NULL,
    failures integer DEFAULT 0 NOT NULL
);
ALTER TABLE public.push_subscriptions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.push_subscriptions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.pushes (
    notice_id bigint NOT NULL,
    subscription_id bigint NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.record_changes (
    seq bigint NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat smallint NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    result text NOT NULL,
    rating_before double precision,
    rating_after double precision,
    deviation_before double precision,
    volatility_before double precision,
    day date,
    CONSTRAINT record_changes_result_check CHECK ((result = ANY (ARRAY['win'::text, 'loss'::text, 'draw'::text])))
);
ALTER TABLE public.record_changes ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.record_changes_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.records (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_type text NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    draws integer DEFAULT 0 NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    rated_at timestamp with time zone,
    changed_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    changed_in bigint DEFAULT 0 NOT NULL,
    of_guest boolean DEFAULT false NOT NULL
);
CREATE UNLOGGED TABLE public.relay_secret (
    one boolean DEFAULT true NOT NULL,
    secret uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT relay_secret_one_check CHECK (one)
);
CREATE TABLE public.rematch_requests (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL,
    creation_key text NOT NULL COLLATE pg_catalog."C",
    retried boolean DEFAULT false NOT NULL
);
CREATE TABLE public.report_filings (
    report_id text NOT NULL COLLATE pg_catalog."C",
    reporter_id text NOT NULL COLLATE pg_catalog."C",
    note text,
    at timestamp with time zone DEFAULT now() NOT NULL,
    key text,
    request_hash bigint
);
CREATE TABLE public.reports (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    reason text NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    finding text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    resolution text,
    chat bigint[],
    CONSTRAINT reports_reason_check CHECK ((reason = ANY (ARRAY['cheating'::text, 'name'::text, 'chat'::text, 'other'::text]))),
    CONSTRAINT reports_resolution_check CHECK ((resolution = ANY (ARRAY['dismissed'::text, 'renamed'::text, 'banned'::text, 'annulled'::text])))
);
ALTER TABLE public.reports ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reports_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.saved_data (
    player_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL,
    tag text NOT NULL,
    read_only boolean NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.service_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    creation_key text COLLATE pg_catalog."C"
);
ALTER TABLE public.service_keys ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.service_keys_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tickets (
    player_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    game_type text NOT NULL,
    lobby text NOT NULL,
    queued_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    pairing text COLLATE pg_catalog."C",
    players integer NOT NULL,
    options text
);
ALTER TABLE public.tickets ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tickets_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tokens (
    hash text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL,
    issued_by text COLLATE pg_catalog."C"
);
CREATE TABLE public.tournaments (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    name text NOT NULL,
    game_type text NOT NULL,
    options text NOT NULL,
    shown_options text NOT NULL,
    lobby text NOT NULL,
    invite text,
    format text NOT NULL,
    rounds integer,
    best_of integer NOT NULL,
    max_entrants integer NOT NULL,
    starts_at timestamp with time zone,
    break_seconds integer NOT NULL,
    rated boolean NOT NULL,
    organiser_id text NOT NULL COLLATE pg_catalog."C",
    official boolean NOT NULL,
    deals text NOT NULL,
    creation_key text COLLATE pg_catalog."C",
    request_hash bigint,
    created_at timestamp with time zone DEFAULT date_trunc('milliseconds'::text, now()) NOT NULL,
    status text DEFAULT 'waiting'::text NOT NULL,
    round integer DEFAULT 0 NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    finished_at timestamp with time zone,
    deal text,
    deal_round integer DEFAULT 0 NOT NULL,
    version bigint DEFAULT 1 NOT NULL,
    wake_at timestamp with time zone,
    cancel_reason text,
    bans_count boolean DEFAULT true NOT NULL,
    rules_version integer,
    late_join boolean DEFAULT false NOT NULL,
    table_sizes integer[] DEFAULT '{2}'::integer[] NOT NULL,
    duration_seconds integer,
    ends_at timestamp with time zone,
    end_reason text,
    CONSTRAINT tournaments_status_check CHECK ((status = ANY (ARRAY['waiting'::text, 'active'::text, 'finished'::text, 'cancelled'::text])))
);
ALTER TABLE public.tournaments ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tournaments_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.webhook_outbox (
    game_id text COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    version integer,
    tournament_id text COLLATE pg_catalog."C"
);
ALTER TABLE public.webhook_outbox ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.webhook_backlog_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.webhook_kinds (
    kind text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.levels ALTER COLUMN number SET DEFAULT public.next_level_number();
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 16:57:45.127991+00', 'WtNkO2xofcvpYe', 'create_key', 'pamTBnRF3BDDhn', 'A back end');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 16:57:45.180189+00', 'pamTBnRF3BDDhn', 'issue_token', 'BfreoG2kg5pY3t', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 16:57:45.197353+00', 'pamTBnRF3BDDhn', 'issue_token', 'KLuDTUp6LTt7vw', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (4, '2027-01-02 16:57:45.216312+00', 'pamTBnRF3BDDhn', 'issue_token', 'jpwlJg3ZpLWIcJ', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (5, '2027-01-02 16:57:46.323262+00', 'WtNkO2xofcvpYe', 'publish_package', 'nim', '1');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (6, '2027-01-02 16:57:47.315285+00', 'WtNkO2xofcvpYe', 'publish_package', 'nim', '2');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (7, '2027-01-02 16:57:47.391337+00', 'pamTBnRF3BDDhn', 'create_tournament', 'KiMQaP721FwtQq', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (8, '2027-01-02 16:57:47.49398+00', 'pamTBnRF3BDDhn', 'start_tournament', 'KiMQaP721FwtQq', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (9, '2027-01-02 16:57:47.690926+00', 'pamTBnRF3BDDhn', 'create_tournament', 'Cab4c9GhR7zmWF', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (10, '2027-01-02 16:57:47.767837+00', 'pamTBnRF3BDDhn', 'start_tournament', 'Cab4c9GhR7zmWF', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (11, '2027-01-02 16:57:47.952743+00', 'pamTBnRF3BDDhn', 'correct_result', 'Cab4c9GhR7zmWF', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (12, '2027-01-02 16:57:48.440514+00', 'WtNkO2xofcvpYe', 'create_key', 'ZQNfk521AHg464', 'A back end');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (13, '2027-01-02 16:57:48.4692+00', 'ZQNfk521AHg464', 'issue_token', 'dBOzFKjLhqhLea', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (14, '2027-01-02 16:57:48.48038+00', 'ZQNfk521AHg464', 'issue_token', 'kPMzPVSfoEwfFC', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (15, '2027-01-02 16:57:48.496135+00', 'ZQNfk521AHg464', 'issue_token', 's3NlR7PBIsvAf8', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (16, '2027-01-02 16:57:48.51133+00', 'ZQNfk521AHg464', 'issue_token', 'SixNoIypXnWOZF', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (17, '2027-01-02 16:57:48.958895+00', 'ZQNfk521AHg464', 'arrange_game', '1bnLZh3gXbuiOu', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (18, '2027-01-02 16:57:49.074877+00', 'ZQNfk521AHg464', 'create_tournament', 'UB88IiRlwG2E2M', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (19, '2027-01-02 16:57:49.103315+00', 'ZQNfk521AHg464', 'start_tournament', 'UB88IiRlwG2E2M', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (20, '2027-01-02 16:57:49.213114+00', 'ZQNfk521AHg464', 'create_tournament', 'peQOJAqQjQ7V8q', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (21, '2027-01-02 16:57:49.251702+00', 'ZQNfk521AHg464', 'start_tournament', 'peQOJAqQjQ7V8q', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (22, '2027-01-02 16:57:49.374991+00', 'WtNkO2xofcvpYe', 'block_word', NULL, 'toast');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (23, '2027-01-02 16:57:49.453072+00', 'WtNkO2xofcvpYe', 'rename_level', '2', 'Kahve');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (24, '2027-01-02 16:57:49.690078+00', 'WtNkO2xofcvpYe', 'import_levels', NULL, 'new levels: 1');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (25, '2027-01-02 16:57:50.645486+00', 'WtNkO2xofcvpYe', 'force_close', 'HXtxYfgiKT9Atr', 'A ruling');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (26, '2027-01-02 16:57:59.150713+00', 'WtNkO2xofcvpYe', 'ban', 'nLoWrSjlNalgtl', NULL);
INSERT INTO public.blocked_words OVERRIDING SYSTEM VALUE VALUES ('tAgmLI3OHr3rbj', 1, 'toast', false);
INSERT INTO public.chat_messages OVERRIDING SYSTEM VALUE VALUES ('QJHOQsWa5fvaoA', 1, 'BfreoG2kg5pY3t', 'players', 'İyi oyunlar', NULL, '2027-01-02 16:57:47.341047+00', NULL, NULL);
INSERT INTO public.contacts VALUES ('BfreoG2kg5pY3t', 'KLuDTUp6LTt7vw', false, 1);
INSERT INTO public.contacts VALUES ('KLuDTUp6LTt7vw', 'BfreoG2kg5pY3t', false, 2);
INSERT INTO public.contacts VALUES ('BfreoG2kg5pY3t', 'jpwlJg3ZpLWIcJ', true, 3);
INSERT INTO public.daily_attempts VALUES ('BfreoG2kg5pY3t', '2027-01-02', 'Nkt52zDj2Le72f', 'unsolved', NULL, NULL);
INSERT INTO public.daily_levels VALUES ('2027-01-02', '{"course":{"puzzle":{"capacities":[4,4,5,4,4,5],"target":3,"start":"bcdc|bab|acbad|dcdb|abdb||"},"solution":"41014134033143234223132101"},"host":{"board":"bcdc|bab|acbad|dcdb|abdb||","best":20,"moves":0}}', false);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('KiMQaP721FwtQq', 'BfreoG2kg5pY3t', 1, 1, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('KiMQaP721FwtQq', 'KLuDTUp6LTt7vw', 2, 2, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('KiMQaP721FwtQq', 'jpwlJg3ZpLWIcJ', 3, 3, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('Cab4c9GhR7zmWF', 'XMTAOgIaVjhipF', 4, 1, NULL, false, '{"points":0,"wins":0,"streak":0,"games":1,"balance":1,"lastOpponent":"EIzFaIrAuscYSn","freeAt":1798909067907,"rematchAt":1798909067907}', NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('Cab4c9GhR7zmWF', 'EIzFaIrAuscYSn', 5, 2, NULL, false, '{"points":2,"wins":1,"streak":1,"games":1,"balance":-1,"lastOpponent":"XMTAOgIaVjhipF","freeAt":1798909067907,"rematchAt":1798909067907}', NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('UB88IiRlwG2E2M', 'dBOzFKjLhqhLea', 6, 1, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('UB88IiRlwG2E2M', 'kPMzPVSfoEwfFC', 7, 2, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('peQOJAqQjQ7V8q', 's3NlR7PBIsvAf8', 10, 1, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('peQOJAqQjQ7V8q', 'dBOzFKjLhqhLea', 8, 2, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('peQOJAqQjQ7V8q', 'kPMzPVSfoEwfFC', 9, 3, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('peQOJAqQjQ7V8q', 'SixNoIypXnWOZF', 11, 4, NULL, false, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('5d2XjgbTIQIbXg', 1, '2027-01-02 16:57:46.87+00', 'created', 'waiting', 'host', 'BfreoG2kg5pY3t', NULL, NULL, '{"board":{"board":{"stones":1,"last":null},"players":2,"at":1798909066820},"players":2,"turn":"host","began":0,"out":[],"teams":[],"phase":null}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('5d2XjgbTIQIbXg', 2, '2027-01-02 16:57:46.952+00', 'started', 'active', 'guest', 'jpwlJg3ZpLWIcJ', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('5d2XjgbTIQIbXg', 3, '2027-01-02 16:57:46.991+00', 'move', 'finishing', 'host', 'BfreoG2kg5pY3t', '{"take":1}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"last_stone"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('5d2XjgbTIQIbXg', 4, '2027-01-02 16:57:47.004+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QJHOQsWa5fvaoA', 1, '2027-01-02 16:57:47.102+00', 'created', 'waiting', 'host', 'BfreoG2kg5pY3t', NULL, NULL, '{"board":{"board":{"stones":7,"last":null},"players":2,"at":1798909067101},"players":2,"turn":"host","began":0,"out":[],"teams":[],"phase":null}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QJHOQsWa5fvaoA', 2, '2027-01-02 16:57:47.118+00', 'started', 'active', 'guest', 'KLuDTUp6LTt7vw', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QJHOQsWa5fvaoA', 3, '2027-01-02 16:57:47.136+00', 'move', 'active', 'host', 'BfreoG2kg5pY3t', '{"take":3}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3CWTwPjNbrho8I', 1, '2027-01-02 16:57:47.54+00', 'created', 'waiting', 'host', 'BfreoG2kg5pY3t', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3CWTwPjNbrho8I', 2, '2027-01-02 16:57:47.54+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3CWTwPjNbrho8I', 3, '2027-01-02 16:57:47.593+00', 'move', 'finishing', 'host', 'BfreoG2kg5pY3t', '{"from":0,"to":1}', '{"merges":[4]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3CWTwPjNbrho8I', 4, '2027-01-02 16:57:47.606+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('IyTeAY2RqKj8bE', 1, '2027-01-02 16:57:47.829+00', 'created', 'waiting', 'host', 'XMTAOgIaVjhipF', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('IyTeAY2RqKj8bE', 2, '2027-01-02 16:57:47.829+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('IyTeAY2RqKj8bE', 3, '2027-01-02 16:57:47.887+00', 'move', 'finishing', 'host', 'XMTAOgIaVjhipF', '{"from":0,"to":1}', '{"merges":[4]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('IyTeAY2RqKj8bE', 4, '2027-01-02 16:57:47.895+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Nkt52zDj2Le72f', 1, '2027-01-02 16:57:48.139+00', 'created', 'waiting', 'host', 'BfreoG2kg5pY3t', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,5,4,4,5],"target":3,"start":"bcdc|bab|acbad|dcdb|abdb||"},"solution":"41014134033143234223132101"},"host":{"board":"bcdc|bab|acbad|dcdb|abdb||","best":20,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Nkt52zDj2Le72f', 2, '2027-01-02 16:57:48.139+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Nkt52zDj2Le72f', 3, '2027-01-02 16:57:48.156+00', 'resigned', 'finishing', 'host', 'BfreoG2kg5pY3t', NULL, NULL, NULL, '{"result":{"outcome":"loss","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Nkt52zDj2Le72f', 4, '2027-01-02 16:57:48.159+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('BwFsRbgno7pdb2', 1, '2027-01-02 16:57:48.261+00', 'created', 'waiting', 'host', 'KLuDTUp6LTt7vw', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('YqxlfdFU1JHlEQ', 1, '2027-01-02 16:57:48.523+00', 'created', 'waiting', 'host', 'dBOzFKjLhqhLea', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('YqxlfdFU1JHlEQ', 2, '2027-01-02 16:57:48.536+00', 'joined', 'waiting', 'guest', 'kPMzPVSfoEwfFC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('YqxlfdFU1JHlEQ', 3, '2027-01-02 16:57:48.545+00', 'joined', 'waiting', 'seat3', 'dBOzFKjLhqhLea', NULL, NULL, NULL, '{"bot":"easy"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PXCqUtdnKALyLR', 1, '2027-01-02 16:57:48.556+00', 'created', 'waiting', 'host', 'dBOzFKjLhqhLea', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PXCqUtdnKALyLR', 2, '2027-01-02 16:57:48.568+00', 'joined', 'waiting', 'guest', 'kPMzPVSfoEwfFC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PXCqUtdnKALyLR', 3, '2027-01-02 16:57:48.58+00', 'joined', 'waiting', 'seat3', 's3NlR7PBIsvAf8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PXCqUtdnKALyLR', 4, '2027-01-02 16:57:48.58+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PXCqUtdnKALyLR', 5, '2027-01-02 16:57:48.589+00', 'move', 'active', 'seat3', 's3NlR7PBIsvAf8', '{"from":2,"to":3}', '{"merges":[]}', NULL, NULL, 'there', -4683729876740300473, 9, 3600000, '2027-01-02 16:57:48.58+00', 7, '{0,0,1}');
INSERT INTO public.events VALUES ('PXCqUtdnKALyLR', 6, '2027-01-02 16:57:48.596+00', 'resigned', 'active', 'guest', 'kPMzPVSfoEwfFC', NULL, NULL, NULL, '{"out":"guest"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('P2DIgP5tBTtJTP', 4, '2027-01-02 16:57:49.057+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('nlpIVNMI4RkoVB', 4, '2027-01-02 16:57:49.163+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('FrnXFSzkQO8MhC', 1, '2027-01-02 16:57:49.275+00', 'created', 'waiting', 'host', 's3NlR7PBIsvAf8', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('FrnXFSzkQO8MhC', 2, '2027-01-02 16:57:49.275+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('YMI99sp4mkoQHB', 1, '2027-01-02 16:57:49.737+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('YMI99sp4mkoQHB', 2, '2027-01-02 16:57:49.747+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('YMI99sp4mkoQHB', 3, '2027-01-02 16:57:49.766+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981, 19, 3600019, '2027-01-02 16:57:49.766+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('YMI99sp4mkoQHB', 4, '2027-01-02 16:57:49.779+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160, 32, 3602013, '2027-01-02 16:57:49.779+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 10, '2027-01-02 16:57:49.841+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 1, '2027-01-02 16:57:49.857+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 2, '2027-01-02 16:57:49.864+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 3, '2027-01-02 16:57:49.88+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981, 16, 3600016, '2027-01-02 16:57:49.88+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 1, '2027-01-02 16:57:48.726+00', 'created', 'waiting', 'host', 'dBOzFKjLhqhLea', NULL, NULL, '{"board":{"stock":[{"rank":4,"suit":"hearts"},{"rank":10,"suit":"diamonds"},{"rank":8,"suit":"clubs"},{"rank":10,"suit":"spades"},{"rank":11,"suit":"hearts"},{"rank":4,"suit":"spades"},{"rank":11,"suit":"spades"},{"rank":6,"suit":"diamonds"},{"rank":1,"suit":"diamonds"},{"rank":8,"suit":"diamonds"},{"rank":11,"suit":"clubs"},{"rank":5,"suit":"diamonds"},{"rank":13,"suit":"hearts"},{"rank":13,"suit":"diamonds"},{"rank":1,"suit":"clubs"},{"rank":2,"suit":"diamonds"},{"rank":9,"suit":"clubs"},{"rank":9,"suit":"diamonds"},{"rank":7,"suit":"clubs"},{"rank":4,"suit":"clubs"},{"rank":10,"suit":"hearts"},{"rank":12,"suit":"hearts"},{"rank":5,"suit":"spades"},{"rank":12,"suit":"clubs"},{"rank":9,"suit":"hearts"},{"rank":3,"suit":"diamonds"},{"rank":8,"suit":"hearts"},{"rank":9,"suit":"spades"},{"rank":12,"suit":"spades"},{"rank":3,"suit":"clubs"},{"rank":13,"suit":"spades"},{"rank":5,"suit":"clubs"}],"hands":[[{"rank":6,"suit":"clubs"},{"rank":3,"suit":"spades"},{"rank":8,"suit":"spades"},{"rank":12,"suit":"diamonds"}],[{"rank":13,"suit":"clubs"},{"rank":6,"suit":"spades"},{"rank":11,"suit":"diamonds"},{"rank":5,"suit":"hearts"}],[{"rank":2,"suit":"clubs"},{"rank":6,"suit":"hearts"},{"rank":7,"suit":"spades"},{"rank":7,"suit":"diamonds"}],[{"rank":2,"suit":"spades"},{"rank":4,"suit":"diamonds"},{"rank":1,"suit":"spades"},{"rank":1,"suit":"hearts"}]],"pile":{"faceDown":3,"cards":[{"rank":10,"suit":"clubs"}]},"faceDown":[{"rank":7,"suit":"hearts"},{"rank":2,"suit":"hearts"},{"rank":3,"suit":"hearts"}],"sides":[{"cards":[],"pistis":[]},{"cards":[],"pistis":[]}],"firstTaker":null,"lastTaker":null,"last":null},"players":4,"turn":"host","began":0,"out":[],"teams":[1,2,1,2],"phase":null}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 2, '2027-01-02 16:57:48.749+00', 'joined', 'waiting', 'guest', 'kPMzPVSfoEwfFC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 3, '2027-01-02 16:57:48.76+00', 'joined', 'waiting', 'seat3', 's3NlR7PBIsvAf8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 4, '2027-01-02 16:57:48.771+00', 'joined', 'waiting', 'seat4', 'SixNoIypXnWOZF', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 5, '2027-01-02 16:57:48.771+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929,"teams":[1,2,1,2]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 6, '2027-01-02 16:57:48.812+00', 'move', 'active', 'host', 'dBOzFKjLhqhLea', '{"rank":6,"suit":"clubs"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 7, '2027-01-02 16:57:48.846+00', 'move', 'active', 'guest', 'kPMzPVSfoEwfFC', '{"rank":13,"suit":"clubs"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 8, '2027-01-02 16:57:48.865+00', 'move', 'active', 'seat3', 's3NlR7PBIsvAf8', '{"rank":2,"suit":"clubs"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 9, '2027-01-02 16:57:48.884+00', 'move', 'active', 'seat4', 'SixNoIypXnWOZF', '{"rank":2,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 10, '2027-01-02 16:57:48.907+00', 'move', 'active', 'host', 'dBOzFKjLhqhLea', '{"rank":3,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KNv1aubIaFJ0I0', 11, '2027-01-02 16:57:48.927+00', 'move', 'active', 'guest', 'kPMzPVSfoEwfFC', '{"rank":6,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('1bnLZh3gXbuiOu', 1, '2027-01-02 16:57:48.958+00', 'created', 'waiting', 'host', 'dBOzFKjLhqhLea', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,5],"target":1,"start":"aca|caca||"},"solution":"10120212010212"},"host":{"board":"aca|caca||","best":7,"moves":0},"guest":{"board":"aca|caca||","best":7,"moves":0}}', '{"millis":25919999974}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('P2DIgP5tBTtJTP', 1, '2027-01-02 16:57:49.016+00', 'created', 'waiting', 'host', 'SixNoIypXnWOZF', NULL, NULL, '{"course":{"puzzle":{"capacities":[3,5,3,3],"target":2,"start":"aba|bcba|cba||"},"solution":"012102101201"},"host":{"board":"aba|bcba|cba||","best":10,"moves":0},"guest":{"board":"aba|bcba|cba||","best":10,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('P2DIgP5tBTtJTP', 2, '2027-01-02 16:57:49.016+00', 'started', 'active', 'guest', 's3NlR7PBIsvAf8', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('P2DIgP5tBTtJTP', 3, '2027-01-02 16:57:49.053+00', 'resigned', 'finishing', 'host', 'SixNoIypXnWOZF', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('nlpIVNMI4RkoVB', 1, '2027-01-02 16:57:49.117+00', 'created', 'waiting', 'host', 'dBOzFKjLhqhLea', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('nlpIVNMI4RkoVB', 2, '2027-01-02 16:57:49.117+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('nlpIVNMI4RkoVB', 3, '2027-01-02 16:57:49.158+00', 'move', 'finishing', 'host', 'dBOzFKjLhqhLea', '{"from":0,"to":1}', '{"merges":[4]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zme6QDCYxcJXxI', 1, '2027-01-02 16:57:49.275+00', 'created', 'waiting', 'host', 'SixNoIypXnWOZF', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zme6QDCYxcJXxI', 2, '2027-01-02 16:57:49.275+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('EBTwhIXkNaVcjq', 1, '2027-01-02 16:57:49.724+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 1, '2027-01-02 16:57:49.787+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 2, '2027-01-02 16:57:49.796+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 3, '2027-01-02 16:57:49.807+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981, 11, 3600011, '2027-01-02 16:57:49.807+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 4, '2027-01-02 16:57:49.813+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160, 17, 3602006, '2027-01-02 16:57:49.813+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 5, '2027-01-02 16:57:49.817+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851, 21, 3602015, '2027-01-02 16:57:49.817+00', 2, '{2,1}');
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 6, '2027-01-02 16:57:49.822+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938, 26, 3604011, '2027-01-02 16:57:49.822+00', 1, '{2,2}');
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 7, '2027-01-02 16:57:49.826+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328, 30, 3604019, '2027-01-02 16:57:49.826+00', 2, '{3,2}');
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 8, '2027-01-02 16:57:49.831+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437, 35, 3606016, '2027-01-02 16:57:49.831+00', 1, '{3,3}');
INSERT INTO public.events VALUES ('xaPPQJlLt6MOVa', 9, '2027-01-02 16:57:49.836+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 1, '2027-01-02 16:57:49.966+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 4, '2027-01-02 16:57:49.885+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160, 21, 3602005, '2027-01-02 16:57:49.885+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 5, '2027-01-02 16:57:49.891+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851, 27, 3602022, '2027-01-02 16:57:49.891+00', 2, '{2,1}');
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 6, '2027-01-02 16:57:49.895+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938, 31, 3604009, '2027-01-02 16:57:49.895+00', 1, '{2,2}');
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 7, '2027-01-02 16:57:49.9+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328, 36, 3604027, '2027-01-02 16:57:49.9+00', 2, '{3,2}');
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 8, '2027-01-02 16:57:49.904+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437, 40, 3606013, '2027-01-02 16:57:49.904+00', 1, '{3,3}');
INSERT INTO public.events VALUES ('SRynigOK4NaAFB', 9, '2027-01-02 16:57:49.91+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('j6UJ4iKYeMpTRP', 1, '2027-01-02 16:57:49.924+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('r6ulh4TQmyvV9m', 1, '2027-01-02 16:57:49.934+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('r6ulh4TQmyvV9m', 2, '2027-01-02 16:57:49.94+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('r6ulh4TQmyvV9m', 3, '2027-01-02 16:57:49.955+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453, 15, 3600000, '2027-01-02 16:57:49.94+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('r6ulh4TQmyvV9m', 4, '2027-01-02 16:57:49.959+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717, 19, 3600000, '2027-01-02 16:57:49.94+00', 3, '{2,0}');
INSERT INTO public.events VALUES ('ZAv9mTNv8xok2u', 1, '2027-01-02 16:57:50.168+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ZAv9mTNv8xok2u', 2, '2027-01-02 16:57:50.175+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ZAv9mTNv8xok2u', 3, '2027-01-02 16:57:50.184+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145, 9, 3600000, '2027-01-02 16:57:50.175+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('ZAv9mTNv8xok2u', 4, '2027-01-02 16:57:50.188+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643, 13, 3600000, '2027-01-02 16:57:50.175+00', 3, '{1,1}');
INSERT INTO public.events VALUES ('ZAv9mTNv8xok2u', 5, '2027-01-02 16:57:50.193+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553, 18, 3600000, '2027-01-02 16:57:50.175+00', 1, '{1,2}');
INSERT INTO public.events VALUES ('ZAv9mTNv8xok2u', 6, '2027-01-02 16:57:50.199+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('LRsz7jk5YwB9bi', 1, '2027-01-02 16:57:50.244+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('LRsz7jk5YwB9bi', 2, '2027-01-02 16:57:50.25+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('LRsz7jk5YwB9bi', 3, '2027-01-02 16:57:50.266+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145, 16, 3600000, '2027-01-02 16:57:50.25+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('LRsz7jk5YwB9bi', 4, '2027-01-02 16:57:50.271+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643, 21, 3600000, '2027-01-02 16:57:50.25+00', 3, '{1,1}');
INSERT INTO public.events VALUES ('LRsz7jk5YwB9bi', 5, '2027-01-02 16:57:50.276+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553, 26, 3600000, '2027-01-02 16:57:50.25+00', 1, '{1,2}');
INSERT INTO public.events VALUES ('LRsz7jk5YwB9bi', 6, '2027-01-02 16:57:50.28+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('B5V8AyOXcQkCMG', 1, '2027-01-02 16:57:50.359+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":9},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":7},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":8},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":8},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":9},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":9},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":2},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":2},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":6},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":1},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":4},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":8},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":3},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":1},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":5},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":4},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":2},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":8},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":1},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":6},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":1},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('B5V8AyOXcQkCMG', 2, '2027-01-02 16:57:50.366+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('B5V8AyOXcQkCMG', 3, '2027-01-02 16:57:50.379+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"place":"selime-monastery","day":1}', '{"points":2}', NULL, NULL, 'after 2', -7177448197363556641, 13, 600013, '2027-01-02 16:57:50.379+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('B5V8AyOXcQkCMG', 4, '2027-01-02 16:57:50.383+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226, 17, 600017, '2027-01-02 16:57:50.383+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('B5V8AyOXcQkCMG', 5, '2027-01-02 16:57:50.387+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"place":"goreme-open-air-museum","day":1}', '{"points":6}', NULL, NULL, 'after 4', 4787970025866343001, 21, 600021, '2027-01-02 16:57:50.383+00', 1, '{2,1}');
INSERT INTO public.events VALUES ('B5V8AyOXcQkCMG', 6, '2027-01-02 16:57:50.391+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AIzFRzjEo8LIEq', 2, '2027-01-02 16:57:50.725+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AIzFRzjEo8LIEq', 3, '2027-01-02 16:57:52.821+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AIzFRzjEo8LIEq', 4, '2027-01-02 16:57:54.883+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AIzFRzjEo8LIEq', 5, '2027-01-02 16:57:56.948+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AIzFRzjEo8LIEq', 6, '2027-01-02 16:57:59.019+00', 'timeout', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"draw","reason":"scored"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 2, '2027-01-02 16:57:49.975+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 3, '2027-01-02 16:57:49.989+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453, 14, 3600000, '2027-01-02 16:57:49.975+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 4, '2027-01-02 16:57:49.995+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717, 20, 3600000, '2027-01-02 16:57:49.975+00', 3, '{2,0}');
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 5, '2027-01-02 16:57:50+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863, 25, 3600000, '2027-01-02 16:57:49.975+00', 3, '{3,0}');
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 6, '2027-01-02 16:57:50.004+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717, 29, 3600000, '2027-01-02 16:57:49.975+00', 3, '{4,0}');
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 7, '2027-01-02 16:57:50.01+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ShTvIpSMvEGYKw', 1, '2027-01-02 16:57:50.054+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ShTvIpSMvEGYKw', 2, '2027-01-02 16:57:50.062+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ShTvIpSMvEGYKw', 3, '2027-01-02 16:57:50.081+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453, 19, 3600000, '2027-01-02 16:57:50.062+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('ShTvIpSMvEGYKw', 4, '2027-01-02 16:57:50.086+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717, 24, 3600000, '2027-01-02 16:57:50.062+00', 3, '{2,0}');
INSERT INTO public.events VALUES ('ShTvIpSMvEGYKw', 5, '2027-01-02 16:57:50.09+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863, 28, 3600000, '2027-01-02 16:57:50.062+00', 3, '{3,0}');
INSERT INTO public.events VALUES ('ShTvIpSMvEGYKw', 6, '2027-01-02 16:57:50.094+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717, 32, 3600000, '2027-01-02 16:57:50.062+00', 3, '{4,0}');
INSERT INTO public.events VALUES ('ShTvIpSMvEGYKw', 7, '2027-01-02 16:57:50.098+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('TkZImglGW4crff', 1, '2027-01-02 16:57:50.11+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('5UP88pNCY8WgN5', 1, '2027-01-02 16:57:50.121+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('5UP88pNCY8WgN5', 2, '2027-01-02 16:57:50.129+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('5UP88pNCY8WgN5', 3, '2027-01-02 16:57:50.15+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145, 21, 3600000, '2027-01-02 16:57:50.129+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('5UP88pNCY8WgN5', 4, '2027-01-02 16:57:50.16+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643, 31, 3600000, '2027-01-02 16:57:50.129+00', 3, '{1,1}');
INSERT INTO public.events VALUES ('pKdg3V71aOnBTx', 1, '2027-01-02 16:57:50.294+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"pool":[{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":5},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":4},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":4},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":3},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":3},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":7},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":2},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":9},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":3},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":5},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":5},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":8},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":9},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":8},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":6},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":9},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":6},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":9},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":3},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":1},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('xwLZdUIl6xlA3p', 1, '2027-01-02 16:57:50.308+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":2},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":4},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":5},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":7},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":4},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":1},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":3},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":6},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":4},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":4},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":9},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":4},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":6},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":9},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":8},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":1},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":3},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":4},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":1},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":8},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":1},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":9}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('xwLZdUIl6xlA3p', 2, '2027-01-02 16:57:50.318+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('xwLZdUIl6xlA3p', 3, '2027-01-02 16:57:50.343+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"place":"three-beauties","day":1}', '{"points":6}', NULL, NULL, 'after 2', 3116970796431777375, 25, 600025, '2027-01-02 16:57:50.343+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('xwLZdUIl6xlA3p', 4, '2027-01-02 16:57:50.351+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226, 33, 600033, '2027-01-02 16:57:50.351+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('AIzFRzjEo8LIEq', 1, '2027-01-02 16:57:50.718+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":7},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":9},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":7},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":6},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":4},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":4},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":6},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":5},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":5},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":9},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":3},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":6},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":4},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":7},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":7},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":6},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":9},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":8},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":9},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":5},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":4},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":6},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":2},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":5},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":3},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":2},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":2},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":5}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('94wiQbtEYf5Q2I', 8, '2027-01-02 16:57:50.014+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ZAv9mTNv8xok2u', 7, '2027-01-02 16:57:50.202+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('B5V8AyOXcQkCMG', 7, '2027-01-02 16:57:50.394+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3AvT9dFuwGkwTN', 6, '2027-01-02 16:57:50.591+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HXtxYfgiKT9Atr', 4, '2027-01-02 16:57:50.648+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('eh5rJU6CkVmZk7', 4, '2027-01-02 16:57:50.672+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('BKUNXimKvKLBnL', 4, '2027-01-02 16:57:50.693+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AIzFRzjEo8LIEq', 7, '2027-01-02 16:57:59.026+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('h8RbiP1ez4ljt0', 4, '2027-01-02 16:57:59.121+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PbhdeZDaCygSUW', 1, '2027-01-02 16:57:50.44+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":3},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":9},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":8},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":3},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":5},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":9},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":6},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":9},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":2},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":3},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":6},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":7},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":4},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":3},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":9},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":9},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":2},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":2}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PbhdeZDaCygSUW', 2, '2027-01-02 16:57:50.446+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PbhdeZDaCygSUW', 3, '2027-01-02 16:57:50.465+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"place":"tokali-church","day":1}', '{"points":6}', NULL, NULL, 'after 2', 3685472064770826117, 19, 600019, '2027-01-02 16:57:50.465+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('PbhdeZDaCygSUW', 4, '2027-01-02 16:57:50.474+00', 'move', 'active', 'guest', 'O48y9LsWBSL9zv', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226, 28, 600028, '2027-01-02 16:57:50.474+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('PbhdeZDaCygSUW', 5, '2027-01-02 16:57:50.488+00', 'move', 'active', 'host', 'SyD2oVNHrfxb51', '{"place":"dark-church","day":1}', '{"points":9}', NULL, NULL, 'after 4', 9171711125481840871, 42, 600042, '2027-01-02 16:57:50.474+00', 1, '{2,1}');
INSERT INTO public.events VALUES ('PbhdeZDaCygSUW', 6, '2027-01-02 16:57:50.494+00', 'move', 'finishing', 'host', 'SyD2oVNHrfxb51', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3AvT9dFuwGkwTN', 1, '2027-01-02 16:57:50.53+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3AvT9dFuwGkwTN', 2, '2027-01-02 16:57:50.53+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3AvT9dFuwGkwTN', 3, '2027-01-02 16:57:50.571+00', 'draw', 'active', 'host', 'SyD2oVNHrfxb51', NULL, NULL, NULL, '{"action":"offer"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3AvT9dFuwGkwTN', 4, '2027-01-02 16:57:50.581+00', 'draw', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"action":"reject"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('3AvT9dFuwGkwTN', 5, '2027-01-02 16:57:50.588+00', 'resigned', 'finishing', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HxeQCpjYHK4U5s', 1, '2027-01-02 16:57:50.606+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"guest","turn":"guest","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HxeQCpjYHK4U5s', 2, '2027-01-02 16:57:50.615+00', 'closed', 'finished', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"void","reason":"cancelled"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HXtxYfgiKT9Atr', 1, '2027-01-02 16:57:50.625+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HXtxYfgiKT9Atr', 2, '2027-01-02 16:57:50.633+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HXtxYfgiKT9Atr', 3, '2027-01-02 16:57:50.644+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"admin_closed"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('eh5rJU6CkVmZk7', 1, '2027-01-02 16:57:50.661+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"course":{"puzzle":{"capacities":[5,5,4,5,4],"target":3,"start":"ababc|bacb|ab|abab||"},"solution":"23030120310203321431"},"host":{"board":"ababc|bacb|ab|abab||","best":15,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('eh5rJU6CkVmZk7', 2, '2027-01-02 16:57:50.661+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('eh5rJU6CkVmZk7', 3, '2027-01-02 16:57:50.67+00', 'resigned', 'finishing', 'host', 'SyD2oVNHrfxb51', NULL, NULL, NULL, '{"result":{"outcome":"loss","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('BKUNXimKvKLBnL', 1, '2027-01-02 16:57:50.68+00', 'created', 'waiting', 'host', 'SyD2oVNHrfxb51', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('BKUNXimKvKLBnL', 2, '2027-01-02 16:57:50.68+00', 'started', 'active', 'guest', 'bot-medium', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('BKUNXimKvKLBnL', 3, '2027-01-02 16:57:50.689+00', 'resigned', 'finishing', 'host', 'SyD2oVNHrfxb51', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('h8RbiP1ez4ljt0', 1, '2027-01-02 16:57:59.052+00', 'created', 'waiting', 'host', 'P1QS0bJtHRM3Op', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('h8RbiP1ez4ljt0', 2, '2027-01-02 16:57:59.062+00', 'started', 'active', 'guest', 'O48y9LsWBSL9zv', NULL, NULL, NULL, '{"outage":3929}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('h8RbiP1ez4ljt0', 3, '2027-01-02 16:57:59.114+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"forfeited"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (17, 16);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (18, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (19, 1);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', -1932688410, 'hakem', '2027-01-02 16:57:40.461248', 44, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'nodes', 'SQL', 'V2__nodes.sql', 1001261448, 'hakem', '2027-01-02 16:57:40.541572', 3, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'names ranks and level numbers', 'SQL', 'V3__names_ranks_and_level_numbers.sql', 1717647800, 'hakem', '2027-01-02 16:57:40.557074', 13, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'tickets and rematches', 'SQL', 'V4__tickets_and_rematches.sql', -1519210563, 'hakem', '2027-01-02 16:57:40.579943', 4, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'slow solo games', 'SQL', 'V5__slow_solo_games.sql', 1765010876, 'hakem', '2027-01-02 16:57:40.590395', 2, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'seats', 'SQL', 'V6__seats.sql', -316788357, 'hakem', '2027-01-02 16:57:40.597761', 18, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'webhook kinds', 'SQL', 'V7__webhook_kinds.sql', 1979269057, 'hakem', '2027-01-02 16:57:40.62619', 3, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'service keys', 'SQL', 'V8__service_keys.sql', -1969674828, 'hakem', '2027-01-02 16:57:40.637626', 8, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'anonymous outside accounts', 'SQL', 'V9__anonymous_outside_accounts.sql', 1410707290, 'hakem', '2027-01-02 16:57:40.652166', 1, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'arranged games', 'SQL', 'V10__arranged_games.sql', -1155642141, 'hakem', '2027-01-02 16:57:40.659046', 16, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'level edits', 'SQL', 'V11__level_edits.sql', -947088364, 'hakem', '2027-01-02 16:57:40.679318', 1, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'fair play', 'SQL', 'V12__fair_play.sql', -1464175864, 'hakem', '2027-01-02 16:57:40.684935', 15, true);
INSERT INTO public.flyway_schema_history VALUES (13, '14', 'tournaments', 'SQL', 'V14__tournaments.sql', 223821760, 'hakem', '2027-01-02 16:57:40.705981', 10, true);
INSERT INTO public.flyway_schema_history VALUES (14, '15', 'packed logs', 'SQL', 'V15__packed_logs.sql', -967153794, 'hakem', '2027-01-02 16:57:40.722217', 6, true);
INSERT INTO public.flyway_schema_history VALUES (15, '16', 'alterable heartbeat', 'SQL', 'V16__alterable_heartbeat.sql', -1868225093, 'hakem', '2027-01-02 16:57:40.732919', 3, true);
INSERT INTO public.flyway_schema_history VALUES (16, '17', 'relay secret and webhook kinds', 'SQL', 'V17__relay_secret_and_webhook_kinds.sql', 1277762085, 'hakem', '2027-01-02 16:57:40.739894', 2, true);
INSERT INTO public.flyway_schema_history VALUES (17, '18', 'tickets are never held', 'SQL', 'V18__tickets_are_never_held.sql', 280167348, 'hakem', '2027-01-02 16:57:40.745851', 1, true);
INSERT INTO public.flyway_schema_history VALUES (18, '19', 'leaderboards', 'SQL', 'V19__leaderboards.sql', 333297167, 'hakem', '2027-01-02 16:57:40.749519', 9, true);
INSERT INTO public.flyway_schema_history VALUES (19, '20', 'outside accounts', 'SQL', 'V20__outside_accounts.sql', -1606662905, 'hakem', '2027-01-02 16:57:40.763508', 4, true);
INSERT INTO public.flyway_schema_history VALUES (20, '21', 'blocked words as written', 'SQL', 'V21__blocked_words_as_written.sql', -1293971873, 'hakem', '2027-01-02 16:57:40.771328', 1, true);
INSERT INTO public.flyway_schema_history VALUES (21, '23', 'disqualified entrants', 'SQL', 'V23__disqualified_entrants.sql', 355851581, 'hakem', '2027-01-02 16:57:40.774852', 2, true);
INSERT INTO public.flyway_schema_history VALUES (22, '25', 'missed turns and freed seats', 'SQL', 'V25__missed_turns_and_freed_seats.sql', -1093773340, 'hakem', '2027-01-02 16:57:40.779396', 0, true);
INSERT INTO public.flyway_schema_history VALUES (23, '27', 'rare games', 'SQL', 'V27__rare_games.sql', 2090041249, 'hakem', '2027-01-02 16:57:40.78257', 1, true);
INSERT INTO public.flyway_schema_history VALUES (24, '29', 'records of release 1', 'SQL', 'V29__records_of_release_1.sql', -697160555, 'hakem', '2027-01-02 16:57:40.786415', 3, true);
INSERT INTO public.flyway_schema_history VALUES (25, '30', 'one table of seats', 'SQL', 'V30__one_table_of_seats.sql', -1079446158, 'hakem', '2027-01-02 16:57:40.792698', 10, true);
INSERT INTO public.flyway_schema_history VALUES (26, '31', 'name skeletons', 'JDBC', 'db.migration.V31__name_skeletons', NULL, 'hakem', '2027-01-02 16:57:40.808673', 63, true);
INSERT INTO public.flyway_schema_history VALUES (27, '32', 'compulsory games', 'SQL', 'V32__compulsory_games.sql', 1965406741, 'hakem', '2027-01-02 16:57:40.876096', 1, true);
INSERT INTO public.flyway_schema_history VALUES (28, '33', 'packages', 'SQL', 'V33__packages.sql', -1712394343, 'hakem', '2027-01-02 16:57:40.882292', 5, true);
INSERT INTO public.flyway_schema_history VALUES (29, '34', 'tournaments keep their rules', 'SQL', 'V34__tournaments_keep_their_rules.sql', 714985016, 'hakem', '2027-01-02 16:57:40.896274', 1, true);
INSERT INTO public.flyway_schema_history VALUES (30, '35', 'periods and saved data', 'SQL', 'V35__periods_and_saved_data.sql', 237647534, 'hakem', '2027-01-02 16:57:40.901241', 7, true);
INSERT INTO public.flyway_schema_history VALUES (31, '36', 'tables arenas and corrections', 'SQL', 'V36__tables_arenas_and_corrections.sql', 156786718, 'hakem', '2027-01-02 16:57:40.912623', 8, true);
INSERT INTO public.flyway_schema_history VALUES (32, '40', 'notices', 'SQL', 'V40__notices.sql', -1305831665, 'hakem', '2027-01-02 16:57:40.926405', 2, true);
INSERT INTO public.flyway_schema_history VALUES (33, '41', 'web push', 'SQL', 'V41__web_push.sql', 462397423, 'hakem', '2027-01-02 16:57:40.933127', 6, true);
INSERT INTO public.flyway_schema_history VALUES (34, '42', 'friends and blocks', 'SQL', 'V42__friends_and_blocks.sql', 114849723, 'hakem', '2027-01-02 16:57:40.942928', 4, true);
INSERT INTO public.flyway_schema_history VALUES (35, '43', 'chat', 'SQL', 'V43__chat.sql', 27648422, 'hakem', '2027-01-02 16:57:40.950363', 4, true);
INSERT INTO public.flyway_schema_history VALUES (36, '45', 'daily puzzle', 'SQL', 'V45__daily_puzzle.sql', -1758552631, 'hakem', '2027-01-02 16:57:40.957465', 3, true);
INSERT INTO public.flyway_schema_history VALUES (37, '46', 'moves that only append', 'SQL', 'V46__moves_that_only_append.sql', 910381077, 'hakem', '2027-01-02 16:57:40.964332', 3, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('5d2XjgbTIQIbXg', 1, 'nim', 1, 'OJMXhcgaTshC49bAUh3YH996Jq7ySe89', 'main', NULL, false, NULL, NULL, false, '{"stones":1,"turnSeconds":30}', NULL, NULL, 'finished', 'win', 'host', 'last_stone', '2027-01-02 16:57:46.87+00', '2027-01-02 16:57:46.952+00', '2027-01-02 16:57:47.004+00', '2027-01-02 16:57:47.023941+00', 4, '{"board":{"board":{"stones":0,"last":"host"},"players":2,"at":1798909066991},"players":2,"turn":null,"began":39,"out":[],"teams":[],"phase":null}', 39, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('QJHOQsWa5fvaoA', 2, 'nim', 1, 'Qy8xWl9gIMnujEMU6OfWEwbIjEMT316A', 'main', NULL, false, NULL, NULL, false, '{"turnSeconds":86400}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:57:47.102+00', '2027-01-02 16:57:47.118+00', NULL, '2027-01-02 16:57:47.11819+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('3CWTwPjNbrho8I', 3, 'number-sort', 1, 'R19LFtC0SVwhBR8T2yTTcF6Sy9VAkjnQ', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'tournament game 3CWTwPjNbrho8I', 0, 'finished', 'win', 'host', 'solved', '2027-01-02 16:57:47.54+00', '2027-01-02 16:57:47.54+00', '2027-01-02 16:57:47.606+00', '2027-01-02 16:57:47.607083+00', 4, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"|b|c||","best":2,"moves":1},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0}],"solvers":["host"],"out":[],"firstSolveAt":53}}', 53, 3929, 3, 3, NULL, NULL, NULL, NULL, true, 'pamTBnRF3BDDhn', '2027-01-02 16:57:47.493+00', 'KiMQaP721FwtQq', 'pamTBnRF3BDDhn', false, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('IyTeAY2RqKj8bE', 4, 'number-sort', 1, 'H5CWLEO0d0SaKYgs3scMbDkfXarH7oLd', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'tournament game IyTeAY2RqKj8bE', 0, 'finished', 'win', 'host', 'solved', '2027-01-02 16:57:47.829+00', '2027-01-02 16:57:47.829+00', '2027-01-02 16:57:47.895+00', '2027-01-02 16:57:47.896107+00', 4, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"|b|c||","best":2,"moves":1},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 58, 3929, 2, 2, NULL, NULL, NULL, NULL, true, 'pamTBnRF3BDDhn', '2027-01-02 16:57:47.767+00', 'Cab4c9GhR7zmWF', 'pamTBnRF3BDDhn', false, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('Nkt52zDj2Le72f', 5, 'number-sort', 1, 'sPFC7c2IPgJ4E4EHEERknuDXObAJxGfZ', 'main', 'vmI1WD5S7nonRM', false, NULL, NULL, true, '{"difficulty":"hard","levelId":null,"level":null,"timeLimitSeconds":25332,"blind":true,"graceSeconds":30,"daily":"2027-01-02"}', 'daily 2027-01-02 BfreoG2kg5pY3t', 0, 'finished', 'loss', NULL, 'resigned', '2027-01-02 16:57:48.139+00', '2027-01-02 16:57:48.139+00', '2027-01-02 16:57:48.159+00', '2027-01-02 16:57:48.160803+00', 4, '{"course":{"puzzle":{"capacities":[4,4,5,4,4,5],"target":3,"start":"bcdc|bab|acbad|dcdb|abdb||"},"solution":"41014134033143234223132101"},"host":{"board":"bcdc|bab|acbad|dcdb|abdb||","best":20,"moves":0}}', 17, 3929, 1, 1, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('BwFsRbgno7pdb2', 6, 'number-sort', 1, 'argoMhumtTDiOyzW2YoORmKfavEsL1lv', 'main', 'giAtUN9PwrdEOF', false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":false,"graceSeconds":0}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:57:48.261+00', NULL, NULL, '2027-01-02 16:57:48.261562+00', NULL, NULL, NULL, NULL, 2, 2, '{BfreoG2kg5pY3t}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('YqxlfdFU1JHlEQ', 7, 'number-sort', 1, 'Nl6LfxWJkwKd7DhKsl3rrixJxR8GaoCk', 'room', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":300,"blind":false,"graceSeconds":30}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:57:48.523+00', NULL, NULL, '2027-01-02 16:57:48.545571+00', NULL, NULL, NULL, NULL, 2, 4, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('PXCqUtdnKALyLR', 8, 'number-sort', 1, 'SDyTIk5vWgImOZyC2Eq1twatJ5tVKcmH', 'race', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":false,"graceSeconds":0}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:57:48.556+00', '2027-01-02 16:57:48.58+00', NULL, '2027-01-02 16:57:48.580124+00', NULL, NULL, NULL, NULL, 2, 3, NULL, NULL, NULL, '{1}', false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('7fCjmkNEZsmOnr', 9, 'number-sort', 1, 'ceBoY0XqGuCWOVKbNbhwNt8Bwthpm5ba', 'packed', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":300,"blind":false,"graceSeconds":0}', NULL, NULL, 'finished', 'win', 'seat4', 'solved', '2027-01-02 16:57:48.61+00', '2027-01-02 16:57:48.641+00', '2027-01-02 16:57:48.657+00', '2027-01-02 16:57:48.658538+00', 7, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"|b|c||","best":2,"moves":1}],"solvers":["seat4"],"out":[],"firstSolveAt":11}}', 11, 3929, 2, 4, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('KNv1aubIaFJ0I0', 10, 'pisti', 1, 'snqGLHPjEOaKl6QPNpTUOcqCROv6IuvM', 'pisti', NULL, false, NULL, NULL, false, '{"turnSeconds":86400}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:57:48.726+00', '2027-01-02 16:57:48.771+00', NULL, '2027-01-02 16:57:48.771982+00', NULL, NULL, NULL, NULL, 4, 4, NULL, '{1,2,1,2}', NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('1bnLZh3gXbuiOu', 11, 'number-sort', 1, 'a7ZOeMjKBGhZGtF3EmTuoIwgizZX3rkp', 'main', NULL, false, NULL, NULL, false, '{"difficulty":"easy","levelId":null,"level":null,"timeLimitSeconds":300,"blind":false,"graceSeconds":30}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:57:48.958+00', NULL, NULL, '2027-01-02 16:57:48.958895+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'ZQNfk521AHg464', '2027-10-29 16:57:48.932+00', NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('P2DIgP5tBTtJTP', 12, 'number-sort', 1, '3m7qPaaoadP1X1scbDiUA74wu1EzuMKV', 'VjoYHdYkCDTu1h', NULL, true, NULL, NULL, false, '{"difficulty":"easy","levelId":null,"level":null,"timeLimitSeconds":300,"blind":true,"graceSeconds":30}', 'pairing p3iXt2zDQK4IXA', 0, 'finished', 'win', 'guest', 'resigned', '2027-01-02 16:57:49.016+00', '2027-01-02 16:57:49.016+00', '2027-01-02 16:57:49.057+00', '2027-01-02 16:57:49.057283+00', 4, '{"course":{"puzzle":{"capacities":[3,5,3,3],"target":2,"start":"aba|bcba|cba||"},"solution":"012102101201"},"host":{"board":"aba|bcba|cba||","best":10,"moves":0},"guest":{"board":"aba|bcba|cba||","best":10,"moves":0}}', 37, 3929, 2, 2, '{s3NlR7PBIsvAf8}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('nlpIVNMI4RkoVB', 13, 'number-sort', 1, 'Tf4xQxIgR0F7NngA8iofkTKgkcLxEGAA', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game nlpIVNMI4RkoVB', 0, 'finished', 'win', 'host', 'solved', '2027-01-02 16:57:49.117+00', '2027-01-02 16:57:49.117+00', '2027-01-02 16:57:49.163+00', '2027-01-02 16:57:49.163207+00', 4, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"|b|c||","best":2,"moves":1},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 41, 3929, 2, 2, NULL, NULL, NULL, NULL, true, 'ZQNfk521AHg464', '2027-01-02 16:57:49.103+00', 'UB88IiRlwG2E2M', 'ZQNfk521AHg464', false, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('zme6QDCYxcJXxI', 15, 'number-sort', 1, 'itJBpT2dq2e6cub9J11GWNYq0m5Dv23a', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game zme6QDCYxcJXxI', 0, 'active', NULL, NULL, NULL, '2027-01-02 16:57:49.275+00', '2027-01-02 16:57:49.275+00', NULL, '2027-01-02 16:57:49.275802+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'ZQNfk521AHg464', '2027-01-02 16:57:49.251+00', 'peQOJAqQjQ7V8q', 'ZQNfk521AHg464', true, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('EBTwhIXkNaVcjq', 16, 'chess', 1, 'yn7hqXV3au6MsfUEqG0M0Zwhe64z1tW4', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:57:49.724+00', NULL, NULL, '2027-01-02 16:57:49.724918+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('xaPPQJlLt6MOVa', 18, 'chess', 1, 'afsdCC0SBNTHv1BdR0CED2BRoFql1j1w', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finished', 'win', 'host', 'checkmate', '2027-01-02 16:57:49.787+00', '2027-01-02 16:57:49.796+00', '2027-01-02 16:57:49.841+00', '2027-01-02 16:57:49.841308+00', 10, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607976,"guest":3605984},"turnBegan":40}', 40, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('j6UJ4iKYeMpTRP', 20, 'number-sort', 1, 'wBCfgtoewUA7FsbgId39ogEujXhxNpJ2', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:57:49.924+00', NULL, NULL, '2027-01-02 16:57:49.924096+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('r6ulh4TQmyvV9m', 21, 'number-sort', 1, 'VOncigHBGBeLl6N7QWX2pE5ZY94Xusg0', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:57:49.934+00', '2027-01-02 16:57:49.94+00', NULL, '2027-01-02 16:57:49.940292+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('TkZImglGW4crff', 24, 'score-duel', 1, 'u4dzfpVSulamqTDJfkGLCRU9v21mVLfi', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:57:50.11+00', NULL, NULL, '2027-01-02 16:57:50.110274+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('5UP88pNCY8WgN5', 25, 'score-duel', 1, 'dGMCfzGWBbqzSp8SvUhF9QAv1bu7uQKD', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:57:50.121+00', '2027-01-02 16:57:50.129+00', NULL, '2027-01-02 16:57:50.129404+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('pKdg3V71aOnBTx', 28, 'trip-draft', 2, 'TqEWLnaM6AiPwSUhWy25YT7YqFayjsj1', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:57:50.294+00', NULL, NULL, '2027-01-02 16:57:50.294437+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('xwLZdUIl6xlA3p', 29, 'trip-draft', 2, 'KCNAXBjP2hOP0ZQpM9qxo32KMKtjEOp7', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:57:50.308+00', '2027-01-02 16:57:50.318+00', NULL, '2027-01-02 16:57:50.318716+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('3AvT9dFuwGkwTN', 32, 'chess', 1, 'nbUMCOIR8yKKF8kA6LUHagbS9OSnKcro', 'R0xZMbEep5pN2R', NULL, true, NULL, NULL, false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', 'pairing OS31A4843SxFWr', 0, 'finished', 'win', 'host', 'resigned', '2027-01-02 16:57:50.53+00', '2027-01-02 16:57:50.53+00', '2027-01-02 16:57:50.591+00', '2027-01-02 16:57:50.59129+00', 6, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 58, 3929, 2, 2, '{O48y9LsWBSL9zv}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('HxeQCpjYHK4U5s', 33, 'chess', 1, 'f6N2AMNwUKbFjzHa9l0yNfDwSWK13jHX', 'R0xZMbEep5pN2R', NULL, true, NULL, '3AvT9dFuwGkwTN', false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"black","fen":null,"daysPerMove":null}', 'rematch of 3AvT9dFuwGkwTN', 0, 'finished', 'void', NULL, 'cancelled', '2027-01-02 16:57:50.606+00', NULL, '2027-01-02 16:57:50.615+00', '2027-01-02 16:57:50.615179+00', 2, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"guest","turn":"guest","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 0, 0, 2, 2, '{O48y9LsWBSL9zv}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('HXtxYfgiKT9Atr', 34, 'score-duel', 1, 'xDP0onBv1ffMxFb1MawjrGEceax3ZZVQ', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'finished', 'win', 'guest', 'admin_closed', '2027-01-02 16:57:50.625+00', '2027-01-02 16:57:50.633+00', '2027-01-02 16:57:50.648+00', '2027-01-02 16:57:50.648465+00', 4, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', 11, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('eh5rJU6CkVmZk7', 35, 'number-sort', 1, 'V9untZuF7fMSJHgnXEi5YwcYZ5W8cdIK', 'main', 'zl3Uwrjf9QwqNs', false, '{"table":4}', NULL, true, '{"difficulty":"medium","levelId":null,"level":null,"timeLimitSeconds":3600,"blind":false,"graceSeconds":30}', NULL, NULL, 'finished', 'loss', NULL, 'resigned', '2027-01-02 16:57:50.661+00', '2027-01-02 16:57:50.661+00', '2027-01-02 16:57:50.672+00', '2027-01-02 16:57:50.672491+00', 4, '{"course":{"puzzle":{"capacities":[5,5,4,5,4],"target":3,"start":"ababc|bacb|ab|abab||"},"solution":"23030120310203321431"},"host":{"board":"ababc|bacb|ab|abab||","best":15,"moves":0}}', 9, 3929, 1, 1, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('BKUNXimKvKLBnL', 36, 'chess', 1, '5vOOV7blmunLhVTeOcaMCqrccSFWOWuC', 'main', NULL, false, NULL, NULL, false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finished', 'win', 'guest', 'resigned', '2027-01-02 16:57:50.68+00', '2027-01-02 16:57:50.68+00', '2027-01-02 16:57:50.693+00', '2027-01-02 16:57:50.69353+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 9, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('FrnXFSzkQO8MhC', 14, 'number-sort', 1, 'cUtMnDKnzegVOWmZEXa4PGmvOgkPvhiv', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game FrnXFSzkQO8MhC', 0, 'active', NULL, NULL, NULL, '2027-01-02 16:57:49.275+00', '2027-01-02 16:57:49.275+00', NULL, '2027-01-02 16:57:49.275925+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'ZQNfk521AHg464', '2027-01-02 16:57:49.251+00', 'peQOJAqQjQ7V8q', 'ZQNfk521AHg464', true, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('YMI99sp4mkoQHB', 17, 'chess', 1, 'hnXBxXadJvHu2DGe0zoPwTxWfgndjiDR', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:57:49.737+00', '2027-01-02 16:57:49.747+00', NULL, '2027-01-02 16:57:49.747072+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('SRynigOK4NaAFB', 19, 'chess', 1, '7PjBNZC54Swvfa8J5vRnfqBF3aH3OTBu', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finishing', 'win', 'host', 'checkmate', '2027-01-02 16:57:49.857+00', '2027-01-02 16:57:49.864+00', NULL, '2027-01-02 16:57:49.912288+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('94wiQbtEYf5Q2I', 22, 'number-sort', 1, 'He3E51e0gOeMHM7WEmmBC7MmbXDimcgu', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'finished', 'win', 'host', 'solved', '2027-01-02 16:57:49.966+00', '2027-01-02 16:57:49.975+00', '2027-01-02 16:57:50.014+00', '2027-01-02 16:57:50.018506+00', 8, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', 35, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('ShTvIpSMvEGYKw', 23, 'number-sort', 1, 'RQyP16fDrQoJWnayNaLWdQv3rKpI8w5j', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'finishing', 'win', 'host', 'solved', '2027-01-02 16:57:50.054+00', '2027-01-02 16:57:50.062+00', NULL, '2027-01-02 16:57:50.099512+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('ZAv9mTNv8xok2u', 26, 'score-duel', 1, '67Ed4XGSHMGns6PLiPubTEhdSIyGIqhL', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'finished', 'win', 'host', 'scored', '2027-01-02 16:57:50.168+00', '2027-01-02 16:57:50.175+00', '2027-01-02 16:57:50.202+00', '2027-01-02 16:57:50.221201+00', 7, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}', 24, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('LRsz7jk5YwB9bi', 27, 'score-duel', 1, 'nRAgnweasXA4xQ6quJ0RMZ2hNl9nhF0i', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'finishing', 'win', 'host', 'scored', '2027-01-02 16:57:50.244+00', '2027-01-02 16:57:50.25+00', NULL, '2027-01-02 16:57:50.282066+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('B5V8AyOXcQkCMG', 30, 'trip-draft', 2, 'gLOkmA2bjaKcouHs9QAxLZCGnPG7fIOP', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'finished', 'win', 'host', 'scored', '2027-01-02 16:57:50.359+00', '2027-01-02 16:57:50.366+00', '2027-01-02 16:57:50.394+00', '2027-01-02 16:57:50.394587+00', 7, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":9},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":7},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":8},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":8},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":9},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":9},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":2},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":1},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":4},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":8},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":3},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":1},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":5},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":4},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":2},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":8},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":1},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":6},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":1},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":4}],"host":{"trip":{"startPoint":null,"days":[[{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":2},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":6}],[]],"maxPerDay":4},"done":true,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true,"missed":null},"first":"host","turn":null,"picks":4,"turnBegan":25}', 25, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('PbhdeZDaCygSUW', 31, 'trip-draft', 2, '3W3JcjaY6MP8TfPhJjmHrnassIGZrCUc', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'finishing', 'win', 'host', 'scored', '2027-01-02 16:57:50.44+00', '2027-01-02 16:57:50.446+00', NULL, '2027-01-02 16:57:50.496414+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('AIzFRzjEo8LIEq', 37, 'trip-draft', 2, 'ajceEM4N00nrMAdZsHumWdfGD4L3E05M', 'main', NULL, false, NULL, NULL, false, '{"days":3,"maxPerDay":4,"turnSeconds":2,"firstPick":"host"}', NULL, NULL, 'finished', 'draw', NULL, 'scored', '2027-01-02 16:57:50.718+00', '2027-01-02 16:57:50.725+00', '2027-01-02 16:57:59.026+00', '2027-01-02 16:57:59.026374+00', 7, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":7},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":9},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":7},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":6},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":4},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":4},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":6},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":5},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":5},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":9},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":3},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":6},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":4},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":7},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":7},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":6},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":9},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":8},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":9},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":5},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":4},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":6},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":2},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":5},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":3},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":2},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":2},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":5}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true,"missed":2},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true,"missed":2},"first":"host","turn":null,"picks":4,"turnBegan":8294}', 8294, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('h8RbiP1ez4ljt0', 38, 'chess', 1, 'sjstYiad03QeldpWgmNKAnhKiudjSeLO', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finished', 'win', 'guest', 'forfeited', '2027-01-02 16:57:59.052+00', '2027-01-02 16:57:59.062+00', '2027-01-02 16:57:59.121+00', '2027-01-02 16:57:59.121101+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', 52, 3929, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.heartbeat VALUES (true, '2027-01-02 16:57:59.11835+00', 3929, '2027-01-02 16:57:44.543914+00');
INSERT INTO public.level_edits VALUES ('2', 'Kahve', true);
INSERT INTO public.levels OVERRIDING SYSTEM VALUE VALUES ('739a4d6fb9fb19c7447dcfbf', 1000000, 'easy', '{"name":"Five steps","targetPieceCount":1,"tubes":[{"capacity":4,"initialPieces":[8,4,2]},{"capacity":4,"initialPieces":[]},{"capacity":4,"initialPieces":[16,16,16]},{"capacity":3,"initialPieces":[2]}]}', '30202020', true, 67);
INSERT INTO public.match_games VALUES ('3CWTwPjNbrho8I', 'KiMQaP721FwtQq', 1, 0, 1, '2027-01-02 16:57:47.493+00', '{"how":"played","ranks":[1,2,2],"teams":[],"absent":[]}', true, true, '{BfreoG2kg5pY3t,KLuDTUp6LTt7vw,jpwlJg3ZpLWIcJ}', '{}');
INSERT INTO public.match_games VALUES ('IyTeAY2RqKj8bE', 'Cab4c9GhR7zmWF', 1, 0, 1, '2027-01-02 16:57:47.767+00', '{"how":"played","ranks":[1,2],"teams":[],"absent":[]}', true, true, '{XMTAOgIaVjhipF,EIzFaIrAuscYSn}', '{}');
INSERT INTO public.match_games VALUES ('nlpIVNMI4RkoVB', 'UB88IiRlwG2E2M', 1, 0, 1, '2027-01-02 16:57:49.103+00', '{"how":"played","ranks":[1,2],"teams":[],"absent":[]}', true, true, '{dBOzFKjLhqhLea,kPMzPVSfoEwfFC}', '{}');
INSERT INTO public.match_games VALUES ('FrnXFSzkQO8MhC', 'peQOJAqQjQ7V8q', 1, 0, 1, '2027-01-02 16:57:49.251+00', NULL, false, false, '{s3NlR7PBIsvAf8,kPMzPVSfoEwfFC}', '{}');
INSERT INTO public.match_games VALUES ('zme6QDCYxcJXxI', 'peQOJAqQjQ7V8q', 1, 1, 1, '2027-01-02 16:57:49.251+00', NULL, false, false, '{SixNoIypXnWOZF,dBOzFKjLhqhLea}', '{}');
INSERT INTO public.matches VALUES ('KiMQaP721FwtQq', 1, 0, '{"how":"played","ranks":[1,2,2],"teams":[],"absent":[]}', '{BfreoG2kg5pY3t,KLuDTUp6LTt7vw,jpwlJg3ZpLWIcJ}', NULL);
INSERT INTO public.matches VALUES ('Cab4c9GhR7zmWF', 1, 0, '{"how":"ruled","ranks":[2,1],"teams":[],"absent":[]}', '{XMTAOgIaVjhipF,EIzFaIrAuscYSn}', '');
INSERT INTO public.matches VALUES ('UB88IiRlwG2E2M', 1, 0, '{"how":"played","ranks":[1,2],"teams":[],"absent":[]}', '{dBOzFKjLhqhLea,kPMzPVSfoEwfFC}', NULL);
INSERT INTO public.matches VALUES ('peQOJAqQjQ7V8q', 1, 0, NULL, '{s3NlR7PBIsvAf8,kPMzPVSfoEwfFC}', NULL);
INSERT INTO public.matches VALUES ('peQOJAqQjQ7V8q', 1, 1, NULL, '{SixNoIypXnWOZF,dBOzFKjLhqhLea}', NULL);
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 1, 'started', '2126-12-09 16:57:46.96549+00', false, '5d2XjgbTIQIbXg', 'jpwlJg3ZpLWIcJ', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('jpwlJg3ZpLWIcJ', 2, 'started', '2126-12-09 16:57:46.966279+00', false, '5d2XjgbTIQIbXg', 'BfreoG2kg5pY3t', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 3, 'game_over', '2126-12-09 16:57:47.041197+00', false, '5d2XjgbTIQIbXg', 'jpwlJg3ZpLWIcJ', '{"version":4,"result":"win","reason":"last_stone"}');
INSERT INTO public.notices VALUES ('jpwlJg3ZpLWIcJ', 4, 'game_over', '2126-12-09 16:57:47.04128+00', false, '5d2XjgbTIQIbXg', 'BfreoG2kg5pY3t', '{"version":4,"result":"loss","reason":"last_stone"}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 5, 'started', '2126-12-09 16:57:47.121359+00', false, 'QJHOQsWa5fvaoA', 'KLuDTUp6LTt7vw', '{"version":2,"players":2,"slow":true}');
INSERT INTO public.notices VALUES ('KLuDTUp6LTt7vw', 6, 'started', '2126-12-09 16:57:47.121375+00', false, 'QJHOQsWa5fvaoA', 'BfreoG2kg5pY3t', '{"version":2,"players":2,"slow":true}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 7, 'your_turn', '2126-12-09 16:57:47.12138+00', false, 'QJHOQsWa5fvaoA', 'KLuDTUp6LTt7vw', '{"version":2,"slow":true}');
INSERT INTO public.notices VALUES ('KLuDTUp6LTt7vw', 8, 'your_turn', '2126-12-09 16:57:47.141266+00', false, 'QJHOQsWa5fvaoA', 'BfreoG2kg5pY3t', '{"version":3,"slow":true}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 9, 'tournament_round', '2126-12-09 16:57:47.512127+00', false, NULL, NULL, '{"tournamentId":"KiMQaP721FwtQq","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('KLuDTUp6LTt7vw', 10, 'tournament_round', '2126-12-09 16:57:47.512168+00', false, NULL, NULL, '{"tournamentId":"KiMQaP721FwtQq","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('jpwlJg3ZpLWIcJ', 11, 'tournament_round', '2126-12-09 16:57:47.512175+00', false, NULL, NULL, '{"tournamentId":"KiMQaP721FwtQq","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 12, 'seated', '2126-12-09 16:57:47.552186+00', false, '3CWTwPjNbrho8I', 'KLuDTUp6LTt7vw', '{"version":2,"players":3,"slow":false,"arranged":true,"tournamentId":"KiMQaP721FwtQq"}');
INSERT INTO public.notices VALUES ('KLuDTUp6LTt7vw', 13, 'seated', '2126-12-09 16:57:47.552204+00', false, '3CWTwPjNbrho8I', 'BfreoG2kg5pY3t', '{"version":2,"players":3,"slow":false,"arranged":true,"tournamentId":"KiMQaP721FwtQq"}');
INSERT INTO public.notices VALUES ('jpwlJg3ZpLWIcJ', 14, 'seated', '2126-12-09 16:57:47.552208+00', false, '3CWTwPjNbrho8I', 'BfreoG2kg5pY3t', '{"version":2,"players":3,"slow":false,"arranged":true,"tournamentId":"KiMQaP721FwtQq"}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 15, 'game_over', '2126-12-09 16:57:47.609459+00', false, '3CWTwPjNbrho8I', 'KLuDTUp6LTt7vw', '{"version":4,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('KLuDTUp6LTt7vw', 16, 'game_over', '2126-12-09 16:57:47.609475+00', false, '3CWTwPjNbrho8I', 'BfreoG2kg5pY3t', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('jpwlJg3ZpLWIcJ', 17, 'game_over', '2126-12-09 16:57:47.60948+00', false, '3CWTwPjNbrho8I', 'BfreoG2kg5pY3t', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('XMTAOgIaVjhipF', 18, 'seated', '2126-12-09 16:57:47.837834+00', false, 'IyTeAY2RqKj8bE', 'EIzFaIrAuscYSn', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"Cab4c9GhR7zmWF"}');
INSERT INTO public.notices VALUES ('EIzFaIrAuscYSn', 19, 'seated', '2126-12-09 16:57:47.837853+00', false, 'IyTeAY2RqKj8bE', 'XMTAOgIaVjhipF', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"Cab4c9GhR7zmWF"}');
INSERT INTO public.notices VALUES ('XMTAOgIaVjhipF', 20, 'game_over', '2126-12-09 16:57:47.898547+00', false, 'IyTeAY2RqKj8bE', 'EIzFaIrAuscYSn', '{"version":4,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('EIzFaIrAuscYSn', 21, 'game_over', '2126-12-09 16:57:47.898564+00', false, 'IyTeAY2RqKj8bE', 'XMTAOgIaVjhipF', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('KLuDTUp6LTt7vw', 22, 'friend', '2126-12-09 16:57:48.212895+00', false, NULL, 'BfreoG2kg5pY3t', '{"mutual":false}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 23, 'friend', '2126-12-09 16:57:48.229886+00', false, NULL, 'KLuDTUp6LTt7vw', '{"mutual":true}');
INSERT INTO public.notices VALUES ('BfreoG2kg5pY3t', 24, 'challenge', '2126-12-09 16:57:48.270843+00', false, 'BwFsRbgno7pdb2', 'KLuDTUp6LTt7vw', '{"version":1}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 25, 'started', '2027-01-02 16:57:48.582673+00', false, 'PXCqUtdnKALyLR', 'kPMzPVSfoEwfFC', '{"version":4,"players":3,"slow":false}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 26, 'started', '2027-01-02 16:57:48.582692+00', false, 'PXCqUtdnKALyLR', 'dBOzFKjLhqhLea', '{"version":4,"players":3,"slow":false}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 27, 'started', '2027-01-02 16:57:48.582696+00', false, 'PXCqUtdnKALyLR', 'dBOzFKjLhqhLea', '{"version":4,"players":3,"slow":false}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 28, 'started', '2027-01-02 16:57:48.645+00', false, '7fCjmkNEZsmOnr', 'kPMzPVSfoEwfFC', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 29, 'started', '2027-01-02 16:57:48.645018+00', false, '7fCjmkNEZsmOnr', 'dBOzFKjLhqhLea', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 30, 'started', '2027-01-02 16:57:48.645022+00', false, '7fCjmkNEZsmOnr', 'dBOzFKjLhqhLea', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 31, 'started', '2027-01-02 16:57:48.645025+00', false, '7fCjmkNEZsmOnr', 'dBOzFKjLhqhLea', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 32, 'game_over', '2027-01-02 16:57:48.660792+00', false, '7fCjmkNEZsmOnr', 'kPMzPVSfoEwfFC', '{"version":7,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 33, 'game_over', '2027-01-02 16:57:48.660811+00', false, '7fCjmkNEZsmOnr', 'dBOzFKjLhqhLea', '{"version":7,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 34, 'game_over', '2027-01-02 16:57:48.660816+00', false, '7fCjmkNEZsmOnr', 'dBOzFKjLhqhLea', '{"version":7,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 35, 'game_over', '2027-01-02 16:57:48.66082+00', false, '7fCjmkNEZsmOnr', 'dBOzFKjLhqhLea', '{"version":7,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 36, 'started', '2027-01-02 16:57:48.77507+00', false, 'KNv1aubIaFJ0I0', 'kPMzPVSfoEwfFC', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 37, 'started', '2027-01-02 16:57:48.77509+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 38, 'started', '2027-01-02 16:57:48.775095+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 39, 'started', '2027-01-02 16:57:48.775098+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 40, 'your_turn', '2027-01-02 16:57:48.775102+00', false, 'KNv1aubIaFJ0I0', 'kPMzPVSfoEwfFC', '{"version":5,"slow":true}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 41, 'your_turn', '2027-01-02 16:57:48.819013+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":6,"slow":true}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 42, 'your_turn', '2027-01-02 16:57:48.850262+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":7,"slow":true}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 43, 'your_turn', '2027-01-02 16:57:48.868932+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":8,"slow":true}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 44, 'your_turn', '2027-01-02 16:57:48.888355+00', false, 'KNv1aubIaFJ0I0', 'kPMzPVSfoEwfFC', '{"version":9,"slow":true}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 45, 'your_turn', '2027-01-02 16:57:48.911147+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":10,"slow":true}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 46, 'your_turn', '2027-01-02 16:57:48.92981+00', false, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea', '{"version":11,"slow":true}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 47, 'seated', '2027-01-02 16:57:48.964612+00', false, '1bnLZh3gXbuiOu', 'kPMzPVSfoEwfFC', '{"version":1,"players":2,"arranged":true,"startsAt":"2027-10-29T16:57:48.932Z"}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 48, 'seated', '2027-01-02 16:57:48.96463+00', false, '1bnLZh3gXbuiOu', 'dBOzFKjLhqhLea', '{"version":1,"players":2,"arranged":true,"startsAt":"2027-10-29T16:57:48.932Z"}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 49, 'matched', '2027-01-02 16:57:49.023152+00', false, 'P2DIgP5tBTtJTP', 's3NlR7PBIsvAf8', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 50, 'matched', '2027-01-02 16:57:49.02317+00', false, 'P2DIgP5tBTtJTP', 'SixNoIypXnWOZF', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 51, 'game_over', '2027-01-02 16:57:49.05937+00', false, 'P2DIgP5tBTtJTP', 's3NlR7PBIsvAf8', '{"version":4,"result":"loss","reason":"resigned"}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 52, 'game_over', '2027-01-02 16:57:49.059388+00', false, 'P2DIgP5tBTtJTP', 'SixNoIypXnWOZF', '{"version":4,"result":"win","reason":"resigned"}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 53, 'tournament_round', '2027-01-02 16:57:49.110081+00', false, NULL, NULL, '{"tournamentId":"UB88IiRlwG2E2M","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 54, 'tournament_round', '2027-01-02 16:57:49.110104+00', false, NULL, NULL, '{"tournamentId":"UB88IiRlwG2E2M","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 55, 'seated', '2027-01-02 16:57:49.121486+00', false, 'nlpIVNMI4RkoVB', 'kPMzPVSfoEwfFC', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"UB88IiRlwG2E2M"}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 56, 'seated', '2027-01-02 16:57:49.121902+00', false, 'nlpIVNMI4RkoVB', 'dBOzFKjLhqhLea', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"UB88IiRlwG2E2M"}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 63, 'seated', '2027-01-02 16:57:49.281627+00', false, 'zme6QDCYxcJXxI', 'dBOzFKjLhqhLea', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"peQOJAqQjQ7V8q"}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 64, 'seated', '2027-01-02 16:57:49.281647+00', false, 'zme6QDCYxcJXxI', 'SixNoIypXnWOZF', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"peQOJAqQjQ7V8q"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 69, 'started', '2027-01-02 16:57:49.798837+00', false, 'xaPPQJlLt6MOVa', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 70, 'started', '2027-01-02 16:57:49.798856+00', false, 'xaPPQJlLt6MOVa', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 77, 'started', '2027-01-02 16:57:49.978133+00', false, '94wiQbtEYf5Q2I', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 78, 'started', '2027-01-02 16:57:49.978152+00', false, '94wiQbtEYf5Q2I', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 81, 'started', '2027-01-02 16:57:50.064606+00', false, 'ShTvIpSMvEGYKw', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 82, 'started', '2027-01-02 16:57:50.064625+00', false, 'ShTvIpSMvEGYKw', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 83, 'started', '2027-01-02 16:57:50.132534+00', false, '5UP88pNCY8WgN5', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 84, 'started', '2027-01-02 16:57:50.132552+00', false, '5UP88pNCY8WgN5', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 91, 'started', '2027-01-02 16:57:50.320755+00', false, 'xwLZdUIl6xlA3p', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 92, 'started', '2027-01-02 16:57:50.320774+00', false, 'xwLZdUIl6xlA3p', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 111, 'started', '2027-01-02 16:57:50.728013+00', false, 'AIzFRzjEo8LIEq', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 112, 'started', '2027-01-02 16:57:50.728031+00', false, 'AIzFRzjEo8LIEq', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 119, 'started', '2027-01-02 16:57:59.064751+00', false, 'h8RbiP1ez4ljt0', 'P1QS0bJtHRM3Op', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 57, 'game_over', '2027-01-02 16:57:49.164251+00', false, 'nlpIVNMI4RkoVB', 'kPMzPVSfoEwfFC', '{"version":4,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 58, 'game_over', '2027-01-02 16:57:49.164362+00', false, 'nlpIVNMI4RkoVB', 'dBOzFKjLhqhLea', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 71, 'game_over', '2027-01-02 16:57:49.842396+00', false, 'xaPPQJlLt6MOVa', 'O48y9LsWBSL9zv', '{"version":10,"result":"win","reason":"checkmate"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 72, 'game_over', '2027-01-02 16:57:49.842413+00', false, 'xaPPQJlLt6MOVa', 'SyD2oVNHrfxb51', '{"version":10,"result":"loss","reason":"checkmate"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 79, 'game_over', '2027-01-02 16:57:50.019647+00', false, '94wiQbtEYf5Q2I', 'O48y9LsWBSL9zv', '{"version":8,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 80, 'game_over', '2027-01-02 16:57:50.019664+00', false, '94wiQbtEYf5Q2I', 'SyD2oVNHrfxb51', '{"version":8,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 87, 'game_over', '2027-01-02 16:57:50.222735+00', false, 'ZAv9mTNv8xok2u', 'O48y9LsWBSL9zv', '{"version":7,"result":"win","reason":"scored"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 88, 'game_over', '2027-01-02 16:57:50.222754+00', false, 'ZAv9mTNv8xok2u', 'SyD2oVNHrfxb51', '{"version":7,"result":"loss","reason":"scored"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 95, 'game_over', '2027-01-02 16:57:50.397444+00', false, 'B5V8AyOXcQkCMG', 'O48y9LsWBSL9zv', '{"version":7,"result":"win","reason":"scored"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 96, 'game_over', '2027-01-02 16:57:50.397461+00', false, 'B5V8AyOXcQkCMG', 'SyD2oVNHrfxb51', '{"version":7,"result":"loss","reason":"scored"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 101, 'game_over', '2027-01-02 16:57:50.592268+00', false, '3AvT9dFuwGkwTN', 'O48y9LsWBSL9zv', '{"version":6,"result":"win","reason":"resigned"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 102, 'game_over', '2027-01-02 16:57:50.592285+00', false, '3AvT9dFuwGkwTN', 'SyD2oVNHrfxb51', '{"version":6,"result":"loss","reason":"resigned"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 107, 'game_over', '2027-01-02 16:57:50.64938+00', false, 'HXtxYfgiKT9Atr', 'O48y9LsWBSL9zv', '{"version":4,"result":"loss","reason":"admin_closed"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 108, 'game_over', '2027-01-02 16:57:50.649396+00', false, 'HXtxYfgiKT9Atr', 'SyD2oVNHrfxb51', '{"version":4,"result":"win","reason":"admin_closed"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 110, 'game_over', '2027-01-02 16:57:50.696064+00', false, 'BKUNXimKvKLBnL', 'bot-medium', '{"version":4,"result":"loss","reason":"resigned"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 116, 'game_over', '2027-01-02 16:57:59.028748+00', false, 'AIzFRzjEo8LIEq', 'O48y9LsWBSL9zv', '{"version":7,"result":"draw","reason":"scored"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 117, 'game_over', '2027-01-02 16:57:59.028768+00', false, 'AIzFRzjEo8LIEq', 'SyD2oVNHrfxb51', '{"version":7,"result":"draw","reason":"scored"}');
INSERT INTO public.notices VALUES ('P1QS0bJtHRM3Op', 120, 'game_over', '2027-01-02 16:57:59.122659+00', false, 'h8RbiP1ez4ljt0', 'O48y9LsWBSL9zv', '{"version":4,"result":"loss","reason":"forfeited"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 121, 'game_over', '2027-01-02 16:57:59.122689+00', false, 'h8RbiP1ez4ljt0', 'P1QS0bJtHRM3Op', '{"version":4,"result":"win","reason":"forfeited"}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 59, 'tournament_round', '2027-01-02 16:57:49.262099+00', false, NULL, NULL, '{"tournamentId":"peQOJAqQjQ7V8q","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 60, 'tournament_round', '2027-01-02 16:57:49.262212+00', false, NULL, NULL, '{"tournamentId":"peQOJAqQjQ7V8q","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('SixNoIypXnWOZF', 61, 'tournament_round', '2027-01-02 16:57:49.262219+00', false, NULL, NULL, '{"tournamentId":"peQOJAqQjQ7V8q","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('dBOzFKjLhqhLea', 62, 'tournament_round', '2027-01-02 16:57:49.262223+00', false, NULL, NULL, '{"tournamentId":"peQOJAqQjQ7V8q","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('s3NlR7PBIsvAf8', 65, 'seated', '2027-01-02 16:57:49.282337+00', false, 'FrnXFSzkQO8MhC', 'kPMzPVSfoEwfFC', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"peQOJAqQjQ7V8q"}');
INSERT INTO public.notices VALUES ('kPMzPVSfoEwfFC', 66, 'seated', '2027-01-02 16:57:49.282394+00', false, 'FrnXFSzkQO8MhC', 's3NlR7PBIsvAf8', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"peQOJAqQjQ7V8q"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 67, 'started', '2027-01-02 16:57:49.749888+00', false, 'YMI99sp4mkoQHB', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 68, 'started', '2027-01-02 16:57:49.749916+00', false, 'YMI99sp4mkoQHB', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 73, 'started', '2027-01-02 16:57:49.866319+00', false, 'SRynigOK4NaAFB', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 74, 'started', '2027-01-02 16:57:49.866337+00', false, 'SRynigOK4NaAFB', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 75, 'started', '2027-01-02 16:57:49.942368+00', false, 'r6ulh4TQmyvV9m', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 76, 'started', '2027-01-02 16:57:49.942391+00', false, 'r6ulh4TQmyvV9m', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 85, 'started', '2027-01-02 16:57:50.176951+00', false, 'ZAv9mTNv8xok2u', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 86, 'started', '2027-01-02 16:57:50.176969+00', false, 'ZAv9mTNv8xok2u', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 89, 'started', '2027-01-02 16:57:50.252317+00', false, 'LRsz7jk5YwB9bi', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 90, 'started', '2027-01-02 16:57:50.252339+00', false, 'LRsz7jk5YwB9bi', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 93, 'started', '2027-01-02 16:57:50.368507+00', false, 'B5V8AyOXcQkCMG', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 94, 'started', '2027-01-02 16:57:50.368526+00', false, 'B5V8AyOXcQkCMG', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 97, 'started', '2027-01-02 16:57:50.448428+00', false, 'PbhdeZDaCygSUW', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 98, 'started', '2027-01-02 16:57:50.448445+00', false, 'PbhdeZDaCygSUW', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 99, 'matched', '2027-01-02 16:57:50.534538+00', false, '3AvT9dFuwGkwTN', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 100, 'matched', '2027-01-02 16:57:50.53456+00', false, '3AvT9dFuwGkwTN', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 103, 'rematch', '2027-01-02 16:57:50.609488+00', false, 'HxeQCpjYHK4U5s', 'SyD2oVNHrfxb51', '{"version":1,"rematchOf":"3AvT9dFuwGkwTN"}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 104, 'rematch_ended', '2027-01-02 16:57:50.618138+00', false, 'HxeQCpjYHK4U5s', 'SyD2oVNHrfxb51', '{"version":2,"rematchOf":"3AvT9dFuwGkwTN","reason":"cancelled"}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 105, 'started', '2027-01-02 16:57:50.636021+00', false, 'HXtxYfgiKT9Atr', 'O48y9LsWBSL9zv', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 106, 'started', '2027-01-02 16:57:50.636038+00', false, 'HXtxYfgiKT9Atr', 'SyD2oVNHrfxb51', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 109, 'started', '2027-01-02 16:57:50.684165+00', false, 'BKUNXimKvKLBnL', 'bot-medium', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 113, 'your_turn', '2027-01-02 16:57:54.479531+00', false, 'YMI99sp4mkoQHB', 'O48y9LsWBSL9zv', '{"version":4,"slow":false}');
INSERT INTO public.notices VALUES ('SyD2oVNHrfxb51', 114, 'your_turn', '2027-01-02 16:57:54.4796+00', false, 'xwLZdUIl6xlA3p', 'O48y9LsWBSL9zv', '{"version":4,"slow":false}');
INSERT INTO public.notices VALUES ('O48y9LsWBSL9zv', 115, 'your_turn', '2027-01-02 16:57:56.48366+00', false, 'AIzFRzjEo8LIEq', 'SyD2oVNHrfxb51', '{"version":4,"slow":false}');
INSERT INTO public.package_contents VALUES ('4e7b369a4d266f5635669156eba285d96b11c4ef6d52758941aee94b89c7e60a', '\x6578706f72742064656661756c74207b2069643a20276e696d272c0a6e616d653a20274e696d272c20706c61796572436f756e74733a205b322c20335d2c0a73657455703a20287b206f7074696f6e73207d29203d3e20287b2073746f6e65733a206f7074696f6e732e73746f6e6573203f3f20372c206c6173743a206e756c6c207d292c0a6c6567616c4d6f7665733a20287b20626f617264207d29203d3e205b312c20322c20335d2e66696c746572282874616b6529203d3e2074616b65203c3d20626f6172642e73746f6e6573292e6d6170282874616b6529203d3e20287b2074616b65207d29292c0a706c61793a20287b20626f6172642c20736561742c206d6f7665207d29203d3e20287b2073746f6e65733a20626f6172642e73746f6e6573202d206d6f76652e74616b652c206c6173743a2073656174207d292c0a656e64696e673a20287b20626f617264207d29203d3e2028626f6172642e73746f6e6573203f206e756c6c203a207b2077696e6e65723a20626f6172642e6c6173742c20726561736f6e3a20276c6173745f73746f6e6527207d292c0a7d3b');
INSERT INTO public.package_contents VALUES ('d43134dbf5023f81293c7aefaac5b87a879d0b9bde31d8bf4b73cb481bffd923', '\x2e73746f6e65207b20636f6c6f723a20677265793b207d');
INSERT INTO public.package_contents VALUES ('c48cefb6d6d24eb3f562814dda44db632c0228e0dc4d315de72b8db634c4d5ce', '\x6578706f72742064656661756c74207b2069643a20276e696d272c0a6e616d653a20274e696d272c20706c61796572436f756e74733a205b322c20335d2c0a73657455703a20287b206f7074696f6e73207d29203d3e20287b2073746f6e65733a206f7074696f6e732e73746f6e6573203f3f20372c206c6173743a206e756c6c207d292c0a6c6567616c4d6f7665733a20287b20626f617264207d29203d3e205b315d2e66696c746572282874616b6529203d3e2074616b65203c3d20626f6172642e73746f6e6573292e6d6170282874616b6529203d3e20287b2074616b65207d29292c0a706c61793a20287b20626f6172642c20736561742c206d6f7665207d29203d3e20287b2073746f6e65733a20626f6172642e73746f6e6573202d206d6f76652e74616b652c206c6173743a2073656174207d292c0a656e64696e673a20287b20626f617264207d29203d3e2028626f6172642e73746f6e6573203f206e756c6c203a207b2077696e6e65723a20626f6172642e6c6173742c20726561736f6e3a20276c6173745f73746f6e6527207d292c0a7d3b');
INSERT INTO public.package_files VALUES ('nim', 1, 'rules.js', '4e7b369a4d266f5635669156eba285d96b11c4ef6d52758941aee94b89c7e60a');
INSERT INTO public.package_files VALUES ('nim', 2, 'board.css', 'd43134dbf5023f81293c7aefaac5b87a879d0b9bde31d8bf4b73cb481bffd923');
INSERT INTO public.package_files VALUES ('nim', 2, 'rules.js', 'c48cefb6d6d24eb3f562814dda44db632c0228e0dc4d315de72b8db634c4d5ce');
INSERT INTO public.package_types VALUES ('nim', 2);
INSERT INTO public.packages VALUES ('nim', 1, '4e7b369a4d266f5635669156eba285d96b11c4ef6d52758941aee94b89c7e60a', '{"id":"nim","name":"Nim","playerCounts":[2,3],"functions":["play","ending","legalMoves","setUp"]}', '{"turnSeconds":30}', '2027-01-02 16:57:46.323262+00', NULL);
INSERT INTO public.packages VALUES ('nim', 2, 'a0116cdc673a7334ac7ac6c2a3f826f34d9e6c891b2a64364fbe6a5ad1ac0b8d', '{"id":"nim","name":"Nim","playerCounts":[2,3],"functions":["play","ending","legalMoves","setUp"]}', '{"turnSeconds":30}', '2027-01-02 16:57:47.315285+00', NULL);
INSERT INTO public.packed_logs VALUES ('7fCjmkNEZsmOnr', 7, '{dBOzFKjLhqhLea,kPMzPVSfoEwfFC,s3NlR7PBIsvAf8,SixNoIypXnWOZF}', '\x01789c94525d4fc23014ed9bffe33eef01187ec01b184988084412351a1ecad66dc5aec5b61bcad86f9fb7c5186242826bb2dc9e9e9ede7bcfbd8834a396c5644bb9e53225993296c4c3d96e74bf9e641fd98451d2341544aad08641bf824db1db091f45744323bcc60cf4dfba815fcb002cd529b3d0ef046030c608e89eeea3fd1e6a8494282c5712d156db01ee45a7b65254c747dc0056cc9d8401e4aa746fb4909d16ec3ff48433113bbaa0d2a779e6c5f3684b5f4ec9b453c68d2aec2148b83676e18e0688c84288ba2615e45c088edcb07d195eb57ebe9aac15974716f812c9fbfc61377f5a24ea6e9b8c6ed183a6f9c333e85c484c38158fd7f3e1d89483e4e614af4b16fc73aac65f9b17f93c7b1d799e77078934b2bc641e42a7b1089aa2bf61afd3ab89ab95245c72939dd4aa20d12ac786a0f70afa6d5f2ac321f073b1ac09aa6a660ae18d43fd48e5f8006cb9c4b6e25f328d5baf8d004ea4f1f3e17b1b03b6ee9000a6fa1bf8649b6f000000ffff0203a0010cff01000000ffff3bd47563d75a130e1e6e066e0656009c170485');
INSERT INTO public.packing_ranges VALUES ('backlog', '1970-01-01 00:00:00+00', '', '2027-01-02 16:57:40.724458+00');
INSERT INTO public.packing_ranges VALUES ('recent', '2027-01-02 16:57:40.724458+00', '', '9999-01-01 00:00:00+00');
INSERT INTO public.past_records VALUES ('SixNoIypXnWOZF', 'number-sort', 1, 0, 0, 1500, 350, '2027-01-02 16:57:48.663263+00', 954, '2027-01-02 16:57:49.059801+00', 978);
INSERT INTO public.past_records VALUES ('s3NlR7PBIsvAf8', 'number-sort', 0, 1, 0, 1500, 350, '2027-01-02 16:57:48.663252+00', 954, '2027-01-02 16:57:49.060139+00', 978);
INSERT INTO public.past_records VALUES ('dBOzFKjLhqhLea', 'number-sort', 0, 1, 0, 1500, 350, '2027-01-02 16:57:48.663202+00', 954, '2027-01-02 16:57:49.164571+00', 991);
INSERT INTO public.past_records VALUES ('kPMzPVSfoEwfFC', 'number-sort', 0, 1, 0, 1500, 350, '2027-01-02 16:57:48.663272+00', 954, '2027-01-02 16:57:49.164607+00', 991);
INSERT INTO public.past_records VALUES ('O48y9LsWBSL9zv', 'chess', 0, 1, 0, 1500, 350, '2027-01-02 16:57:49.843224+00', 1040, '2027-01-02 16:57:50.59245+00', 1137);
INSERT INTO public.past_records VALUES ('SyD2oVNHrfxb51', 'chess', 1, 0, 0, 1500, 350, '2027-01-02 16:57:49.843258+00', 1040, '2027-01-02 16:57:50.592485+00', 1137);
INSERT INTO public.past_records VALUES ('O48y9LsWBSL9zv', 'score-duel', 0, 1, 0, 1500, 350, '2027-01-02 16:57:50.223833+00', 1090, '2027-01-02 16:57:50.64956+00', 1143);
INSERT INTO public.past_records VALUES ('SyD2oVNHrfxb51', 'score-duel', 1, 0, 0, 1500, 350, '2027-01-02 16:57:50.223873+00', 1090, '2027-01-02 16:57:50.649657+00', 1143);
INSERT INTO public.past_records VALUES ('O48y9LsWBSL9zv', 'trip-draft', 0, 1, 0, 1500, 350, '2027-01-02 16:57:50.398779+00', 1112, '2027-01-02 16:57:59.029062+00', 1277);
INSERT INTO public.past_records VALUES ('SyD2oVNHrfxb51', 'trip-draft', 1, 0, 0, 1500, 350, '2027-01-02 16:57:50.398741+00', 1112, '2027-01-02 16:57:59.0291+00', 1277);
INSERT INTO public.past_records VALUES ('O48y9LsWBSL9zv', 'chess', 0, 2, 0, 1337.689106093702, 290.31896371798047, '2027-01-02 16:57:50.592945+00', 1137, '2027-01-02 16:57:59.122933+00', 1286);
INSERT INTO public.period_records VALUES ('BfreoG2kg5pY3t', 'nim', 'month', '2027-01-01', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('BfreoG2kg5pY3t', 'nim', 'week', '2026-12-28', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('jpwlJg3ZpLWIcJ', 'nim', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('jpwlJg3ZpLWIcJ', 'nim', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('BfreoG2kg5pY3t', 'number-sort', 'month', '2027-01-01', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('BfreoG2kg5pY3t', 'number-sort', 'week', '2026-12-28', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('KLuDTUp6LTt7vw', 'number-sort', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('KLuDTUp6LTt7vw', 'number-sort', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('jpwlJg3ZpLWIcJ', 'number-sort', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('jpwlJg3ZpLWIcJ', 'number-sort', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('EIzFaIrAuscYSn', 'number-sort', 'month', '2027-01-01', 0, 1, 0, true);
INSERT INTO public.period_records VALUES ('EIzFaIrAuscYSn', 'number-sort', 'week', '2026-12-28', 0, 1, 0, true);
INSERT INTO public.period_records VALUES ('XMTAOgIaVjhipF', 'number-sort', 'month', '2027-01-01', 1, 0, 0, true);
INSERT INTO public.period_records VALUES ('XMTAOgIaVjhipF', 'number-sort', 'week', '2026-12-28', 1, 0, 0, true);
INSERT INTO public.period_records VALUES ('SixNoIypXnWOZF', 'number-sort', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('SixNoIypXnWOZF', 'number-sort', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('s3NlR7PBIsvAf8', 'number-sort', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('s3NlR7PBIsvAf8', 'number-sort', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('dBOzFKjLhqhLea', 'number-sort', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('dBOzFKjLhqhLea', 'number-sort', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('kPMzPVSfoEwfFC', 'number-sort', 'month', '2027-01-01', 0, 2, 0, false);
INSERT INTO public.period_records VALUES ('kPMzPVSfoEwfFC', 'number-sort', 'week', '2026-12-28', 0, 2, 0, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'number-sort', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'number-sort', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'number-sort', 'month', '2027-01-01', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'number-sort', 'week', '2026-12-28', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'chess', 'month', '2027-01-01', 2, 0, 0, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'chess', 'week', '2026-12-28', 2, 0, 0, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'score-duel', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'score-duel', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'score-duel', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'score-duel', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'trip-draft', 'month', '2027-01-01', 0, 1, 1, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'trip-draft', 'week', '2026-12-28', 0, 1, 1, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'trip-draft', 'month', '2027-01-01', 1, 0, 1, false);
INSERT INTO public.period_records VALUES ('SyD2oVNHrfxb51', 'trip-draft', 'week', '2026-12-28', 1, 0, 1, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'chess', 'month', '2027-01-01', 1, 2, 0, false);
INSERT INTO public.period_records VALUES ('O48y9LsWBSL9zv', 'chess', 'week', '2026-12-28', 1, 2, 0, false);
INSERT INTO public.period_records VALUES ('P1QS0bJtHRM3Op', 'chess', 'month', '2027-01-01', 0, 1, 0, true);
INSERT INTO public.period_records VALUES ('P1QS0bJtHRM3Op', 'chess', 'week', '2026-12-28', 0, 1, 0, true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-easy', 1, 'Easy Bot', 'easy bot', NULL, 'bot', NULL, NULL, false, '2027-01-02 16:57:40.485874+00', NULL, '{"Easy Bot","easy bot","EASY BOT"}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-medium', 2, 'Medium Bot', 'medium bot', NULL, 'bot', NULL, NULL, false, '2027-01-02 16:57:40.485874+00', NULL, '{"Mediurn Bot","rnediurn bot","MEDlUM BOT"}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-hard', 3, 'Hard Bot', 'hard bot', NULL, 'bot', NULL, NULL, false, '2027-01-02 16:57:40.485874+00', NULL, '{"Hard Bot","hard bot","HARD BOT"}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('WtNkO2xofcvpYe', 4, 'admin', 'admin', NULL, 'admin', '$argon2id$v=19$m=8,t=1,p=1$/8NjhwEDhGRxI6ybD2A3eA$hw2CN9SWxU9/84TE8Dvbw4yy/DDq/Y1KU6CkJZBqcWg', NULL, false, '2027-01-02 16:57:44.370589+00', NULL, '{adrnin,ADMlN}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('pamTBnRF3BDDhn', 5, 'A back end', NULL, NULL, 'key', NULL, NULL, false, '2027-01-02 16:57:45.127991+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('BfreoG2kg5pY3t', 6, 'Reader 1', NULL, 'reader 1', 'player', NULL, 'reader-1', false, '2027-01-02 16:57:45.175002+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('KLuDTUp6LTt7vw', 7, 'Reader 2', NULL, 'reader 2', 'player', NULL, 'reader-2', false, '2027-01-02 16:57:45.193801+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('jpwlJg3ZpLWIcJ', 8, 'Reader 3', NULL, 'reader 3', 'player', NULL, 'reader-3', false, '2027-01-02 16:57:45.212197+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('XMTAOgIaVjhipF', 9, 'P1', NULL, 'p1', 'player', NULL, NULL, false, '2027-01-02 16:57:47.706643+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('EIzFaIrAuscYSn', 10, 'P2', NULL, 'p2', 'player', NULL, NULL, false, '2027-01-02 16:57:47.719029+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('ZQNfk521AHg464', 11, 'A back end', NULL, NULL, 'key', NULL, NULL, false, '2027-01-02 16:57:48.440514+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('dBOzFKjLhqhLea', 12, 'Customer 1', NULL, 'customer 1', 'player', NULL, 'customer-1', false, '2027-01-02 16:57:48.464556+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('kPMzPVSfoEwfFC', 13, 'Customer 2', NULL, 'customer 2', 'player', NULL, 'customer-2', false, '2027-01-02 16:57:48.477307+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('s3NlR7PBIsvAf8', 14, 'Customer 3', NULL, 'customer 3', 'player', NULL, 'customer-3', false, '2027-01-02 16:57:48.492504+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('SixNoIypXnWOZF', 15, 'Customer 4', NULL, 'customer 4', 'player', NULL, 'customer-4', false, '2027-01-02 16:57:48.508013+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('SyD2oVNHrfxb51', 16, 'Işıl', 'işil', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$NUKu9jnBm1upHk+ARPg8ZA$ry+nXrCd8WnTaBIom8h6Hn/NVpDaBiSSMDJqFG4Oj1g', NULL, false, '2027-01-02 16:57:49.639814+00', '2027-01-02 16:57:49.649015+00', '{lșil,ișil,lȘlL}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('O48y9LsWBSL9zv', 17, 'Çağrı', 'çağri', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$vQ0HzZx08KUZxnFU4Dn52g$+kHnmpXU0zSaDA3UapHNyb3qwynrRlWikBH/djCYtkA', NULL, false, '2027-01-02 16:57:49.663144+00', '2027-01-02 16:57:49.67064+00', '{C̦ağri,c̦ağri,C̦AĞRl}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('P1QS0bJtHRM3Op', 18, NULL, NULL, NULL, 'player', NULL, NULL, false, '2027-01-02 16:57:59.040582+00', '2027-01-02 16:57:59.110913+00', NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('nLoWrSjlNalgtl', 19, 'Banned', 'banned', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$IBonDL7dnR9SYEJG1zDvtQ$hVY4Whrw7Id/eietmijulBQmRPaqlD3G8+FBhMkiONg', NULL, true, '2027-01-02 16:57:59.135443+00', '2027-01-02 16:57:59.159105+00', '{Banned,banned,BANNED}', NULL, '', false);
INSERT INTO public.positions VALUES ('QJHOQsWa5fvaoA', 3, '2027-01-02 16:57:47.136+00', 18, 86400018, 3929, '2027-01-03 16:57:47.118+00', NULL, '{"board":{"board":{"stones":4,"last":"host"},"players":2,"at":1798909067136},"players":2,"turn":"guest","began":18,"out":[],"teams":[],"phase":null}', '{1,0}', NULL, 2, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('BwFsRbgno7pdb2', 1, '2027-01-02 16:57:48.261+00', 0, 3153600000000, 0, '2126-12-09 16:57:48.261+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('YqxlfdFU1JHlEQ', 3, '2027-01-02 16:57:48.545+00', 0, 3153599999978, 0, '2126-12-09 16:57:48.523+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, 1);
INSERT INTO public.positions VALUES ('KNv1aubIaFJ0I0', 11, '2027-01-02 16:57:48.927+00', 156, 86400156, 3929, '2027-01-03 16:57:48.771+00', NULL, '{"board":{"stock":[{"rank":4,"suit":"hearts"},{"rank":10,"suit":"diamonds"},{"rank":8,"suit":"clubs"},{"rank":10,"suit":"spades"},{"rank":11,"suit":"hearts"},{"rank":4,"suit":"spades"},{"rank":11,"suit":"spades"},{"rank":6,"suit":"diamonds"},{"rank":1,"suit":"diamonds"},{"rank":8,"suit":"diamonds"},{"rank":11,"suit":"clubs"},{"rank":5,"suit":"diamonds"},{"rank":13,"suit":"hearts"},{"rank":13,"suit":"diamonds"},{"rank":1,"suit":"clubs"},{"rank":2,"suit":"diamonds"},{"rank":9,"suit":"clubs"},{"rank":9,"suit":"diamonds"},{"rank":7,"suit":"clubs"},{"rank":4,"suit":"clubs"},{"rank":10,"suit":"hearts"},{"rank":12,"suit":"hearts"},{"rank":5,"suit":"spades"},{"rank":12,"suit":"clubs"},{"rank":9,"suit":"hearts"},{"rank":3,"suit":"diamonds"},{"rank":8,"suit":"hearts"},{"rank":9,"suit":"spades"},{"rank":12,"suit":"spades"},{"rank":3,"suit":"clubs"},{"rank":13,"suit":"spades"},{"rank":5,"suit":"clubs"}],"hands":[[{"rank":8,"suit":"spades"},{"rank":12,"suit":"diamonds"}],[{"rank":11,"suit":"diamonds"},{"rank":5,"suit":"hearts"}],[{"rank":6,"suit":"hearts"},{"rank":7,"suit":"spades"},{"rank":7,"suit":"diamonds"}],[{"rank":4,"suit":"diamonds"},{"rank":1,"suit":"spades"},{"rank":1,"suit":"hearts"}]],"pile":{"faceDown":0,"cards":[{"rank":3,"suit":"spades"},{"rank":6,"suit":"spades"}]},"faceDown":[{"rank":7,"suit":"hearts"},{"rank":2,"suit":"hearts"},{"rank":3,"suit":"hearts"}],"sides":[{"cards":[],"pistis":[]},{"cards":[{"rank":10,"suit":"clubs"},{"rank":6,"suit":"clubs"},{"rank":13,"suit":"clubs"},{"rank":2,"suit":"clubs"},{"rank":2,"suit":"spades"}],"pistis":[]}],"firstTaker":"seat4","lastTaker":"seat4","last":{"seat":"guest","card":{"rank":6,"suit":"spades"},"taker":null,"taken":0,"pisti":0}},"players":4,"turn":"seat3","began":156,"out":[],"teams":[1,2,1,2],"phase":null}', '{2,2,1,1}', NULL, 4, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('PXCqUtdnKALyLR', 6, '2027-01-02 16:57:48.596+00', 16, 3600000, 3929, '2027-01-02 17:57:48.58+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a||c|","best":3,"moves":1}],"solvers":[],"out":["guest"],"firstSolveAt":null}}', '{0,0,1}', NULL, 5, '2027-01-02 16:57:48.58+00', 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('FrnXFSzkQO8MhC', 2, '2027-01-02 16:57:49.275+00', 0, 3600000, 3929, '2027-01-02 17:57:49.275+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{0,0}', NULL, 3, '2027-01-02 16:57:49.275+00', 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('SRynigOK4NaAFB', 9, '2027-01-02 16:57:49.91+00', 46, NULL, 3929, '2027-01-02 16:57:49.91+00', NULL, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607967,"guest":3605987},"turnBegan":46}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('j6UJ4iKYeMpTRP', 1, '2027-01-02 16:57:49.924+00', 0, 3153600000000, 0, '2126-12-09 16:57:49.924+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('YMI99sp4mkoQHB', 2, '2027-01-02 16:57:49.747+00', 0, 3600000, 3929, '2027-01-02 17:57:49.747+00', NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{0,0}', NULL, 1, '2027-01-02 16:57:49.747+00', 0, NULL, false, '2027-01-02 16:57:49.779+00', 1);
INSERT INTO public.positions VALUES ('1bnLZh3gXbuiOu', 1, '2027-01-02 16:57:48.958+00', 0, 25919999974, 0, '2027-10-29 16:57:48.932+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,5],"target":1,"start":"aca|caca||"},"solution":"10120212010212"},"host":{"board":"aca|caca||","best":7,"moves":0},"guest":{"board":"aca|caca||","best":7,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('zme6QDCYxcJXxI', 2, '2027-01-02 16:57:49.275+00', 0, 3600000, 3929, '2027-01-02 17:57:49.275+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{0,0}', NULL, 3, '2027-01-02 16:57:49.275+00', 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('EBTwhIXkNaVcjq', 1, '2027-01-02 16:57:49.724+00', 0, 3153600000000, 0, '2126-12-09 16:57:49.724+00', NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('ShTvIpSMvEGYKw', 7, '2027-01-02 16:57:50.098+00', 36, NULL, 3929, '2027-01-02 16:57:50.098+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('TkZImglGW4crff', 1, '2027-01-02 16:57:50.11+00', 0, 3153600000000, 0, '2126-12-09 16:57:50.11+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('r6ulh4TQmyvV9m', 2, '2027-01-02 16:57:49.94+00', 0, 3600000, 3929, '2027-01-02 17:57:49.94+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{0,0}', NULL, 3, '2027-01-02 16:57:49.94+00', 0, NULL, false, NULL, 1);
INSERT INTO public.positions VALUES ('LRsz7jk5YwB9bi', 6, '2027-01-02 16:57:50.28+00', 30, NULL, 3929, '2027-01-02 16:57:50.28+00', NULL, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('PbhdeZDaCygSUW', 6, '2027-01-02 16:57:50.494+00', 48, NULL, 3929, '2027-01-02 16:57:50.494+00', NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":3},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":9},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":8},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":3},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":5},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":9},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":2},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":3},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":6},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":7},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":4},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":3},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":9},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":9},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":2},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":2}],"host":{"trip":{"startPoint":null,"days":[[{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":6},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":9}],[]],"maxPerDay":4},"done":true,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true,"missed":null},"first":"host","turn":null,"picks":4,"turnBegan":48}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('5UP88pNCY8WgN5', 2, '2027-01-02 16:57:50.129+00', 0, 3600000, 3929, '2027-01-02 17:57:50.129+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{0,0}', NULL, 3, '2027-01-02 16:57:50.129+00', 0, NULL, false, NULL, 1);
INSERT INTO public.positions VALUES ('pKdg3V71aOnBTx', 1, '2027-01-02 16:57:50.294+00', 0, 3153600000000, 0, '2126-12-09 16:57:50.294+00', NULL, '{"pool":[{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":5},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":4},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":4},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":3},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":3},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":7},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":2},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":9},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":3},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":5},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":5},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":8},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":9},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":8},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":6},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":9},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":6},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":9},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":3},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":1},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('xwLZdUIl6xlA3p', 2, '2027-01-02 16:57:50.318+00', 0, 600000, 3929, '2027-01-02 17:07:50.318+00', NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":2},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":4},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":5},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":7},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":4},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":1},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":3},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":6},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":4},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":4},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":9},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":4},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":6},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":9},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":8},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":1},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":3},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":4},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":1},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":8},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":1},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":9}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{0,0}', NULL, 1, '2027-01-02 16:57:50.318+00', 0, NULL, false, '2027-01-02 16:57:50.351+00', 1);
INSERT INTO public.push_keys VALUES (true, 'MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEom9XUIvJpapFP6ieVVdBbdA906QqDz7sSo-JlOM_oZM9gFyVGR4KjKT3TrcSTf8XrWwNfMnpAmHI5mHBz2OVeA', 'MEECAQAwEwYHKoZIzj0CAQYIKoZIzj0DAQcEJzAlAgEBBCAlH_BotfawNdAeQoEURCEbP2cRrJIp1Gi2URlGIPYE4A');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (1, '5d2XjgbTIQIbXg', 0, 'BfreoG2kg5pY3t', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (2, '5d2XjgbTIQIbXg', 1, 'jpwlJg3ZpLWIcJ', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (3, '3CWTwPjNbrho8I', 0, 'BfreoG2kg5pY3t', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (4, '3CWTwPjNbrho8I', 1, 'KLuDTUp6LTt7vw', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (5, '3CWTwPjNbrho8I', 2, 'jpwlJg3ZpLWIcJ', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (6, 'IyTeAY2RqKj8bE', 0, 'XMTAOgIaVjhipF', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (7, 'IyTeAY2RqKj8bE', 1, 'EIzFaIrAuscYSn', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (8, '7fCjmkNEZsmOnr', 0, 'dBOzFKjLhqhLea', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (9, '7fCjmkNEZsmOnr', 1, 'kPMzPVSfoEwfFC', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (10, '7fCjmkNEZsmOnr', 2, 's3NlR7PBIsvAf8', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (11, '7fCjmkNEZsmOnr', 3, 'SixNoIypXnWOZF', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (12, 'P2DIgP5tBTtJTP', 0, 'SixNoIypXnWOZF', 'loss', 1500, 1337.689106093702, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (13, 'P2DIgP5tBTtJTP', 1, 's3NlR7PBIsvAf8', 'win', 1500, 1662.310893906298, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (14, 'nlpIVNMI4RkoVB', 0, 'dBOzFKjLhqhLea', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (15, 'nlpIVNMI4RkoVB', 1, 'kPMzPVSfoEwfFC', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (16, 'xaPPQJlLt6MOVa', 0, 'SyD2oVNHrfxb51', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (17, 'xaPPQJlLt6MOVa', 1, 'O48y9LsWBSL9zv', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (18, '94wiQbtEYf5Q2I', 0, 'SyD2oVNHrfxb51', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (19, '94wiQbtEYf5Q2I', 1, 'O48y9LsWBSL9zv', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (20, 'ZAv9mTNv8xok2u', 0, 'SyD2oVNHrfxb51', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (21, 'ZAv9mTNv8xok2u', 1, 'O48y9LsWBSL9zv', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (22, 'B5V8AyOXcQkCMG', 0, 'SyD2oVNHrfxb51', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (23, 'B5V8AyOXcQkCMG', 1, 'O48y9LsWBSL9zv', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (24, '3AvT9dFuwGkwTN', 0, 'SyD2oVNHrfxb51', 'win', 1500, 1662.310893906298, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (25, '3AvT9dFuwGkwTN', 1, 'O48y9LsWBSL9zv', 'loss', 1500, 1337.689106093702, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (26, 'HXtxYfgiKT9Atr', 0, 'SyD2oVNHrfxb51', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (27, 'HXtxYfgiKT9Atr', 1, 'O48y9LsWBSL9zv', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (28, 'AIzFRzjEo8LIEq', 0, 'SyD2oVNHrfxb51', 'draw', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (29, 'AIzFRzjEo8LIEq', 1, 'O48y9LsWBSL9zv', 'draw', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (30, 'h8RbiP1ez4ljt0', 0, 'P1QS0bJtHRM3Op', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (31, 'h8RbiP1ez4ljt0', 1, 'O48y9LsWBSL9zv', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.records VALUES ('jpwlJg3ZpLWIcJ', 'nim', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:47.05916+00', 865, false);
INSERT INTO public.records VALUES ('BfreoG2kg5pY3t', 'nim', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:47.059213+00', 865, false);
INSERT INTO public.records VALUES ('BfreoG2kg5pY3t', 'number-sort', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:47.611584+00', 889, false);
INSERT INTO public.records VALUES ('KLuDTUp6LTt7vw', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:47.611627+00', 889, false);
INSERT INTO public.records VALUES ('jpwlJg3ZpLWIcJ', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:47.611639+00', 889, false);
INSERT INTO public.records VALUES ('XMTAOgIaVjhipF', 'number-sort', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:47.903023+00', 907, true);
INSERT INTO public.records VALUES ('EIzFaIrAuscYSn', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:47.903067+00', 907, true);
INSERT INTO public.records VALUES ('s3NlR7PBIsvAf8', 'number-sort', 1, 1, 0, 1662.310893906298, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:57:49.057283+00', '2027-01-02 16:57:49.063719+00', 978, false);
INSERT INTO public.records VALUES ('SixNoIypXnWOZF', 'number-sort', 1, 1, 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:57:49.057283+00', '2027-01-02 16:57:49.063757+00', 978, false);
INSERT INTO public.records VALUES ('O48y9LsWBSL9zv', 'chess', 1, 2, 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:57:50.59129+00', '2027-01-02 16:57:59.123768+00', 1286, false);
INSERT INTO public.records VALUES ('dBOzFKjLhqhLea', 'number-sort', 1, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:49.165304+00', 991, false);
INSERT INTO public.records VALUES ('kPMzPVSfoEwfFC', 'number-sort', 0, 2, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:49.165345+00', 991, false);
INSERT INTO public.records VALUES ('SyD2oVNHrfxb51', 'number-sort', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:50.020566+00', 1065, false);
INSERT INTO public.records VALUES ('O48y9LsWBSL9zv', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:50.020604+00', 1065, false);
INSERT INTO public.records VALUES ('P1QS0bJtHRM3Op', 'chess', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:59.123816+00', 1286, true);
INSERT INTO public.records VALUES ('SyD2oVNHrfxb51', 'chess', 2, 0, 0, 1662.310893906298, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:57:50.59129+00', '2027-01-02 16:57:50.592979+00', 1137, false);
INSERT INTO public.records VALUES ('O48y9LsWBSL9zv', 'score-duel', 1, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:50.650047+00', 1143, false);
INSERT INTO public.records VALUES ('SyD2oVNHrfxb51', 'score-duel', 1, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:57:50.650078+00', 1143, false);
INSERT INTO public.records VALUES ('SyD2oVNHrfxb51', 'trip-draft', 1, 0, 1, 1500, 350, 0.06, NULL, '2027-01-02 16:57:59.029785+00', 1277, false);
INSERT INTO public.records VALUES ('O48y9LsWBSL9zv', 'trip-draft', 0, 1, 1, 1500, 350, 0.06, NULL, '2027-01-02 16:57:59.029799+00', 1277, false);
INSERT INTO public.report_filings VALUES ('m2iKkMosQ61PxZ', 'SixNoIypXnWOZF', 'Çok hızlı', '2027-01-02 16:57:49.357971+00', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES ('m2iKkMosQ61PxZ', 1, 's3NlR7PBIsvAf8', 'P2DIgP5tBTtJTP', 'cheating', 'P2DIgP5tBTtJTP', NULL, '2027-01-02 16:57:49.357971+00', '2126-12-09 16:57:49.368856+00', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES ('pSjJZVy7p6sL4i', 2, 'SyD2oVNHrfxb51', '94wiQbtEYf5Q2I', 'cheating', '94wiQbtEYf5Q2I', '{"rule":"too_fast","par":4,"moves":5,"millis":35,"limitMillis":720}', '2027-01-02 16:57:50.485883+00', '2027-01-02 16:57:50.485883+00', NULL, NULL);
INSERT INTO public.saved_data VALUES ('BfreoG2kg5pY3t', 'progress', '{"hat":"kırmızı","level":7}', '56HMQqnmK5XnYp', false, '2027-01-02 16:57:48.281828+00');
INSERT INTO public.seats VALUES (1, 0, false, '5d2XjgbTIQIbXg', 'BfreoG2kg5pY3t');
INSERT INTO public.seats VALUES (1, 1, false, '5d2XjgbTIQIbXg', 'jpwlJg3ZpLWIcJ');
INSERT INTO public.seats VALUES (2, 0, true, 'QJHOQsWa5fvaoA', 'BfreoG2kg5pY3t');
INSERT INTO public.seats VALUES (2, 1, true, 'QJHOQsWa5fvaoA', 'KLuDTUp6LTt7vw');
INSERT INTO public.seats VALUES (3, 0, false, '3CWTwPjNbrho8I', 'BfreoG2kg5pY3t');
INSERT INTO public.seats VALUES (3, 1, false, '3CWTwPjNbrho8I', 'KLuDTUp6LTt7vw');
INSERT INTO public.seats VALUES (3, 2, false, '3CWTwPjNbrho8I', 'jpwlJg3ZpLWIcJ');
INSERT INTO public.seats VALUES (4, 0, false, 'IyTeAY2RqKj8bE', 'XMTAOgIaVjhipF');
INSERT INTO public.seats VALUES (4, 1, false, 'IyTeAY2RqKj8bE', 'EIzFaIrAuscYSn');
INSERT INTO public.seats VALUES (5, 0, false, 'Nkt52zDj2Le72f', 'BfreoG2kg5pY3t');
INSERT INTO public.seats VALUES (6, 0, true, 'BwFsRbgno7pdb2', 'KLuDTUp6LTt7vw');
INSERT INTO public.seats VALUES (7, 0, true, 'YqxlfdFU1JHlEQ', 'dBOzFKjLhqhLea');
INSERT INTO public.seats VALUES (7, 1, true, 'YqxlfdFU1JHlEQ', 'kPMzPVSfoEwfFC');
INSERT INTO public.seats VALUES (7, 2, true, 'YqxlfdFU1JHlEQ', 'bot-easy');
INSERT INTO public.seats VALUES (8, 0, true, 'PXCqUtdnKALyLR', 'dBOzFKjLhqhLea');
INSERT INTO public.seats VALUES (8, 1, true, 'PXCqUtdnKALyLR', 'kPMzPVSfoEwfFC');
INSERT INTO public.seats VALUES (8, 2, true, 'PXCqUtdnKALyLR', 's3NlR7PBIsvAf8');
INSERT INTO public.seats VALUES (9, 0, false, '7fCjmkNEZsmOnr', 'dBOzFKjLhqhLea');
INSERT INTO public.seats VALUES (9, 1, false, '7fCjmkNEZsmOnr', 'kPMzPVSfoEwfFC');
INSERT INTO public.seats VALUES (9, 2, false, '7fCjmkNEZsmOnr', 's3NlR7PBIsvAf8');
INSERT INTO public.seats VALUES (9, 3, false, '7fCjmkNEZsmOnr', 'SixNoIypXnWOZF');
INSERT INTO public.seats VALUES (10, 0, true, 'KNv1aubIaFJ0I0', 'dBOzFKjLhqhLea');
INSERT INTO public.seats VALUES (10, 1, true, 'KNv1aubIaFJ0I0', 'kPMzPVSfoEwfFC');
INSERT INTO public.seats VALUES (10, 2, true, 'KNv1aubIaFJ0I0', 's3NlR7PBIsvAf8');
INSERT INTO public.seats VALUES (10, 3, true, 'KNv1aubIaFJ0I0', 'SixNoIypXnWOZF');
INSERT INTO public.seats VALUES (11, 0, true, '1bnLZh3gXbuiOu', 'dBOzFKjLhqhLea');
INSERT INTO public.seats VALUES (11, 1, true, '1bnLZh3gXbuiOu', 'kPMzPVSfoEwfFC');
INSERT INTO public.seats VALUES (12, 0, false, 'P2DIgP5tBTtJTP', 'SixNoIypXnWOZF');
INSERT INTO public.seats VALUES (12, 1, false, 'P2DIgP5tBTtJTP', 's3NlR7PBIsvAf8');
INSERT INTO public.seats VALUES (13, 0, false, 'nlpIVNMI4RkoVB', 'dBOzFKjLhqhLea');
INSERT INTO public.seats VALUES (13, 1, false, 'nlpIVNMI4RkoVB', 'kPMzPVSfoEwfFC');
INSERT INTO public.seats VALUES (15, 0, true, 'zme6QDCYxcJXxI', 'SixNoIypXnWOZF');
INSERT INTO public.seats VALUES (15, 1, true, 'zme6QDCYxcJXxI', 'dBOzFKjLhqhLea');
INSERT INTO public.seats VALUES (14, 0, true, 'FrnXFSzkQO8MhC', 's3NlR7PBIsvAf8');
INSERT INTO public.seats VALUES (14, 1, true, 'FrnXFSzkQO8MhC', 'kPMzPVSfoEwfFC');
INSERT INTO public.seats VALUES (16, 0, true, 'EBTwhIXkNaVcjq', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (17, 0, true, 'YMI99sp4mkoQHB', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (17, 1, true, 'YMI99sp4mkoQHB', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (18, 0, false, 'xaPPQJlLt6MOVa', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (18, 1, false, 'xaPPQJlLt6MOVa', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (19, 0, false, 'SRynigOK4NaAFB', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (19, 1, false, 'SRynigOK4NaAFB', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (20, 0, true, 'j6UJ4iKYeMpTRP', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (21, 0, true, 'r6ulh4TQmyvV9m', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (21, 1, true, 'r6ulh4TQmyvV9m', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (22, 0, false, '94wiQbtEYf5Q2I', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (22, 1, false, '94wiQbtEYf5Q2I', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (23, 0, false, 'ShTvIpSMvEGYKw', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (23, 1, false, 'ShTvIpSMvEGYKw', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (24, 0, true, 'TkZImglGW4crff', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (25, 0, true, '5UP88pNCY8WgN5', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (25, 1, true, '5UP88pNCY8WgN5', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (26, 0, false, 'ZAv9mTNv8xok2u', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (26, 1, false, 'ZAv9mTNv8xok2u', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (27, 0, false, 'LRsz7jk5YwB9bi', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (27, 1, false, 'LRsz7jk5YwB9bi', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (28, 0, true, 'pKdg3V71aOnBTx', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (29, 0, true, 'xwLZdUIl6xlA3p', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (29, 1, true, 'xwLZdUIl6xlA3p', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (30, 0, false, 'B5V8AyOXcQkCMG', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (30, 1, false, 'B5V8AyOXcQkCMG', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (31, 0, false, 'PbhdeZDaCygSUW', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (31, 1, false, 'PbhdeZDaCygSUW', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (32, 0, false, '3AvT9dFuwGkwTN', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (32, 1, false, '3AvT9dFuwGkwTN', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (33, 0, false, 'HxeQCpjYHK4U5s', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (34, 0, false, 'HXtxYfgiKT9Atr', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (34, 1, false, 'HXtxYfgiKT9Atr', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (35, 0, false, 'eh5rJU6CkVmZk7', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (36, 0, false, 'BKUNXimKvKLBnL', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (36, 1, false, 'BKUNXimKvKLBnL', 'bot-medium');
INSERT INTO public.seats VALUES (37, 0, false, 'AIzFRzjEo8LIEq', 'SyD2oVNHrfxb51');
INSERT INTO public.seats VALUES (37, 1, false, 'AIzFRzjEo8LIEq', 'O48y9LsWBSL9zv');
INSERT INTO public.seats VALUES (38, 0, false, 'h8RbiP1ez4ljt0', 'P1QS0bJtHRM3Op');
INSERT INTO public.seats VALUES (38, 1, false, 'h8RbiP1ez4ljt0', 'O48y9LsWBSL9zv');
INSERT INTO public.service_keys OVERRIDING SYSTEM VALUE VALUES ('pamTBnRF3BDDhn', 1, NULL);
INSERT INTO public.service_keys OVERRIDING SYSTEM VALUE VALUES ('ZQNfk521AHg464', 2, NULL);
INSERT INTO public.tokens VALUES ('3a1674027fcbf3d876e6d42202ffef45776dd8f2322454624fd4efa8f5af1932', 'WtNkO2xofcvpYe', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tokens VALUES ('8676e2533ca7c1281f6b1f8dfba498a02305a1e4a69959d27eef0ceffcab1b20', 'pamTBnRF3BDDhn', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tokens VALUES ('623fa407528d5e942ec7692d01672981cfb2af48783e3260bb61815858663fa2', 'BfreoG2kg5pY3t', '2126-12-09 16:57:59.720113+00', 'pamTBnRF3BDDhn');
INSERT INTO public.tokens VALUES ('52103637064f1edbac83f48e04465ade913db74f9fafb07b8fad0011cb34cab6', 'KLuDTUp6LTt7vw', '2126-12-09 16:57:59.720113+00', 'pamTBnRF3BDDhn');
INSERT INTO public.tokens VALUES ('00ea8fe1c80e96cf7c176374a9eb70b406933dff106aaecd99974098ed8bf9df', 'jpwlJg3ZpLWIcJ', '2126-12-09 16:57:59.720113+00', 'pamTBnRF3BDDhn');
INSERT INTO public.tokens VALUES ('554b80265cd1ddc3b46195ab530b2aa9b0b138750c8dc232d856ccb631c0e18b', 'XMTAOgIaVjhipF', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tokens VALUES ('2e4dd7f4e5716cc13247fdd07d80a62f6968537a44e6c34c920c17d0aec2c016', 'EIzFaIrAuscYSn', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tokens VALUES ('052a43b7b390ae16d2fd4ff49a850250077bd87a43534a577e84c063ce8fe8b0', 'ZQNfk521AHg464', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tokens VALUES ('c93e9bf9fdc8566f2fb1b0b6687d5ce8bb6659b113b3dbaf6ae87bf355033a1a', 'dBOzFKjLhqhLea', '2126-12-09 16:57:59.720113+00', 'ZQNfk521AHg464');
INSERT INTO public.tokens VALUES ('f3a0daa7b17b7772add3c8522f2f3ac8c2c8ce95cda8b2366349d9d743525d5d', 'kPMzPVSfoEwfFC', '2126-12-09 16:57:59.720113+00', 'ZQNfk521AHg464');
INSERT INTO public.tokens VALUES ('055536f71c60b5cd14974c24c7fcb38ab75a453b23c8a5dcf658a0a4e505cebf', 's3NlR7PBIsvAf8', '2126-12-09 16:57:59.720113+00', 'ZQNfk521AHg464');
INSERT INTO public.tokens VALUES ('e7e959741e6b5955ec26aa0adf9b2975e5e392379c20b8ccc4ffb482423f3d63', 'SixNoIypXnWOZF', '2126-12-09 16:57:59.720113+00', 'ZQNfk521AHg464');
INSERT INTO public.tokens VALUES ('06a84bf773e293a72661c959a99686d7a0316d7b93fc3dad3a2505e15cf54548', 'SyD2oVNHrfxb51', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tokens VALUES ('e76148a2f403d3798f0d864c9a7423db54cdf37e451dd5965c9a4383d53c501f', 'O48y9LsWBSL9zv', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tokens VALUES ('2e1203a58dc08f3474d82c68d0fdcf46d8a22c3b1dfc55c095c2df1f04e952c4', 'nLoWrSjlNalgtl', '2126-12-09 16:57:59.720113+00', NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('KiMQaP721FwtQq', 1, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'main', NULL, 'swiss', 1, 1, 64, NULL, 0, false, 'pamTBnRF3BDDhn', true, 'one_for_all', NULL, NULL, '2027-01-02 16:57:47.391+00', 'finished', 1, false, '2027-01-02 16:57:47.624+00', NULL, 0, 11, NULL, NULL, true, NULL, false, '{2,3}', NULL, NULL, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('Cab4c9GhR7zmWF', 2, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'main', NULL, 'arena', NULL, 1, 64, NULL, 0, false, 'pamTBnRF3BDDhn', true, 'one_for_all', NULL, NULL, '2027-01-02 16:57:47.69+00', 'finished', 1, false, '2027-01-02 16:57:47.907+00', NULL, 0, 11, NULL, NULL, true, NULL, true, '{2}', 600, '2027-01-02 16:57:47.886663+00', NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('UB88IiRlwG2E2M', 3, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'main', NULL, 'knockout', 1, 1, 64, NULL, 0, false, 'ZQNfk521AHg464', true, 'one_for_all', NULL, NULL, '2027-01-02 16:57:49.074+00', 'finished', 1, false, '2027-01-02 16:57:49.169+00', NULL, 0, 9, NULL, NULL, true, NULL, false, '{2}', NULL, NULL, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('peQOJAqQjQ7V8q', 4, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'main', NULL, 'swiss', 2, 1, 64, NULL, 0, false, 'ZQNfk521AHg464', true, 'one_for_all', NULL, NULL, '2027-01-02 16:57:49.213+00', 'active', 1, false, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 1, 13, NULL, NULL, true, NULL, false, '{2}', NULL, NULL, NULL);
INSERT INTO public.webhook_outbox OVERRIDING SYSTEM VALUE VALUES ('3AvT9dFuwGkwTN', 1, 0, NULL, '2027-01-02 16:57:59.726695+00', '2027-01-02 16:57:59.726695+00', 'msg_3AvT9dFuwGkwTN', 'game.finished', NULL, NULL);
SELECT pg_catalog.setval('public.audit_id_seq', 26, true);
SELECT pg_catalog.setval('public.blocked_words_seq_seq', 1, true);
SELECT pg_catalog.setval('public.chat_messages_id_seq', 1, true);
SELECT pg_catalog.setval('public.contacts_seq_seq', 3, true);
SELECT pg_catalog.setval('public.entrants_seq_seq', 11, true);
SELECT pg_catalog.setval('public.finished_counts_id_seq', 19, true);
SELECT pg_catalog.setval('public.games_seq_seq', 38, true);
SELECT pg_catalog.setval('public.levels_position_seq', 1000000, true);
SELECT pg_catalog.setval('public.notices_id_seq', 121, true);
SELECT pg_catalog.setval('public.players_seq_seq', 19, true);
SELECT pg_catalog.setval('public.push_subscriptions_id_seq', 1, false);
SELECT pg_catalog.setval('public.record_changes_seq_seq', 31, true);
SELECT pg_catalog.setval('public.reports_seq_seq', 2, true);
SELECT pg_catalog.setval('public.service_keys_seq_seq', 2, true);
SELECT pg_catalog.setval('public.tickets_seq_seq', 4, true);
SELECT pg_catalog.setval('public.tournaments_seq_seq', 4, true);
SELECT pg_catalog.setval('public.webhook_backlog_seq_seq', 1, true);
ALTER TABLE ONLY public.annulments
    ADD CONSTRAINT annulments_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocked_words
    ADD CONSTRAINT blocked_words_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocked_words
    ADD CONSTRAINT blocked_words_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.chat_messages
    ADD CONSTRAINT chat_messages_pkey PRIMARY KEY (game_id, id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_pkey PRIMARY KEY (player_id, other_id);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_pkey PRIMARY KEY (player_id, day);
ALTER TABLE ONLY public.daily_levels
    ADD CONSTRAINT daily_levels_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY public.erased_subjects
    ADD CONSTRAINT erased_subjects_pkey PRIMARY KEY (hash, external_issuer);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.finished_counts
    ADD CONSTRAINT finished_counts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.forfeits
    ADD CONSTRAINT forfeits_pkey PRIMARY KEY (game_id, expelled_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.level_edits
    ADD CONSTRAINT level_edits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_number_key UNIQUE (number);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_position_key UNIQUE ("position");
ALTER TABLE ONLY public.match_games
    ADD CONSTRAINT match_games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.match_games
    ADD CONSTRAINT match_games_tournament_id_round_board_number_key UNIQUE (tournament_id, round, board, number);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (tournament_id, round, board);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player_id, id);
ALTER TABLE ONLY public.online_players
    ADD CONSTRAINT online_players_pkey PRIMARY KEY (player_id, node);
ALTER TABLE ONLY public.pace_checks
    ADD CONSTRAINT pace_checks_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.package_contents
    ADD CONSTRAINT package_contents_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.package_files
    ADD CONSTRAINT package_files_pkey PRIMARY KEY (game_type, rules_version, path);
ALTER TABLE ONLY public.package_types
    ADD CONSTRAINT package_types_pkey PRIMARY KEY (game_type);
ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_creation_key_key UNIQUE (creation_key);
ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_pkey PRIMARY KEY (game_type, rules_version);
ALTER TABLE ONLY public.packed_logs
    ADD CONSTRAINT packed_logs_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.packing_ranges
    ADD CONSTRAINT packing_ranges_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.period_records
    ADD CONSTRAINT period_records_pkey PRIMARY KEY (player_id, game_type, period, starts);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE public.players
    ADD CONSTRAINT players_role_check CHECK ((role = ANY (ARRAY['player'::text, 'admin'::text, 'bot'::text, 'key'::text]))) NOT VALID;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.positions
    ADD CONSTRAINT positions_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.presence_leases
    ADD CONSTRAINT presence_leases_pkey PRIMARY KEY (node);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (game_id, node, player_id);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_endpoint_key UNIQUE (endpoint);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (notice_id, subscription_id);
ALTER TABLE ONLY public.record_changes
    ADD CONSTRAINT record_changes_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (player_id, game_type);
ALTER TABLE ONLY public.relay_secret
    ADD CONSTRAINT relay_secret_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.rematch_requests
    ADD CONSTRAINT rematch_requests_pkey PRIMARY KEY (game_id, player_id, key);
ALTER TABLE ONLY public.report_filings
    ADD CONSTRAINT report_filings_pkey PRIMARY KEY (report_id, reporter_id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.saved_data
    ADD CONSTRAINT saved_data_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.service_keys
    ADD CONSTRAINT service_keys_creation_key_key UNIQUE (creation_key);
ALTER TABLE ONLY public.service_keys
    ADD CONSTRAINT service_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.service_keys
    ADD CONSTRAINT service_keys_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_creation_key_key UNIQUE (creation_key);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.webhook_outbox
    ADD CONSTRAINT webhook_backlog_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.webhook_kinds
    ADD CONSTRAINT webhook_kinds_pkey PRIMARY KEY (kind);
ALTER TABLE ONLY public.webhook_outbox
    ADD CONSTRAINT webhook_outbox_pkey PRIMARY KEY (id);
CREATE INDEX audit_admin_id ON public.audit USING btree (admin_id);
CREATE INDEX audit_renames ON public.audit USING btree (target) WHERE (action = 'rename'::text);
CREATE INDEX chat_messages_by_player ON public.chat_messages USING btree (player_id, game_id);
CREATE INDEX chat_messages_by_room ON public.chat_messages USING btree (game_id, room, id);
CREATE INDEX contacts_listed ON public.contacts USING btree (player_id, blocked, seq);
CREATE INDEX contacts_of_others ON public.contacts USING btree (other_id);
CREATE INDEX daily_levels_open ON public.daily_levels USING btree (day) WHERE (NOT closed);
CREATE INDEX daily_table ON public.daily_attempts USING btree (day, status, moves, millis, player_id);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player_id);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX games_by_lobby ON public.games USING btree (lobby, seq);
CREATE INDEX games_by_type ON public.games USING btree (game_type, seq);
CREATE UNIQUE INDEX games_creation_key ON public.games USING btree (creation_key) WHERE (creation_key IS NOT NULL);
CREATE INDEX games_newest ON public.games USING btree (seq);
CREATE INDEX games_of_one ON public.games USING btree (seq) WHERE (solo OR (max_players <= 1));
CREATE INDEX games_offered_to ON public.games USING gin (kept_for) WITH (fastupdate=off) WHERE ((status = 'waiting'::text) AND (kept_for IS NOT NULL));
CREATE INDEX games_status_at ON public.games USING btree (status_at);
CREATE INDEX games_unfinished ON public.games USING btree (seq) WHERE (status <> 'finished'::text);
CREATE INDEX games_unstarted ON public.games USING btree (seq) WHERE (started_at IS NULL);
CREATE INDEX match_games_uncounted ON public.match_games USING btree (tournament_id) WHERE (NOT counted);
CREATE INDEX matches_open ON public.matches USING btree (tournament_id) WHERE (outcome IS NULL);
CREATE INDEX notices_by_id ON public.notices USING btree (id);
CREATE INDEX past_records_replaced_at ON public.past_records USING btree (replaced_at);
CREATE INDEX period_records_ranking ON public.period_records USING btree (game_type, period, starts, ((- wins)), losses, player_id) WHERE (NOT of_guest);
CREATE INDEX players_changed_at ON public.players USING btree (changed_at) WHERE (changed_at IS NOT NULL);
CREATE UNIQUE INDEX players_external_id ON public.players USING btree (external_id, external_issuer) WHERE (external_id IS NOT NULL);
CREATE UNIQUE INDEX players_name_key ON public.players USING btree (name_key) WHERE (name_key IS NOT NULL);
CREATE INDEX players_name_skeletons ON public.players USING gin (name_skeletons) WITH (fastupdate=off) WHERE (name_skeletons IS NOT NULL);
CREATE INDEX positions_wake_at ON public.positions USING btree (wake_at);
CREATE INDEX push_subscriptions_by_player ON public.push_subscriptions USING btree (player_id);
CREATE INDEX push_subscriptions_by_token ON public.push_subscriptions USING btree (token_hash);
CREATE INDEX record_changes_rated ON public.record_changes USING btree (player_id, seq) WHERE (rating_after IS NOT NULL);
CREATE INDEX records_ranking ON public.records USING btree (game_type, public.rank_group(rating, deviation), ((- rating)), ((- wins)), losses, player_id) WHERE (NOT of_guest);
CREATE INDEX report_filings_by_reporter ON public.report_filings USING btree (reporter_id);
CREATE INDEX reports_by_game ON public.reports USING btree (game_id) WHERE (game_id IS NOT NULL);
CREATE INDEX reports_by_player ON public.reports USING btree (player_id, seq);
CREATE UNIQUE INDEX reports_merge ON public.reports USING btree (player_id, reason, topic) WHERE (resolution IS NULL);
CREATE INDEX reports_open ON public.reports USING btree (seq) WHERE (resolution IS NULL);
CREATE INDEX seats_by_player ON public.seats USING btree (player_id, game_seq);
CREATE INDEX seats_undecided ON public.seats USING btree (player_id) WHERE undecided;
CREATE INDEX tickets_waiting ON public.tickets USING btree (seq) WHERE (pairing IS NULL);
CREATE INDEX tokens_expires_at ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX tournaments_by_organiser ON public.tournaments USING btree (organiser_id);
CREATE INDEX tournaments_finished_at ON public.tournaments USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE INDEX tournaments_wake_at ON public.tournaments USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX webhook_outbox_game_id ON public.webhook_outbox USING btree (game_id);
CREATE INDEX webhook_outbox_next_attempt_at ON public.webhook_outbox USING btree (next_attempt_at);
CREATE TRIGGER copy_of_guest AFTER UPDATE OF of_guest ON public.records FOR EACH ROW WHEN ((old.of_guest AND (NOT new.of_guest))) EXECUTE FUNCTION public.copy_of_guest();
CREATE TRIGGER keep_past_record BEFORE INSERT OR UPDATE ON public.records FOR EACH ROW EXECUTE FUNCTION public.keep_past_record();
CREATE TRIGGER mark_guests_record AFTER INSERT ON public.records FOR EACH ROW EXECUTE FUNCTION public.mark_guests_record();
CREATE TRIGGER unmark_members_records AFTER UPDATE OF name_key, external_id, external_anonymous ON public.players FOR EACH ROW WHEN (public.is_member(new.name_key, new.external_id, new.external_anonymous)) EXECUTE FUNCTION public.unmark_members_records();
ALTER TABLE ONLY public.annulments
    ADD CONSTRAINT annulments_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_admin_id_fkey FOREIGN KEY (admin_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chat_messages
    ADD CONSTRAINT chat_messages_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chat_messages
    ADD CONSTRAINT chat_messages_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_other_id_fkey FOREIGN KEY (other_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_day_fkey FOREIGN KEY (day) REFERENCES public.daily_levels(day);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.match_games
    ADD CONSTRAINT match_games_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pace_checks
    ADD CONSTRAINT pace_checks_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.package_files
    ADD CONSTRAINT package_files_game_type_rules_version_fkey FOREIGN KEY (game_type, rules_version) REFERENCES public.packages(game_type, rules_version);
ALTER TABLE ONLY public.package_files
    ADD CONSTRAINT package_files_hash_fkey FOREIGN KEY (hash) REFERENCES public.package_contents(hash);
ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_game_type_fkey FOREIGN KEY (game_type) REFERENCES public.package_types(game_type);
ALTER TABLE ONLY public.packed_logs
    ADD CONSTRAINT packed_logs_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.period_records
    ADD CONSTRAINT period_records_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.record_changes
    ADD CONSTRAINT record_changes_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rematch_requests
    ADD CONSTRAINT rematch_requests_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_filings
    ADD CONSTRAINT report_filings_report_id_fkey FOREIGN KEY (report_id) REFERENCES public.reports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_filings
    ADD CONSTRAINT report_filings_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saved_data
    ADD CONSTRAINT saved_data_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.service_keys
    ADD CONSTRAINT service_keys_id_fkey FOREIGN KEY (id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_organiser_id_fkey FOREIGN KEY (organiser_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.webhook_outbox
    ADD CONSTRAINT webhook_backlog_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.webhook_outbox
    ADD CONSTRAINT webhook_outbox_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
