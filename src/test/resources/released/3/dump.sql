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
CREATE FUNCTION public.lock_late(ids text[], server_started bigint, latest bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    locked integer;
begin
    perform from positions where game_id = any(ids) for no key update skip locked;
    get diagnostics locked = row_count;
    if locked < cardinality(ids) or to_millis(pg_postmaster_start_time()) <> server_started or now() > from_millis(latest) then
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
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 16:35:50.861436+00', 'ZibMlJe2dk8hCo', 'create_key', '1taO9i21AcbvDE', 'A back end');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 16:35:50.922952+00', '1taO9i21AcbvDE', 'issue_token', 'ERmmpeYZTuFr4T', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 16:35:50.942785+00', '1taO9i21AcbvDE', 'issue_token', 'O3uPs9BjDgyq1K', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (4, '2027-01-02 16:35:50.961802+00', '1taO9i21AcbvDE', 'issue_token', 'r3HTEj2VX3rNCT', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (5, '2027-01-02 16:35:51.757436+00', 'ZibMlJe2dk8hCo', 'publish_package', 'nim', '1');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (6, '2027-01-02 16:35:52.573325+00', 'ZibMlJe2dk8hCo', 'publish_package', 'nim', '2');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (7, '2027-01-02 16:35:52.646529+00', '1taO9i21AcbvDE', 'create_tournament', 'RAp3hQzW84RkSC', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (8, '2027-01-02 16:35:52.74962+00', '1taO9i21AcbvDE', 'start_tournament', 'RAp3hQzW84RkSC', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (9, '2027-01-02 16:35:52.976593+00', '1taO9i21AcbvDE', 'create_tournament', 'FHybGdZ2j1dMG4', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (10, '2027-01-02 16:35:53.060859+00', '1taO9i21AcbvDE', 'start_tournament', 'FHybGdZ2j1dMG4', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (11, '2027-01-02 16:35:53.283591+00', '1taO9i21AcbvDE', 'correct_result', 'FHybGdZ2j1dMG4', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (12, '2027-01-02 16:35:53.994685+00', 'ZibMlJe2dk8hCo', 'create_key', 'Ktbnmk1RN85Uxc', 'A back end');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (13, '2027-01-02 16:35:54.018093+00', 'Ktbnmk1RN85Uxc', 'issue_token', 'ithMiqvnyxMFGO', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (14, '2027-01-02 16:35:54.039054+00', 'Ktbnmk1RN85Uxc', 'issue_token', '9NSeXCtuyPX5tu', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (15, '2027-01-02 16:35:54.056951+00', 'Ktbnmk1RN85Uxc', 'issue_token', 'vcKLVJ6yBhcDVl', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (16, '2027-01-02 16:35:54.075152+00', 'Ktbnmk1RN85Uxc', 'issue_token', 'cog9OXugNZnQML', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (17, '2027-01-02 16:35:54.618141+00', 'Ktbnmk1RN85Uxc', 'arrange_game', 'PDSygYDyIrcUNa', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (18, '2027-01-02 16:35:54.803743+00', 'Ktbnmk1RN85Uxc', 'create_tournament', 'UPtfPRgY6A2IKw', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (19, '2027-01-02 16:35:54.841655+00', 'Ktbnmk1RN85Uxc', 'start_tournament', 'UPtfPRgY6A2IKw', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (20, '2027-01-02 16:35:54.97125+00', 'Ktbnmk1RN85Uxc', 'create_tournament', 'TFjxgSoeYd4eOq', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (21, '2027-01-02 16:35:55.029463+00', 'Ktbnmk1RN85Uxc', 'start_tournament', 'TFjxgSoeYd4eOq', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (22, '2027-01-02 16:35:55.171734+00', 'ZibMlJe2dk8hCo', 'block_word', NULL, 'toast');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (23, '2027-01-02 16:35:55.228493+00', 'ZibMlJe2dk8hCo', 'rename_level', '2', 'Kahve');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (24, '2027-01-02 16:35:55.584181+00', 'ZibMlJe2dk8hCo', 'import_levels', NULL, 'new levels: 1');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (25, '2027-01-02 16:35:56.712151+00', 'ZibMlJe2dk8hCo', 'force_close', '0Q93X0x8rTra4q', 'A ruling');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (26, '2027-01-02 16:36:05.208004+00', 'ZibMlJe2dk8hCo', 'ban', 'gK7vdBVO4kq8gx', NULL);
INSERT INTO public.blocked_words OVERRIDING SYSTEM VALUE VALUES ('7SxYGQYqW2pQC9', 1, 'toast', false);
INSERT INTO public.chat_messages OVERRIDING SYSTEM VALUE VALUES ('7kz9Y2dK5DH4MK', 1, 'ERmmpeYZTuFr4T', 'players', 'İyi oyunlar', NULL, '2027-01-02 16:35:52.597516+00', NULL, NULL);
INSERT INTO public.contacts VALUES ('ERmmpeYZTuFr4T', 'O3uPs9BjDgyq1K', false, 1);
INSERT INTO public.contacts VALUES ('O3uPs9BjDgyq1K', 'ERmmpeYZTuFr4T', false, 2);
INSERT INTO public.contacts VALUES ('ERmmpeYZTuFr4T', 'r3HTEj2VX3rNCT', true, 3);
INSERT INTO public.daily_attempts VALUES ('ERmmpeYZTuFr4T', '2027-01-02', 'QdJj9HXQrDHVA6', 'unsolved', NULL, NULL);
INSERT INTO public.daily_levels VALUES ('2027-01-02', '{"course":{"puzzle":{"capacities":[5,4,5,4,5,5,5],"target":5,"start":"fabae|dba|ebae|adae|dfea|febea||"},"solution":"02503552435303353125022114"},"host":{"board":"fabae|dba|ebae|adae|dfea|febea||","best":25,"moves":0}}', false);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('RAp3hQzW84RkSC', 'ERmmpeYZTuFr4T', 1, 1, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('RAp3hQzW84RkSC', 'O3uPs9BjDgyq1K', 2, 2, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('RAp3hQzW84RkSC', 'r3HTEj2VX3rNCT', 3, 3, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('FHybGdZ2j1dMG4', '2DTON1knCoTkot', 4, 1, NULL, false, '{"points":0,"wins":0,"streak":0,"games":1,"balance":1,"lastOpponent":"KYemqPgN9WA4z5","freeAt":1798907753227,"rematchAt":1798907753227}', NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('FHybGdZ2j1dMG4', 'KYemqPgN9WA4z5', 5, 2, NULL, false, '{"points":2,"wins":1,"streak":1,"games":1,"balance":-1,"lastOpponent":"2DTON1knCoTkot","freeAt":1798907753227,"rematchAt":1798907753227}', NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('UPtfPRgY6A2IKw', 'ithMiqvnyxMFGO', 6, 1, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('UPtfPRgY6A2IKw', '9NSeXCtuyPX5tu', 7, 2, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('TFjxgSoeYd4eOq', 'vcKLVJ6yBhcDVl', 10, 1, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('TFjxgSoeYd4eOq', 'ithMiqvnyxMFGO', 8, 2, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('TFjxgSoeYd4eOq', '9NSeXCtuyPX5tu', 9, 3, NULL, false, NULL, NULL, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('TFjxgSoeYd4eOq', 'cog9OXugNZnQML', 11, 4, NULL, false, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('adyJbzEzgGVDYF', 1, '2027-01-02 16:35:52.143+00', 'created', 'waiting', 'host', 'ERmmpeYZTuFr4T', NULL, NULL, '{"board":{"board":{"stones":1,"last":null},"players":2,"at":1798907752096},"players":2,"turn":"host","began":0,"out":[],"teams":[],"phase":null}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('adyJbzEzgGVDYF', 2, '2027-01-02 16:35:52.256+00', 'started', 'active', 'guest', 'r3HTEj2VX3rNCT', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('adyJbzEzgGVDYF', 3, '2027-01-02 16:35:52.301+00', 'move', 'finishing', 'host', 'ERmmpeYZTuFr4T', '{"take":1}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"last_stone"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('adyJbzEzgGVDYF', 4, '2027-01-02 16:35:52.316+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('7kz9Y2dK5DH4MK', 1, '2027-01-02 16:35:52.391+00', 'created', 'waiting', 'host', 'ERmmpeYZTuFr4T', NULL, NULL, '{"board":{"board":{"stones":7,"last":null},"players":2,"at":1798907752389},"players":2,"turn":"host","began":0,"out":[],"teams":[],"phase":null}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('7kz9Y2dK5DH4MK', 2, '2027-01-02 16:35:52.413+00', 'started', 'active', 'guest', 'O3uPs9BjDgyq1K', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('7kz9Y2dK5DH4MK', 3, '2027-01-02 16:35:52.427+00', 'move', 'active', 'host', 'ERmmpeYZTuFr4T', '{"take":3}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('lUXPGq2vN5Ajox', 1, '2027-01-02 16:35:52.799+00', 'created', 'waiting', 'host', 'ERmmpeYZTuFr4T', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('lUXPGq2vN5Ajox', 2, '2027-01-02 16:35:52.799+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('lUXPGq2vN5Ajox', 3, '2027-01-02 16:35:52.856+00', 'move', 'finishing', 'host', 'ERmmpeYZTuFr4T', '{"from":0,"to":1}', '{"merges":[4]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('lUXPGq2vN5Ajox', 4, '2027-01-02 16:35:52.869+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GVI9PTbRpb2ZHs', 1, '2027-01-02 16:35:53.131+00', 'created', 'waiting', 'host', '2DTON1knCoTkot', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GVI9PTbRpb2ZHs', 2, '2027-01-02 16:35:53.131+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GVI9PTbRpb2ZHs', 3, '2027-01-02 16:35:53.21+00', 'move', 'finishing', 'host', '2DTON1knCoTkot', '{"from":0,"to":1}', '{"merges":[4]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GVI9PTbRpb2ZHs', 4, '2027-01-02 16:35:53.219+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QdJj9HXQrDHVA6', 1, '2027-01-02 16:35:53.538+00', 'created', 'waiting', 'host', 'ERmmpeYZTuFr4T', NULL, NULL, '{"course":{"puzzle":{"capacities":[5,4,5,4,5,5,5],"target":5,"start":"fabae|dba|ebae|adae|dfea|febea||"},"solution":"02503552435303353125022114"},"host":{"board":"fabae|dba|ebae|adae|dfea|febea||","best":25,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QdJj9HXQrDHVA6', 2, '2027-01-02 16:35:53.538+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QdJj9HXQrDHVA6', 3, '2027-01-02 16:35:53.604+00', 'resigned', 'finishing', 'host', 'ERmmpeYZTuFr4T', NULL, NULL, NULL, '{"result":{"outcome":"loss","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QdJj9HXQrDHVA6', 4, '2027-01-02 16:35:53.611+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('oRfGZ7kGzWkNRf', 1, '2027-01-02 16:35:53.777+00', 'created', 'waiting', 'host', 'O3uPs9BjDgyq1K', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GNnuu4VaAHEozz', 1, '2027-01-02 16:35:54.091+00', 'created', 'waiting', 'host', 'ithMiqvnyxMFGO', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GNnuu4VaAHEozz', 2, '2027-01-02 16:35:54.11+00', 'joined', 'waiting', 'guest', '9NSeXCtuyPX5tu', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GNnuu4VaAHEozz', 3, '2027-01-02 16:35:54.126+00', 'joined', 'waiting', 'seat3', 'ithMiqvnyxMFGO', NULL, NULL, NULL, '{"bot":"easy"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GyxstzRQby2jiY', 1, '2027-01-02 16:35:54.142+00', 'created', 'waiting', 'host', 'ithMiqvnyxMFGO', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GyxstzRQby2jiY', 2, '2027-01-02 16:35:54.156+00', 'joined', 'waiting', 'guest', '9NSeXCtuyPX5tu', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GyxstzRQby2jiY', 3, '2027-01-02 16:35:54.172+00', 'joined', 'waiting', 'seat3', 'vcKLVJ6yBhcDVl', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GyxstzRQby2jiY', 4, '2027-01-02 16:35:54.172+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GyxstzRQby2jiY', 5, '2027-01-02 16:35:54.183+00', 'move', 'active', 'seat3', 'vcKLVJ6yBhcDVl', '{"from":2,"to":3}', '{"merges":[]}', NULL, NULL, 'there', -4683729876740300473, 11, 3600000, '2027-01-02 16:35:54.172+00', 7, '{0,0,1}');
INSERT INTO public.events VALUES ('GyxstzRQby2jiY', 6, '2027-01-02 16:35:54.196+00', 'resigned', 'active', 'guest', '9NSeXCtuyPX5tu', NULL, NULL, NULL, '{"out":"guest"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('w4OwcCW4ZtcZOH', 1, '2027-01-02 16:35:54.688+00', 'created', 'waiting', 'host', 'vcKLVJ6yBhcDVl', NULL, NULL, '{"course":{"puzzle":{"capacities":[5,3,5,5],"target":4,"start":"cacab|bca|abca||"},"solution":"12021201020101"},"host":{"board":"cacab|bca|abca||","best":12,"moves":0},"guest":{"board":"cacab|bca|abca||","best":12,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('w4OwcCW4ZtcZOH', 2, '2027-01-02 16:35:54.688+00', 'started', 'active', 'guest', 'cog9OXugNZnQML', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('w4OwcCW4ZtcZOH', 3, '2027-01-02 16:35:54.725+00', 'resigned', 'finishing', 'guest', 'cog9OXugNZnQML', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('w4OwcCW4ZtcZOH', 4, '2027-01-02 16:35:54.731+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KWaPZeFy8fkTLJ', 1, '2027-01-02 16:35:54.86+00', 'created', 'waiting', 'host', 'ithMiqvnyxMFGO', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KWaPZeFy8fkTLJ', 2, '2027-01-02 16:35:54.86+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KWaPZeFy8fkTLJ', 3, '2027-01-02 16:35:54.907+00', 'move', 'finishing', 'host', 'ithMiqvnyxMFGO', '{"from":0,"to":1}', '{"merges":[4]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KWaPZeFy8fkTLJ', 4, '2027-01-02 16:35:54.913+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('njduo832eNn7p3', 1, '2027-01-02 16:35:55.061+00', 'created', 'waiting', 'host', 'vcKLVJ6yBhcDVl', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('njduo832eNn7p3', 2, '2027-01-02 16:35:55.061+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 1, '2027-01-02 16:35:55.715+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 2, '2027-01-02 16:35:55.728+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 10, '2027-01-02 16:35:55.791+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 1, '2027-01-02 16:35:54.338+00', 'created', 'waiting', 'host', 'ithMiqvnyxMFGO', NULL, NULL, '{"board":{"stock":[{"rank":13,"suit":"diamonds"},{"rank":9,"suit":"hearts"},{"rank":1,"suit":"diamonds"},{"rank":5,"suit":"diamonds"},{"rank":5,"suit":"clubs"},{"rank":11,"suit":"clubs"},{"rank":13,"suit":"clubs"},{"rank":13,"suit":"hearts"},{"rank":3,"suit":"hearts"},{"rank":2,"suit":"clubs"},{"rank":2,"suit":"diamonds"},{"rank":3,"suit":"diamonds"},{"rank":8,"suit":"clubs"},{"rank":4,"suit":"clubs"},{"rank":12,"suit":"hearts"},{"rank":4,"suit":"diamonds"},{"rank":9,"suit":"clubs"},{"rank":11,"suit":"hearts"},{"rank":7,"suit":"spades"},{"rank":4,"suit":"hearts"},{"rank":11,"suit":"spades"},{"rank":9,"suit":"diamonds"},{"rank":3,"suit":"clubs"},{"rank":1,"suit":"hearts"},{"rank":1,"suit":"clubs"},{"rank":2,"suit":"hearts"},{"rank":7,"suit":"hearts"},{"rank":11,"suit":"diamonds"},{"rank":9,"suit":"spades"},{"rank":6,"suit":"clubs"},{"rank":6,"suit":"hearts"},{"rank":7,"suit":"clubs"}],"hands":[[{"rank":10,"suit":"clubs"},{"rank":10,"suit":"hearts"},{"rank":5,"suit":"hearts"},{"rank":6,"suit":"diamonds"}],[{"rank":8,"suit":"hearts"},{"rank":13,"suit":"spades"},{"rank":1,"suit":"spades"},{"rank":4,"suit":"spades"}],[{"rank":8,"suit":"spades"},{"rank":12,"suit":"spades"},{"rank":5,"suit":"spades"},{"rank":12,"suit":"clubs"}],[{"rank":10,"suit":"spades"},{"rank":6,"suit":"spades"},{"rank":12,"suit":"diamonds"},{"rank":2,"suit":"spades"}]],"pile":{"faceDown":3,"cards":[{"rank":3,"suit":"spades"}]},"faceDown":[{"rank":8,"suit":"diamonds"},{"rank":7,"suit":"diamonds"},{"rank":10,"suit":"diamonds"}],"sides":[{"cards":[],"pistis":[]},{"cards":[],"pistis":[]}],"firstTaker":null,"lastTaker":null,"last":null},"players":4,"turn":"host","began":0,"out":[],"teams":[1,2,1,2],"phase":null}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 2, '2027-01-02 16:35:54.366+00', 'joined', 'waiting', 'guest', '9NSeXCtuyPX5tu', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 3, '2027-01-02 16:35:54.378+00', 'joined', 'waiting', 'seat3', 'vcKLVJ6yBhcDVl', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 4, '2027-01-02 16:35:54.392+00', 'joined', 'waiting', 'seat4', 'cog9OXugNZnQML', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 5, '2027-01-02 16:35:54.392+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120,"teams":[1,2,1,2]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 6, '2027-01-02 16:35:54.43+00', 'move', 'active', 'host', 'ithMiqvnyxMFGO', '{"rank":10,"suit":"clubs"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 7, '2027-01-02 16:35:54.463+00', 'move', 'active', 'guest', '9NSeXCtuyPX5tu', '{"rank":8,"suit":"hearts"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 8, '2027-01-02 16:35:54.489+00', 'move', 'active', 'seat3', 'vcKLVJ6yBhcDVl', '{"rank":8,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 9, '2027-01-02 16:35:54.519+00', 'move', 'active', 'seat4', 'cog9OXugNZnQML', '{"rank":10,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 10, '2027-01-02 16:35:54.556+00', 'move', 'active', 'host', 'ithMiqvnyxMFGO', '{"rank":10,"suit":"hearts"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hyw4CguS8Oboq2', 11, '2027-01-02 16:35:54.586+00', 'move', 'active', 'guest', '9NSeXCtuyPX5tu', '{"rank":13,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('PDSygYDyIrcUNa', 1, '2027-01-02 16:35:54.618+00', 'created', 'waiting', 'host', 'ithMiqvnyxMFGO', NULL, NULL, '{"course":{"puzzle":{"capacities":[3,5,4,4],"target":3,"start":"ca|cacab|cbab||"},"solution":"131020101210"},"host":{"board":"ca|cacab|cbab||","best":11,"moves":0},"guest":{"board":"ca|cacab|cbab||","best":11,"moves":0}}', '{"millis":25919999976}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('g9MsrsAXqMZVcz', 1, '2027-01-02 16:35:55.067+00', 'created', 'waiting', 'host', 'cog9OXugNZnQML', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('g9MsrsAXqMZVcz', 2, '2027-01-02 16:35:55.067+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('XPaVD8YopArQOS', 1, '2027-01-02 16:35:55.635+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('98F6G0maCNBLkG', 1, '2027-01-02 16:35:55.65+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('98F6G0maCNBLkG', 2, '2027-01-02 16:35:55.665+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('98F6G0maCNBLkG', 3, '2027-01-02 16:35:55.69+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981, 25, 3600025, '2027-01-02 16:35:55.69+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('98F6G0maCNBLkG', 4, '2027-01-02 16:35:55.706+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160, 41, 3602016, '2027-01-02 16:35:55.706+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('NNDkBFOmKYERQh', 1, '2027-01-02 16:35:55.909+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QlkBHaccguTX24', 1, '2027-01-02 16:35:55.924+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QlkBHaccguTX24', 2, '2027-01-02 16:35:55.933+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QlkBHaccguTX24', 3, '2027-01-02 16:35:55.954+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453, 21, 3600000, '2027-01-02 16:35:55.933+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('QlkBHaccguTX24', 4, '2027-01-02 16:35:55.962+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717, 29, 3600000, '2027-01-02 16:35:55.933+00', 3, '{2,0}');
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 1, '2027-01-02 16:35:55.971+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 2, '2027-01-02 16:35:55.981+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 3, '2027-01-02 16:35:56+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453, 19, 3600000, '2027-01-02 16:35:55.981+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 4, '2027-01-02 16:35:56.007+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717, 26, 3600000, '2027-01-02 16:35:55.981+00', 3, '{2,0}');
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 5, '2027-01-02 16:35:56.012+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863, 31, 3600000, '2027-01-02 16:35:55.981+00', 3, '{3,0}');
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 6, '2027-01-02 16:35:56.018+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717, 37, 3600000, '2027-01-02 16:35:55.981+00', 3, '{4,0}');
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 3, '2027-01-02 16:35:55.745+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981, 17, 3600017, '2027-01-02 16:35:55.745+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 4, '2027-01-02 16:35:55.753+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160, 25, 3602008, '2027-01-02 16:35:55.753+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 5, '2027-01-02 16:35:55.759+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851, 31, 3602023, '2027-01-02 16:35:55.759+00', 2, '{2,1}');
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 6, '2027-01-02 16:35:55.765+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938, 37, 3604014, '2027-01-02 16:35:55.765+00', 1, '{2,2}');
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 7, '2027-01-02 16:35:55.773+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328, 45, 3604031, '2027-01-02 16:35:55.773+00', 2, '{3,2}');
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 8, '2027-01-02 16:35:55.78+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437, 52, 3606021, '2027-01-02 16:35:55.78+00', 1, '{3,3}');
INSERT INTO public.events VALUES ('zRjkDmtJbwPenR', 9, '2027-01-02 16:35:55.786+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 1, '2027-01-02 16:35:55.811+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 2, '2027-01-02 16:35:55.821+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 3, '2027-01-02 16:35:55.846+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981, 25, 3600025, '2027-01-02 16:35:55.846+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 4, '2027-01-02 16:35:55.853+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160, 32, 3602007, '2027-01-02 16:35:55.853+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 5, '2027-01-02 16:35:55.86+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851, 39, 3602032, '2027-01-02 16:35:55.86+00', 2, '{2,1}');
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 6, '2027-01-02 16:35:55.867+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938, 46, 3604014, '2027-01-02 16:35:55.867+00', 1, '{2,2}');
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 7, '2027-01-02 16:35:55.872+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328, 51, 3604037, '2027-01-02 16:35:55.872+00', 2, '{3,2}');
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 8, '2027-01-02 16:35:55.878+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437, 57, 3606020, '2027-01-02 16:35:55.878+00', 1, '{3,3}');
INSERT INTO public.events VALUES ('83fkP9YzDuJzYt', 9, '2027-01-02 16:35:55.887+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ErT9NPWCZA6VuR', 1, '2027-01-02 16:35:56.048+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ErT9NPWCZA6VuR', 2, '2027-01-02 16:35:56.058+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ErT9NPWCZA6VuR', 3, '2027-01-02 16:35:56.084+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453, 26, 3600000, '2027-01-02 16:35:56.058+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('ErT9NPWCZA6VuR', 4, '2027-01-02 16:35:56.09+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717, 32, 3600000, '2027-01-02 16:35:56.058+00', 3, '{2,0}');
INSERT INTO public.events VALUES ('ErT9NPWCZA6VuR', 5, '2027-01-02 16:35:56.097+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863, 39, 3600000, '2027-01-02 16:35:56.058+00', 3, '{3,0}');
INSERT INTO public.events VALUES ('ErT9NPWCZA6VuR', 6, '2027-01-02 16:35:56.102+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717, 44, 3600000, '2027-01-02 16:35:56.058+00', 3, '{4,0}');
INSERT INTO public.events VALUES ('ErT9NPWCZA6VuR', 7, '2027-01-02 16:35:56.108+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('G18XOfUkCeIZAu', 1, '2027-01-02 16:35:56.138+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('G18XOfUkCeIZAu', 2, '2027-01-02 16:35:56.15+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('G18XOfUkCeIZAu', 3, '2027-01-02 16:35:56.17+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145, 20, 3600000, '2027-01-02 16:35:56.15+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('G18XOfUkCeIZAu', 4, '2027-01-02 16:35:56.181+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643, 31, 3600000, '2027-01-02 16:35:56.15+00', 3, '{1,1}');
INSERT INTO public.events VALUES ('zFzNI9cXC6eoYI', 1, '2027-01-02 16:35:56.19+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zFzNI9cXC6eoYI', 2, '2027-01-02 16:35:56.201+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zFzNI9cXC6eoYI', 3, '2027-01-02 16:35:56.219+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145, 18, 3600000, '2027-01-02 16:35:56.201+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('zFzNI9cXC6eoYI', 4, '2027-01-02 16:35:56.231+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643, 30, 3600000, '2027-01-02 16:35:56.201+00', 3, '{1,1}');
INSERT INTO public.events VALUES ('zFzNI9cXC6eoYI', 5, '2027-01-02 16:35:56.237+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553, 36, 3600000, '2027-01-02 16:35:56.201+00', 1, '{1,2}');
INSERT INTO public.events VALUES ('zFzNI9cXC6eoYI', 6, '2027-01-02 16:35:56.249+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('JpbmB6d1flKNWx', 1, '2027-01-02 16:35:56.272+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('JpbmB6d1flKNWx', 2, '2027-01-02 16:35:56.28+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sWWpmTXLwm4RLA', 4, '2027-01-02 16:36:00.892+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sWWpmTXLwm4RLA', 5, '2027-01-02 16:36:02.974+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 7, '2027-01-02 16:35:56.024+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HNgTnZdc3gx4d1', 1, '2027-01-02 16:35:56.122+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('kTOMfrRyxyZCP9', 1, '2027-01-02 16:35:56.365+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":9},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":5},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":5},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":4},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":5},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":2},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":3},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":2},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":7},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":1},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":4},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":8},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":2},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('kTOMfrRyxyZCP9', 2, '2027-01-02 16:35:56.374+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('kTOMfrRyxyZCP9', 3, '2027-01-02 16:35:56.401+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"place":"keslik-monastery","day":1}', '{"points":5}', NULL, NULL, 'after 2', -1359874383169042396, 27, 600027, '2027-01-02 16:35:56.401+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('kTOMfrRyxyZCP9', 4, '2027-01-02 16:35:56.412+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226, 38, 600038, '2027-01-02 16:35:56.412+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('oWgQmWh3e1VWX1', 1, '2027-01-02 16:35:56.421+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"pool":[{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":8},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":2},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":3},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":4},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":6},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":2},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":5},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":2},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":7},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":8},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":6},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":5},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":7},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":9},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":7}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('oWgQmWh3e1VWX1', 2, '2027-01-02 16:35:56.429+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('oWgQmWh3e1VWX1', 3, '2027-01-02 16:35:56.444+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"place":"selime-monastery","day":1}', '{"points":3}', NULL, NULL, 'after 2', -7177448197363556641, 15, 600015, '2027-01-02 16:35:56.444+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('oWgQmWh3e1VWX1', 4, '2027-01-02 16:35:56.45+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226, 21, 600021, '2027-01-02 16:35:56.45+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('oWgQmWh3e1VWX1', 5, '2027-01-02 16:35:56.455+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"place":"tokali-church","day":1}', '{"points":2}', NULL, NULL, 'after 4', 3685472064770826117, 26, 600026, '2027-01-02 16:35:56.45+00', 1, '{2,1}');
INSERT INTO public.events VALUES ('oWgQmWh3e1VWX1', 6, '2027-01-02 16:35:56.461+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sbAkkMwiCOwZ2K', 1, '2027-01-02 16:35:56.578+00', 'created', 'waiting', 'host', 'pMaqJzG921VAty', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sbAkkMwiCOwZ2K', 2, '2027-01-02 16:35:56.578+00', 'started', 'active', 'guest', 'tQmqfJcKK6Nf7O', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sbAkkMwiCOwZ2K', 3, '2027-01-02 16:35:56.62+00', 'draw', 'active', 'guest', 'tQmqfJcKK6Nf7O', NULL, NULL, NULL, '{"action":"offer"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sbAkkMwiCOwZ2K', 4, '2027-01-02 16:35:56.632+00', 'draw', 'active', 'host', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"action":"reject"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sbAkkMwiCOwZ2K', 5, '2027-01-02 16:35:56.641+00', 'resigned', 'finishing', 'host', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('8d5gLcKppCmBlk', 1, '2027-01-02 16:35:56.666+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('8d5gLcKppCmBlk', 2, '2027-01-02 16:35:56.676+00', 'closed', 'finished', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"void","reason":"cancelled"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('0Q93X0x8rTra4q', 1, '2027-01-02 16:35:56.688+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('0Q93X0x8rTra4q', 2, '2027-01-02 16:35:56.697+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('0Q93X0x8rTra4q', 3, '2027-01-02 16:35:56.711+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"admin_closed"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sWWpmTXLwm4RLA', 1, '2027-01-02 16:35:56.778+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":7},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":4},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":5},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":8},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":7},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":1},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":5},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":1},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":1},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":2},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":1},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":7},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":5},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":9},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":6},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":9},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":5},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":4},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":1},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":3},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":4},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":4},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":7},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":9},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":1}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sWWpmTXLwm4RLA', 2, '2027-01-02 16:35:56.785+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sWWpmTXLwm4RLA', 3, '2027-01-02 16:35:58.802+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('AiyveOsu1QYiRf', 8, '2027-01-02 16:35:56.03+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('zFzNI9cXC6eoYI', 7, '2027-01-02 16:35:56.254+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('oWgQmWh3e1VWX1', 7, '2027-01-02 16:35:56.466+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sbAkkMwiCOwZ2K', 6, '2027-01-02 16:35:56.645+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('0Q93X0x8rTra4q', 4, '2027-01-02 16:35:56.714+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SqOao0uhL3S68F', 4, '2027-01-02 16:35:56.742+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('gFMPZecdFNJaBC', 4, '2027-01-02 16:35:56.769+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sWWpmTXLwm4RLA', 7, '2027-01-02 16:36:05.058+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Xox2ZmI42Edd1B', 4, '2027-01-02 16:36:05.172+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('JpbmB6d1flKNWx', 3, '2027-01-02 16:35:56.302+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145, 22, 3600000, '2027-01-02 16:35:56.28+00', 3, '{1,0}');
INSERT INTO public.events VALUES ('JpbmB6d1flKNWx', 4, '2027-01-02 16:35:56.309+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643, 29, 3600000, '2027-01-02 16:35:56.28+00', 3, '{1,1}');
INSERT INTO public.events VALUES ('JpbmB6d1flKNWx', 5, '2027-01-02 16:35:56.317+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553, 37, 3600000, '2027-01-02 16:35:56.28+00', 1, '{1,2}');
INSERT INTO public.events VALUES ('JpbmB6d1flKNWx', 6, '2027-01-02 16:35:56.323+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('vMG0LLoXcWCv1G', 1, '2027-01-02 16:35:56.344+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":7},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":8},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":6},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":8},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":4},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":4},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":7},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":9},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":7},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":1},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":9},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":4},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":6},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":2},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":2},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":9},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":5},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":5}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('OKaekqQi5FeDOC', 1, '2027-01-02 16:35:56.482+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":8},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":7},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":6},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":6},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":5},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":8},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":6},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":5},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":2},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":4},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":2},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":3},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":2},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":8},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":8}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('OKaekqQi5FeDOC', 2, '2027-01-02 16:35:56.491+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('OKaekqQi5FeDOC', 3, '2027-01-02 16:35:56.517+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"place":"selime-monastery","day":1}', '{"points":8}', NULL, NULL, 'after 2', -7177448197363556641, 26, 600026, '2027-01-02 16:35:56.517+00', 2, '{1,0}');
INSERT INTO public.events VALUES ('OKaekqQi5FeDOC', 4, '2027-01-02 16:35:56.524+00', 'move', 'active', 'guest', 'pMaqJzG921VAty', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226, 33, 600033, '2027-01-02 16:35:56.524+00', 1, '{1,1}');
INSERT INTO public.events VALUES ('OKaekqQi5FeDOC', 5, '2027-01-02 16:35:56.529+00', 'move', 'active', 'host', 'tQmqfJcKK6Nf7O', '{"place":"ortahisar-castle","day":1}', '{"points":6}', NULL, NULL, 'after 4', -5296840218821778906, 38, 600038, '2027-01-02 16:35:56.524+00', 1, '{2,1}');
INSERT INTO public.events VALUES ('OKaekqQi5FeDOC', 6, '2027-01-02 16:35:56.535+00', 'move', 'finishing', 'host', 'tQmqfJcKK6Nf7O', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SqOao0uhL3S68F', 1, '2027-01-02 16:35:56.727+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"course":{"puzzle":{"capacities":[3,5,3,4,5,4],"target":5,"start":"da|daca|d|dca|acdac||"},"solution":"304341010241124214"},"host":{"board":"da|daca|d|dca|acdac||","best":15,"moves":0}}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SqOao0uhL3S68F', 2, '2027-01-02 16:35:56.727+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('SqOao0uhL3S68F', 3, '2027-01-02 16:35:56.738+00', 'resigned', 'finishing', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, NULL, '{"result":{"outcome":"loss","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('gFMPZecdFNJaBC', 1, '2027-01-02 16:35:56.753+00', 'created', 'waiting', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('gFMPZecdFNJaBC', 2, '2027-01-02 16:35:56.753+00', 'started', 'active', 'guest', 'bot-medium', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('gFMPZecdFNJaBC', 3, '2027-01-02 16:35:56.764+00', 'resigned', 'finishing', 'host', 'tQmqfJcKK6Nf7O', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"resigned"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('sWWpmTXLwm4RLA', 6, '2027-01-02 16:36:05.051+00', 'timeout', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"draw","reason":"scored"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Xox2ZmI42Edd1B', 1, '2027-01-02 16:36:05.098+00', 'created', 'waiting', 'host', 'S3MWI2AXNzbHG7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Xox2ZmI42Edd1B', 2, '2027-01-02 16:36:05.11+00', 'started', 'active', 'guest', 'pMaqJzG921VAty', NULL, NULL, NULL, '{"outage":4120}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Xox2ZmI42Edd1B', 3, '2027-01-02 16:36:05.167+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"forfeited"}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (17, 16);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (18, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (19, 1);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', -1932688410, 'hakem', '2027-01-02 16:35:45.995334', 34, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'nodes', 'SQL', 'V2__nodes.sql', 1001261448, 'hakem', '2027-01-02 16:35:46.069859', 3, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'names ranks and level numbers', 'SQL', 'V3__names_ranks_and_level_numbers.sql', 1717647800, 'hakem', '2027-01-02 16:35:46.080147', 9, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'tickets and rematches', 'SQL', 'V4__tickets_and_rematches.sql', -1519210563, 'hakem', '2027-01-02 16:35:46.096939', 4, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'slow solo games', 'SQL', 'V5__slow_solo_games.sql', 1765010876, 'hakem', '2027-01-02 16:35:46.106805', 2, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'seats', 'SQL', 'V6__seats.sql', -316788357, 'hakem', '2027-01-02 16:35:46.113831', 11, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'webhook kinds', 'SQL', 'V7__webhook_kinds.sql', 1979269057, 'hakem', '2027-01-02 16:35:46.133233', 3, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'service keys', 'SQL', 'V8__service_keys.sql', -1969674828, 'hakem', '2027-01-02 16:35:46.140844', 3, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'anonymous outside accounts', 'SQL', 'V9__anonymous_outside_accounts.sql', 1410707290, 'hakem', '2027-01-02 16:35:46.151142', 2, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'arranged games', 'SQL', 'V10__arranged_games.sql', -1155642141, 'hakem', '2027-01-02 16:35:46.156943', 11, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'level edits', 'SQL', 'V11__level_edits.sql', -947088364, 'hakem', '2027-01-02 16:35:46.173307', 2, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'fair play', 'SQL', 'V12__fair_play.sql', -1464175864, 'hakem', '2027-01-02 16:35:46.178612', 16, true);
INSERT INTO public.flyway_schema_history VALUES (13, '14', 'tournaments', 'SQL', 'V14__tournaments.sql', 223821760, 'hakem', '2027-01-02 16:35:46.201313', 12, true);
INSERT INTO public.flyway_schema_history VALUES (14, '15', 'packed logs', 'SQL', 'V15__packed_logs.sql', -967153794, 'hakem', '2027-01-02 16:35:46.221511', 6, true);
INSERT INTO public.flyway_schema_history VALUES (15, '16', 'alterable heartbeat', 'SQL', 'V16__alterable_heartbeat.sql', -1868225093, 'hakem', '2027-01-02 16:35:46.23191', 1, true);
INSERT INTO public.flyway_schema_history VALUES (16, '17', 'relay secret and webhook kinds', 'SQL', 'V17__relay_secret_and_webhook_kinds.sql', 1277762085, 'hakem', '2027-01-02 16:35:46.23825', 3, true);
INSERT INTO public.flyway_schema_history VALUES (17, '18', 'tickets are never held', 'SQL', 'V18__tickets_are_never_held.sql', 280167348, 'hakem', '2027-01-02 16:35:46.245694', 1, true);
INSERT INTO public.flyway_schema_history VALUES (18, '19', 'leaderboards', 'SQL', 'V19__leaderboards.sql', 333297167, 'hakem', '2027-01-02 16:35:46.250623', 7, true);
INSERT INTO public.flyway_schema_history VALUES (19, '20', 'outside accounts', 'SQL', 'V20__outside_accounts.sql', -1606662905, 'hakem', '2027-01-02 16:35:46.26347', 4, true);
INSERT INTO public.flyway_schema_history VALUES (20, '21', 'blocked words as written', 'SQL', 'V21__blocked_words_as_written.sql', -1293971873, 'hakem', '2027-01-02 16:35:46.272566', 1, true);
INSERT INTO public.flyway_schema_history VALUES (21, '23', 'disqualified entrants', 'SQL', 'V23__disqualified_entrants.sql', 355851581, 'hakem', '2027-01-02 16:35:46.277852', 2, true);
INSERT INTO public.flyway_schema_history VALUES (22, '25', 'missed turns and freed seats', 'SQL', 'V25__missed_turns_and_freed_seats.sql', -1093773340, 'hakem', '2027-01-02 16:35:46.283986', 1, true);
INSERT INTO public.flyway_schema_history VALUES (23, '27', 'rare games', 'SQL', 'V27__rare_games.sql', 2090041249, 'hakem', '2027-01-02 16:35:46.28871', 2, true);
INSERT INTO public.flyway_schema_history VALUES (24, '29', 'records of release 1', 'SQL', 'V29__records_of_release_1.sql', -697160555, 'hakem', '2027-01-02 16:35:46.294561', 4, true);
INSERT INTO public.flyway_schema_history VALUES (25, '30', 'one table of seats', 'SQL', 'V30__one_table_of_seats.sql', -1079446158, 'hakem', '2027-01-02 16:35:46.303229', 12, true);
INSERT INTO public.flyway_schema_history VALUES (26, '31', 'name skeletons', 'JDBC', 'db.migration.V31__name_skeletons', NULL, 'hakem', '2027-01-02 16:35:46.322948', 59, true);
INSERT INTO public.flyway_schema_history VALUES (27, '32', 'compulsory games', 'SQL', 'V32__compulsory_games.sql', 1965406741, 'hakem', '2027-01-02 16:35:46.386509', 2, true);
INSERT INTO public.flyway_schema_history VALUES (28, '33', 'packages', 'SQL', 'V33__packages.sql', -1712394343, 'hakem', '2027-01-02 16:35:46.392275', 5, true);
INSERT INTO public.flyway_schema_history VALUES (29, '34', 'tournaments keep their rules', 'SQL', 'V34__tournaments_keep_their_rules.sql', 714985016, 'hakem', '2027-01-02 16:35:46.402485', 1, true);
INSERT INTO public.flyway_schema_history VALUES (30, '35', 'periods and saved data', 'SQL', 'V35__periods_and_saved_data.sql', 237647534, 'hakem', '2027-01-02 16:35:46.407172', 6, true);
INSERT INTO public.flyway_schema_history VALUES (31, '36', 'tables arenas and corrections', 'SQL', 'V36__tables_arenas_and_corrections.sql', 156786718, 'hakem', '2027-01-02 16:35:46.418415', 7, true);
INSERT INTO public.flyway_schema_history VALUES (32, '40', 'notices', 'SQL', 'V40__notices.sql', -1305831665, 'hakem', '2027-01-02 16:35:46.430962', 4, true);
INSERT INTO public.flyway_schema_history VALUES (33, '41', 'web push', 'SQL', 'V41__web_push.sql', 462397423, 'hakem', '2027-01-02 16:35:46.43966', 7, true);
INSERT INTO public.flyway_schema_history VALUES (34, '42', 'friends and blocks', 'SQL', 'V42__friends_and_blocks.sql', 114849723, 'hakem', '2027-01-02 16:35:46.451744', 4, true);
INSERT INTO public.flyway_schema_history VALUES (35, '43', 'chat', 'SQL', 'V43__chat.sql', 27648422, 'hakem', '2027-01-02 16:35:46.459636', 4, true);
INSERT INTO public.flyway_schema_history VALUES (36, '45', 'daily puzzle', 'SQL', 'V45__daily_puzzle.sql', -1758552631, 'hakem', '2027-01-02 16:35:46.467548', 4, true);
INSERT INTO public.flyway_schema_history VALUES (37, '46', 'moves that only append', 'SQL', 'V46__moves_that_only_append.sql', 730015217, 'hakem', '2027-01-02 16:35:46.475672', 3, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('adyJbzEzgGVDYF', 1, 'nim', 1, 'Z7XHJAnZrwjSmyEjRQVj5XyaacFZ8vlg', 'main', NULL, false, NULL, NULL, false, '{"stones":1,"turnSeconds":30}', NULL, NULL, 'finished', 'win', 'host', 'last_stone', '2027-01-02 16:35:52.143+00', '2027-01-02 16:35:52.256+00', '2027-01-02 16:35:52.316+00', '2027-01-02 16:35:52.326242+00', 4, '{"board":{"board":{"stones":0,"last":"host"},"players":2,"at":1798907752301},"players":2,"turn":null,"began":45,"out":[],"teams":[],"phase":null}', 45, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('7kz9Y2dK5DH4MK', 2, 'nim', 1, 'dl6KPC8tJd2Fq1bAh9Cq0M2pu2RdKUhS', 'main', NULL, false, NULL, NULL, false, '{"turnSeconds":86400}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:35:52.391+00', '2027-01-02 16:35:52.413+00', NULL, '2027-01-02 16:35:52.413352+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('lUXPGq2vN5Ajox', 3, 'number-sort', 1, 'pUl92FjkNRBMISGUTT4NY10KPsmyctQx', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'tournament game lUXPGq2vN5Ajox', 0, 'finished', 'win', 'host', 'solved', '2027-01-02 16:35:52.799+00', '2027-01-02 16:35:52.799+00', '2027-01-02 16:35:52.869+00', '2027-01-02 16:35:52.870515+00', 4, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"|b|c||","best":2,"moves":1},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0}],"solvers":["host"],"out":[],"firstSolveAt":57}}', 57, 4120, 3, 3, NULL, NULL, NULL, NULL, true, '1taO9i21AcbvDE', '2027-01-02 16:35:52.749+00', 'RAp3hQzW84RkSC', '1taO9i21AcbvDE', false, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('GVI9PTbRpb2ZHs', 4, 'number-sort', 1, 'CUTx2wUvq31YCcUEzgbrHzaUMD6xMyHa', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'tournament game GVI9PTbRpb2ZHs', 0, 'finished', 'win', 'host', 'solved', '2027-01-02 16:35:53.131+00', '2027-01-02 16:35:53.131+00', '2027-01-02 16:35:53.219+00', '2027-01-02 16:35:53.219231+00', 4, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"|b|c||","best":2,"moves":1},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 79, 4120, 2, 2, NULL, NULL, NULL, NULL, true, '1taO9i21AcbvDE', '2027-01-02 16:35:53.06+00', 'FHybGdZ2j1dMG4', '1taO9i21AcbvDE', false, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('QdJj9HXQrDHVA6', 5, 'number-sort', 1, 'eNoHIFmx6JURLWWHxxLflyWc0poL0M1V', 'main', 'GKviDLNSCsauRp', false, NULL, NULL, true, '{"difficulty":"hard","levelId":null,"level":null,"timeLimitSeconds":26646,"blind":true,"graceSeconds":30,"daily":"2027-01-02"}', 'daily 2027-01-02 ERmmpeYZTuFr4T', 0, 'finished', 'loss', NULL, 'resigned', '2027-01-02 16:35:53.538+00', '2027-01-02 16:35:53.538+00', '2027-01-02 16:35:53.611+00', '2027-01-02 16:35:53.612197+00', 4, '{"course":{"puzzle":{"capacities":[5,4,5,4,5,5,5],"target":5,"start":"fabae|dba|ebae|adae|dfea|febea||"},"solution":"02503552435303353125022114"},"host":{"board":"fabae|dba|ebae|adae|dfea|febea||","best":25,"moves":0}}', 66, 4120, 1, 1, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('oRfGZ7kGzWkNRf', 6, 'number-sort', 1, '1WO5gDLJoeNsSUvi6rtVmSdkzby6iakp', 'main', '9PrW8spp3snmJZ', false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":false,"graceSeconds":0}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:35:53.777+00', NULL, NULL, '2027-01-02 16:35:53.777951+00', NULL, NULL, NULL, NULL, 2, 2, '{ERmmpeYZTuFr4T}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('GNnuu4VaAHEozz', 7, 'number-sort', 1, '9YuzfLVZt2BFIlP8WB4YYLSmjy56QxYC', 'room', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":300,"blind":false,"graceSeconds":30}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:35:54.091+00', NULL, NULL, '2027-01-02 16:35:54.127178+00', NULL, NULL, NULL, NULL, 2, 4, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('GyxstzRQby2jiY', 8, 'number-sort', 1, 'yH8flABQ8isYWJQcCAWBNsxfyWZLX2F4', 'race', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":false,"graceSeconds":0}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:35:54.142+00', '2027-01-02 16:35:54.172+00', NULL, '2027-01-02 16:35:54.172576+00', NULL, NULL, NULL, NULL, 2, 3, NULL, NULL, NULL, '{1}', false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('rMvNSuPjbsj9ba', 9, 'number-sort', 1, 'u6pnAevI9HqWxCkkt4Dr1QXAwEZqyGj6', 'packed', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":300,"blind":false,"graceSeconds":0}', NULL, NULL, 'finished', 'win', 'seat4', 'solved', '2027-01-02 16:35:54.223+00', '2027-01-02 16:35:54.271+00', '2027-01-02 16:35:54.29+00', '2027-01-02 16:35:54.291921+00', 7, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"|b|c||","best":2,"moves":1}],"solvers":["seat4"],"out":[],"firstSolveAt":13}}', 13, 4120, 2, 4, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('hyw4CguS8Oboq2', 10, 'pisti', 1, 'sQPlWGveBrJM9C4Q5DDJwqclVh9X5k3r', 'pisti', NULL, false, NULL, NULL, false, '{"turnSeconds":86400}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:35:54.338+00', '2027-01-02 16:35:54.392+00', NULL, '2027-01-02 16:35:54.392215+00', NULL, NULL, NULL, NULL, 4, 4, NULL, '{1,2,1,2}', NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('PDSygYDyIrcUNa', 11, 'number-sort', 1, 'QhIkIXS0lOhxpbRZ2H17q034zyKdv4tX', 'main', NULL, false, NULL, NULL, false, '{"difficulty":"easy","levelId":null,"level":null,"timeLimitSeconds":300,"blind":false,"graceSeconds":30}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:35:54.618+00', NULL, NULL, '2027-01-02 16:35:54.618141+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'Ktbnmk1RN85Uxc', '2027-10-29 16:35:54.594+00', NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('w4OwcCW4ZtcZOH', 12, 'number-sort', 1, '8x3HF0J5XP5udCI4rgHdkT0KAUvmFZkI', 'AfLX1hW10ijclh', NULL, true, NULL, NULL, false, '{"difficulty":"easy","levelId":null,"level":null,"timeLimitSeconds":300,"blind":true,"graceSeconds":30}', 'pairing C5JME8jpJtpTdz', 0, 'finished', 'win', 'host', 'resigned', '2027-01-02 16:35:54.688+00', '2027-01-02 16:35:54.688+00', '2027-01-02 16:35:54.731+00', '2027-01-02 16:35:54.731619+00', 4, '{"course":{"puzzle":{"capacities":[5,3,5,5],"target":4,"start":"cacab|bca|abca||"},"solution":"12021201020101"},"host":{"board":"cacab|bca|abca||","best":12,"moves":0},"guest":{"board":"cacab|bca|abca||","best":12,"moves":0}}', 37, 4120, 2, 2, '{cog9OXugNZnQML}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('KWaPZeFy8fkTLJ', 13, 'number-sort', 1, '3xVNLUtiQhP0l4dmLHI1SUMttMcQsGcx', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game KWaPZeFy8fkTLJ', 0, 'finished', 'win', 'host', 'solved', '2027-01-02 16:35:54.86+00', '2027-01-02 16:35:54.86+00', '2027-01-02 16:35:54.913+00', '2027-01-02 16:35:54.914373+00', 4, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"|b|c||","best":2,"moves":1},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 47, 4120, 2, 2, NULL, NULL, NULL, NULL, true, 'Ktbnmk1RN85Uxc', '2027-01-02 16:35:54.841+00', 'UPtfPRgY6A2IKw', 'Ktbnmk1RN85Uxc', false, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('njduo832eNn7p3', 14, 'number-sort', 1, 'EntnCe8CCuwLX2HtyFW2lzwFIUUZod4Y', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game njduo832eNn7p3', 0, 'active', NULL, NULL, NULL, '2027-01-02 16:35:55.061+00', '2027-01-02 16:35:55.061+00', NULL, '2027-01-02 16:35:55.061057+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'Ktbnmk1RN85Uxc', '2027-01-02 16:35:55.029+00', 'TFjxgSoeYd4eOq', 'Ktbnmk1RN85Uxc', true, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('g9MsrsAXqMZVcz', 15, 'number-sort', 1, 'cYJIdCTZgGUWEFNAtWoiSfva8wZKejQE', 'main', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game g9MsrsAXqMZVcz', 0, 'active', NULL, NULL, NULL, '2027-01-02 16:35:55.067+00', '2027-01-02 16:35:55.067+00', NULL, '2027-01-02 16:35:55.067271+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'Ktbnmk1RN85Uxc', '2027-01-02 16:35:55.029+00', 'TFjxgSoeYd4eOq', 'Ktbnmk1RN85Uxc', true, NULL, true, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('XPaVD8YopArQOS', 16, 'chess', 1, '22OQinJjGmWjzaNh2ks7NaK4bQEIGhWk', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:35:55.635+00', NULL, NULL, '2027-01-02 16:35:55.63598+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('98F6G0maCNBLkG', 17, 'chess', 1, 'OhNQIFEV3wekTLxl8x45vdBXVFDPSVmo', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:35:55.65+00', '2027-01-02 16:35:55.665+00', NULL, '2027-01-02 16:35:55.665086+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('zRjkDmtJbwPenR', 18, 'chess', 1, 'fZRz9JMA93HbhXIQVHzq1b6zWz5oTtdq', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finished', 'win', 'host', 'checkmate', '2027-01-02 16:35:55.715+00', '2027-01-02 16:35:55.728+00', '2027-01-02 16:35:55.791+00', '2027-01-02 16:35:55.791686+00', 10, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607963,"guest":3605979},"turnBegan":58}', 58, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('83fkP9YzDuJzYt', 19, 'chess', 1, 'e5XOMm3igPgWFnQ6ptZfjY0buVh3Wln1', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finishing', 'win', 'host', 'checkmate', '2027-01-02 16:35:55.811+00', '2027-01-02 16:35:55.821+00', NULL, '2027-01-02 16:35:55.890227+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('NNDkBFOmKYERQh', 20, 'number-sort', 1, 'aQwXKQdcMcWri7NMEQYLhyRIC1ofipZC', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:35:55.909+00', NULL, NULL, '2027-01-02 16:35:55.909306+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('QlkBHaccguTX24', 21, 'number-sort', 1, 'NWpHLhozscH5kxaPyEY2W0oCezGlKsph', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:35:55.924+00', '2027-01-02 16:35:55.933+00', NULL, '2027-01-02 16:35:55.933017+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('AiyveOsu1QYiRf', 22, 'number-sort', 1, 'PmH6OwAyl5eBo2DVM9acIlTSMzS6gj3d', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'finished', 'win', 'host', 'solved', '2027-01-02 16:35:55.971+00', '2027-01-02 16:35:55.981+00', '2027-01-02 16:35:56.03+00', '2027-01-02 16:35:56.030145+00', 8, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', 43, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('ErT9NPWCZA6VuR', 23, 'number-sort', 1, '6jzNYnbfGodN4DqeRBY1jZrbDDpHrtjo', 'terrace', NULL, false, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'finishing', 'win', 'host', 'solved', '2027-01-02 16:35:56.048+00', '2027-01-02 16:35:56.058+00', NULL, '2027-01-02 16:35:56.11061+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('HNgTnZdc3gx4d1', 24, 'score-duel', 1, 'tzVHdTI2V1mzjvB6Xmq4ugDh14TbK8Rg', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:35:56.122+00', NULL, NULL, '2027-01-02 16:35:56.12245+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('G18XOfUkCeIZAu', 25, 'score-duel', 1, 'v9ewODu3mTifk4Amz8OjrclGk8ETfVG0', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:35:56.138+00', '2027-01-02 16:35:56.15+00', NULL, '2027-01-02 16:35:56.150501+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('zFzNI9cXC6eoYI', 26, 'score-duel', 1, 'OUm507aI5OoPpD6SE8Ih90hCgQ4CzTIK', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'finished', 'win', 'host', 'scored', '2027-01-02 16:35:56.19+00', '2027-01-02 16:35:56.201+00', '2027-01-02 16:35:56.254+00', '2027-01-02 16:35:56.254055+00', 7, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}', 48, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('JpbmB6d1flKNWx', 27, 'score-duel', 1, '5BPaOjKWKEA3MnwFyfvxSAVHJhaF4CIJ', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'finishing', 'win', 'host', 'scored', '2027-01-02 16:35:56.272+00', '2027-01-02 16:35:56.28+00', NULL, '2027-01-02 16:35:56.324677+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('vMG0LLoXcWCv1G', 28, 'trip-draft', 2, 'BzCPCMRyuYBIF8Mqk8V9AMfb22liQBF2', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'waiting', NULL, NULL, NULL, '2027-01-02 16:35:56.344+00', NULL, NULL, '2027-01-02 16:35:56.344328+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('kTOMfrRyxyZCP9', 29, 'trip-draft', 2, 'oIvzQKhdfHyiO6a5en5PvMpeFhr3fGkX', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'active', NULL, NULL, NULL, '2027-01-02 16:35:56.365+00', '2027-01-02 16:35:56.374+00', NULL, '2027-01-02 16:35:56.374906+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('oWgQmWh3e1VWX1', 30, 'trip-draft', 2, 'gYK5Kaq7KsSCJt0B20Aa2cmpUItm9Owm', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'finished', 'win', 'host', 'scored', '2027-01-02 16:35:56.421+00', '2027-01-02 16:35:56.429+00', '2027-01-02 16:35:56.466+00', '2027-01-02 16:35:56.466832+00', 7, '{"pool":[{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":8},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":2},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":3},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":4},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":6},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":5},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":2},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":7},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":8},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":6},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":5},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":7},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":9},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":7}],"host":{"trip":{"startPoint":null,"days":[[{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":2}],[]],"maxPerDay":4},"done":true,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true,"missed":null},"first":"host","turn":null,"picks":4,"turnBegan":32}', 32, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('OKaekqQi5FeDOC', 31, 'trip-draft', 2, 'TtrZCxQ9G6uCfYiPNChSxHN7wnwBCvlH', 'terrace', NULL, false, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'finishing', 'win', 'host', 'scored', '2027-01-02 16:35:56.482+00', '2027-01-02 16:35:56.491+00', NULL, '2027-01-02 16:35:56.537506+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('sbAkkMwiCOwZ2K', 32, 'chess', 1, 'ygmpKf9hDGI15z3xkIsH3gROPfHWZ5RC', 'hhQWvplpJ9Ozah', NULL, true, NULL, NULL, false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', 'pairing 3v6WgYyQRDl1YS', 0, 'finished', 'win', 'guest', 'resigned', '2027-01-02 16:35:56.578+00', '2027-01-02 16:35:56.578+00', '2027-01-02 16:35:56.645+00', '2027-01-02 16:35:56.646428+00', 6, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 63, 4120, 2, 2, '{tQmqfJcKK6Nf7O}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('8d5gLcKppCmBlk', 33, 'chess', 1, '6HChYMRYFr22f8OE18Bgi0nM1BsjiXX9', 'hhQWvplpJ9Ozah', NULL, true, NULL, 'sbAkkMwiCOwZ2K', false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', 'rematch of sbAkkMwiCOwZ2K', 0, 'finished', 'void', NULL, 'cancelled', '2027-01-02 16:35:56.666+00', NULL, '2027-01-02 16:35:56.676+00', '2027-01-02 16:35:56.676879+00', 2, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 0, 0, 2, 2, '{pMaqJzG921VAty}', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('0Q93X0x8rTra4q', 34, 'score-duel', 1, 'gxw3oHFZqG1Q9h9bbKvPV9YgtNhe5NLe', 'terrace', NULL, false, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'finished', 'win', 'guest', 'admin_closed', '2027-01-02 16:35:56.688+00', '2027-01-02 16:35:56.697+00', '2027-01-02 16:35:56.714+00', '2027-01-02 16:35:56.714938+00', 4, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', 14, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('SqOao0uhL3S68F', 35, 'number-sort', 1, 'HDjXogwlek8CJ2pJSyGvOE0pV4L8KeRx', 'main', '2pPwHMFwpvkvQS', false, '{"table":4}', NULL, true, '{"difficulty":"medium","levelId":null,"level":null,"timeLimitSeconds":3600,"blind":false,"graceSeconds":30}', NULL, NULL, 'finished', 'loss', NULL, 'resigned', '2027-01-02 16:35:56.727+00', '2027-01-02 16:35:56.727+00', '2027-01-02 16:35:56.742+00', '2027-01-02 16:35:56.74389+00', 4, '{"course":{"puzzle":{"capacities":[3,5,3,4,5,4],"target":5,"start":"da|daca|d|dca|acdac||"},"solution":"304341010241124214"},"host":{"board":"da|daca|d|dca|acdac||","best":15,"moves":0}}', 11, 4120, 1, 1, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('gFMPZecdFNJaBC', 36, 'chess', 1, 'awGJhCnPZlpGuQC5GGvl3C4hlTpVxB1X', 'main', NULL, false, NULL, NULL, false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finished', 'win', 'guest', 'resigned', '2027-01-02 16:35:56.753+00', '2027-01-02 16:35:56.753+00', '2027-01-02 16:35:56.769+00', '2027-01-02 16:35:56.76912+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 11, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('sWWpmTXLwm4RLA', 37, 'trip-draft', 2, 'IwVZV7DKblYQzry9M6MNUw9AR1CcrbXY', 'main', NULL, false, NULL, NULL, false, '{"days":3,"maxPerDay":4,"turnSeconds":2,"firstPick":"host"}', NULL, NULL, 'finished', 'draw', NULL, 'scored', '2027-01-02 16:35:56.778+00', '2027-01-02 16:35:56.785+00', '2027-01-02 16:36:05.058+00', '2027-01-02 16:36:05.05864+00', 7, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":7},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":4},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":5},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":8},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":7},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":1},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":5},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":1},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":1},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":2},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":1},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":7},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":5},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":9},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":6},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":9},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":5},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":4},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":1},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":3},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":4},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":4},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":7},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":9},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":1}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true,"missed":2},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true,"missed":2},"first":"host","turn":null,"picks":4,"turnBegan":8266}', 8266, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('Xox2ZmI42Edd1B', 38, 'chess', 1, 'CSFCejEfHeNUNceRHroNjWmEbcAZLluD', 'terrace', NULL, false, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'finished', 'win', 'guest', 'forfeited', '2027-01-02 16:36:05.098+00', '2027-01-02 16:36:05.11+00', '2027-01-02 16:36:05.172+00', '2027-01-02 16:36:05.17335+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', 57, 4120, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.heartbeat VALUES (true, '2027-01-02 16:36:05.361388+00', 4120, '2027-01-02 16:35:50.28051+00');
INSERT INTO public.level_edits VALUES ('2', 'Kahve', true);
INSERT INTO public.levels OVERRIDING SYSTEM VALUE VALUES ('739a4d6fb9fb19c7447dcfbf', 1000000, 'easy', '{"name":"Five steps","targetPieceCount":1,"tubes":[{"capacity":4,"initialPieces":[8,4,2]},{"capacity":4,"initialPieces":[]},{"capacity":4,"initialPieces":[16,16,16]},{"capacity":3,"initialPieces":[2]}]}', '30202020', true, 67);
INSERT INTO public.match_games VALUES ('lUXPGq2vN5Ajox', 'RAp3hQzW84RkSC', 1, 0, 1, '2027-01-02 16:35:52.749+00', '{"how":"played","ranks":[1,2,2],"teams":[],"absent":[]}', true, true, '{ERmmpeYZTuFr4T,O3uPs9BjDgyq1K,r3HTEj2VX3rNCT}', '{}');
INSERT INTO public.match_games VALUES ('GVI9PTbRpb2ZHs', 'FHybGdZ2j1dMG4', 1, 0, 1, '2027-01-02 16:35:53.06+00', '{"how":"played","ranks":[1,2],"teams":[],"absent":[]}', true, true, '{2DTON1knCoTkot,KYemqPgN9WA4z5}', '{}');
INSERT INTO public.match_games VALUES ('KWaPZeFy8fkTLJ', 'UPtfPRgY6A2IKw', 1, 0, 1, '2027-01-02 16:35:54.841+00', '{"how":"played","ranks":[1,2],"teams":[],"absent":[]}', true, true, '{ithMiqvnyxMFGO,9NSeXCtuyPX5tu}', '{}');
INSERT INTO public.match_games VALUES ('njduo832eNn7p3', 'TFjxgSoeYd4eOq', 1, 0, 1, '2027-01-02 16:35:55.029+00', NULL, false, false, '{vcKLVJ6yBhcDVl,9NSeXCtuyPX5tu}', '{}');
INSERT INTO public.match_games VALUES ('g9MsrsAXqMZVcz', 'TFjxgSoeYd4eOq', 1, 1, 1, '2027-01-02 16:35:55.029+00', NULL, false, false, '{cog9OXugNZnQML,ithMiqvnyxMFGO}', '{}');
INSERT INTO public.matches VALUES ('RAp3hQzW84RkSC', 1, 0, '{"how":"played","ranks":[1,2,2],"teams":[],"absent":[]}', '{ERmmpeYZTuFr4T,O3uPs9BjDgyq1K,r3HTEj2VX3rNCT}', NULL);
INSERT INTO public.matches VALUES ('FHybGdZ2j1dMG4', 1, 0, '{"how":"ruled","ranks":[2,1],"teams":[],"absent":[]}', '{2DTON1knCoTkot,KYemqPgN9WA4z5}', '');
INSERT INTO public.matches VALUES ('UPtfPRgY6A2IKw', 1, 0, '{"how":"played","ranks":[1,2],"teams":[],"absent":[]}', '{ithMiqvnyxMFGO,9NSeXCtuyPX5tu}', NULL);
INSERT INTO public.matches VALUES ('TFjxgSoeYd4eOq', 1, 0, NULL, '{vcKLVJ6yBhcDVl,9NSeXCtuyPX5tu}', NULL);
INSERT INTO public.matches VALUES ('TFjxgSoeYd4eOq', 1, 1, NULL, '{cog9OXugNZnQML,ithMiqvnyxMFGO}', NULL);
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 1, 'started', '2126-12-09 16:35:52.26997+00', false, 'adyJbzEzgGVDYF', 'r3HTEj2VX3rNCT', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('r3HTEj2VX3rNCT', 2, 'started', '2126-12-09 16:35:52.270213+00', false, 'adyJbzEzgGVDYF', 'ERmmpeYZTuFr4T', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 3, 'game_over', '2126-12-09 16:35:52.341398+00', false, 'adyJbzEzgGVDYF', 'r3HTEj2VX3rNCT', '{"version":4,"result":"win","reason":"last_stone"}');
INSERT INTO public.notices VALUES ('r3HTEj2VX3rNCT', 4, 'game_over', '2126-12-09 16:35:52.341499+00', false, 'adyJbzEzgGVDYF', 'ERmmpeYZTuFr4T', '{"version":4,"result":"loss","reason":"last_stone"}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 5, 'started', '2126-12-09 16:35:52.41689+00', false, '7kz9Y2dK5DH4MK', 'O3uPs9BjDgyq1K', '{"version":2,"players":2,"slow":true}');
INSERT INTO public.notices VALUES ('O3uPs9BjDgyq1K', 6, 'started', '2126-12-09 16:35:52.416911+00', false, '7kz9Y2dK5DH4MK', 'ERmmpeYZTuFr4T', '{"version":2,"players":2,"slow":true}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 7, 'your_turn', '2126-12-09 16:35:52.416916+00', false, '7kz9Y2dK5DH4MK', 'O3uPs9BjDgyq1K', '{"version":2,"slow":true}');
INSERT INTO public.notices VALUES ('O3uPs9BjDgyq1K', 8, 'your_turn', '2126-12-09 16:35:52.431467+00', false, '7kz9Y2dK5DH4MK', 'ERmmpeYZTuFr4T', '{"version":3,"slow":true}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 9, 'tournament_round', '2126-12-09 16:35:52.769446+00', false, NULL, NULL, '{"tournamentId":"RAp3hQzW84RkSC","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('O3uPs9BjDgyq1K', 10, 'tournament_round', '2126-12-09 16:35:52.769494+00', false, NULL, NULL, '{"tournamentId":"RAp3hQzW84RkSC","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('r3HTEj2VX3rNCT', 11, 'tournament_round', '2126-12-09 16:35:52.769501+00', false, NULL, NULL, '{"tournamentId":"RAp3hQzW84RkSC","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 12, 'seated', '2126-12-09 16:35:52.811511+00', false, 'lUXPGq2vN5Ajox', 'O3uPs9BjDgyq1K', '{"version":2,"players":3,"slow":false,"arranged":true,"tournamentId":"RAp3hQzW84RkSC"}');
INSERT INTO public.notices VALUES ('O3uPs9BjDgyq1K', 13, 'seated', '2126-12-09 16:35:52.811531+00', false, 'lUXPGq2vN5Ajox', 'ERmmpeYZTuFr4T', '{"version":2,"players":3,"slow":false,"arranged":true,"tournamentId":"RAp3hQzW84RkSC"}');
INSERT INTO public.notices VALUES ('r3HTEj2VX3rNCT', 14, 'seated', '2126-12-09 16:35:52.811536+00', false, 'lUXPGq2vN5Ajox', 'ERmmpeYZTuFr4T', '{"version":2,"players":3,"slow":false,"arranged":true,"tournamentId":"RAp3hQzW84RkSC"}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 15, 'game_over', '2126-12-09 16:35:52.873389+00', false, 'lUXPGq2vN5Ajox', 'O3uPs9BjDgyq1K', '{"version":4,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('O3uPs9BjDgyq1K', 16, 'game_over', '2126-12-09 16:35:52.87341+00', false, 'lUXPGq2vN5Ajox', 'ERmmpeYZTuFr4T', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('r3HTEj2VX3rNCT', 17, 'game_over', '2126-12-09 16:35:52.873415+00', false, 'lUXPGq2vN5Ajox', 'ERmmpeYZTuFr4T', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('2DTON1knCoTkot', 18, 'seated', '2126-12-09 16:35:53.13955+00', false, 'GVI9PTbRpb2ZHs', 'KYemqPgN9WA4z5', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"FHybGdZ2j1dMG4"}');
INSERT INTO public.notices VALUES ('KYemqPgN9WA4z5', 19, 'seated', '2126-12-09 16:35:53.139569+00', false, 'GVI9PTbRpb2ZHs', '2DTON1knCoTkot', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"FHybGdZ2j1dMG4"}');
INSERT INTO public.notices VALUES ('2DTON1knCoTkot', 20, 'game_over', '2126-12-09 16:35:53.221523+00', false, 'GVI9PTbRpb2ZHs', 'KYemqPgN9WA4z5', '{"version":4,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('KYemqPgN9WA4z5', 21, 'game_over', '2126-12-09 16:35:53.221541+00', false, 'GVI9PTbRpb2ZHs', '2DTON1knCoTkot', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('O3uPs9BjDgyq1K', 22, 'friend', '2126-12-09 16:35:53.715152+00', false, NULL, 'ERmmpeYZTuFr4T', '{"mutual":false}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 23, 'friend', '2126-12-09 16:35:53.735801+00', false, NULL, 'O3uPs9BjDgyq1K', '{"mutual":true}');
INSERT INTO public.notices VALUES ('ERmmpeYZTuFr4T', 24, 'challenge', '2126-12-09 16:35:53.790198+00', false, 'oRfGZ7kGzWkNRf', 'O3uPs9BjDgyq1K', '{"version":1}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 25, 'started', '2027-01-02 16:35:54.17641+00', false, 'GyxstzRQby2jiY', '9NSeXCtuyPX5tu', '{"version":4,"players":3,"slow":false}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 26, 'started', '2027-01-02 16:35:54.176434+00', false, 'GyxstzRQby2jiY', 'ithMiqvnyxMFGO', '{"version":4,"players":3,"slow":false}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 27, 'started', '2027-01-02 16:35:54.176439+00', false, 'GyxstzRQby2jiY', 'ithMiqvnyxMFGO', '{"version":4,"players":3,"slow":false}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 28, 'started', '2027-01-02 16:35:54.275766+00', false, 'rMvNSuPjbsj9ba', '9NSeXCtuyPX5tu', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 29, 'started', '2027-01-02 16:35:54.275788+00', false, 'rMvNSuPjbsj9ba', 'ithMiqvnyxMFGO', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 30, 'started', '2027-01-02 16:35:54.275794+00', false, 'rMvNSuPjbsj9ba', 'ithMiqvnyxMFGO', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 31, 'started', '2027-01-02 16:35:54.275797+00', false, 'rMvNSuPjbsj9ba', 'ithMiqvnyxMFGO', '{"version":5,"players":4,"slow":false}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 32, 'game_over', '2027-01-02 16:35:54.294733+00', false, 'rMvNSuPjbsj9ba', '9NSeXCtuyPX5tu', '{"version":7,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 33, 'game_over', '2027-01-02 16:35:54.29476+00', false, 'rMvNSuPjbsj9ba', 'ithMiqvnyxMFGO', '{"version":7,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 34, 'game_over', '2027-01-02 16:35:54.294766+00', false, 'rMvNSuPjbsj9ba', 'ithMiqvnyxMFGO', '{"version":7,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 35, 'game_over', '2027-01-02 16:35:54.29477+00', false, 'rMvNSuPjbsj9ba', 'ithMiqvnyxMFGO', '{"version":7,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 36, 'started', '2027-01-02 16:35:54.396366+00', false, 'hyw4CguS8Oboq2', '9NSeXCtuyPX5tu', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 37, 'started', '2027-01-02 16:35:54.396398+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 38, 'started', '2027-01-02 16:35:54.396405+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 39, 'started', '2027-01-02 16:35:54.396412+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":5,"players":4,"slow":true}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 40, 'your_turn', '2027-01-02 16:35:54.396417+00', false, 'hyw4CguS8Oboq2', '9NSeXCtuyPX5tu', '{"version":5,"slow":true}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 41, 'your_turn', '2027-01-02 16:35:54.437113+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":6,"slow":true}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 42, 'your_turn', '2027-01-02 16:35:54.466217+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":7,"slow":true}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 43, 'your_turn', '2027-01-02 16:35:54.493063+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":8,"slow":true}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 44, 'your_turn', '2027-01-02 16:35:54.522307+00', false, 'hyw4CguS8Oboq2', '9NSeXCtuyPX5tu', '{"version":9,"slow":true}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 45, 'your_turn', '2027-01-02 16:35:54.559826+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":10,"slow":true}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 46, 'your_turn', '2027-01-02 16:35:54.589159+00', false, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO', '{"version":11,"slow":true}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 47, 'seated', '2027-01-02 16:35:54.624238+00', false, 'PDSygYDyIrcUNa', '9NSeXCtuyPX5tu', '{"version":1,"players":2,"arranged":true,"startsAt":"2027-10-29T16:35:54.594Z"}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 48, 'seated', '2027-01-02 16:35:54.624258+00', false, 'PDSygYDyIrcUNa', 'ithMiqvnyxMFGO', '{"version":1,"players":2,"arranged":true,"startsAt":"2027-10-29T16:35:54.594Z"}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 49, 'matched', '2027-01-02 16:35:54.693774+00', false, 'w4OwcCW4ZtcZOH', 'cog9OXugNZnQML', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 50, 'matched', '2027-01-02 16:35:54.693794+00', false, 'w4OwcCW4ZtcZOH', 'vcKLVJ6yBhcDVl', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 51, 'game_over', '2027-01-02 16:35:54.734188+00', false, 'w4OwcCW4ZtcZOH', 'cog9OXugNZnQML', '{"version":4,"result":"win","reason":"resigned"}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 52, 'game_over', '2027-01-02 16:35:54.734209+00', false, 'w4OwcCW4ZtcZOH', 'vcKLVJ6yBhcDVl', '{"version":4,"result":"loss","reason":"resigned"}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 53, 'tournament_round', '2027-01-02 16:35:54.85118+00', false, NULL, NULL, '{"tournamentId":"UPtfPRgY6A2IKw","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 54, 'tournament_round', '2027-01-02 16:35:54.851227+00', false, NULL, NULL, '{"tournamentId":"UPtfPRgY6A2IKw","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 55, 'seated', '2027-01-02 16:35:54.867648+00', false, 'KWaPZeFy8fkTLJ', '9NSeXCtuyPX5tu', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"UPtfPRgY6A2IKw"}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 56, 'seated', '2027-01-02 16:35:54.867901+00', false, 'KWaPZeFy8fkTLJ', 'ithMiqvnyxMFGO', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"UPtfPRgY6A2IKw"}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 63, 'seated', '2027-01-02 16:35:55.066274+00', false, 'njduo832eNn7p3', '9NSeXCtuyPX5tu', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"TFjxgSoeYd4eOq"}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 64, 'seated', '2027-01-02 16:35:55.066294+00', false, 'njduo832eNn7p3', 'vcKLVJ6yBhcDVl', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"TFjxgSoeYd4eOq"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 69, 'started', '2027-01-02 16:35:55.732164+00', false, 'zRjkDmtJbwPenR', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 70, 'started', '2027-01-02 16:35:55.732185+00', false, 'zRjkDmtJbwPenR', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 73, 'started', '2027-01-02 16:35:55.824995+00', false, '83fkP9YzDuJzYt', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 74, 'started', '2027-01-02 16:35:55.825021+00', false, '83fkP9YzDuJzYt', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 81, 'started', '2027-01-02 16:35:56.06138+00', false, 'ErT9NPWCZA6VuR', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 82, 'started', '2027-01-02 16:35:56.061404+00', false, 'ErT9NPWCZA6VuR', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 83, 'started', '2027-01-02 16:35:56.154281+00', false, 'G18XOfUkCeIZAu', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 84, 'started', '2027-01-02 16:35:56.154309+00', false, 'G18XOfUkCeIZAu', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 85, 'started', '2027-01-02 16:35:56.203213+00', false, 'zFzNI9cXC6eoYI', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 86, 'started', '2027-01-02 16:35:56.203234+00', false, 'zFzNI9cXC6eoYI', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 89, 'started', '2027-01-02 16:35:56.282392+00', false, 'JpbmB6d1flKNWx', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 90, 'started', '2027-01-02 16:35:56.28241+00', false, 'JpbmB6d1flKNWx', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 97, 'started', '2027-01-02 16:35:56.494044+00', false, 'OKaekqQi5FeDOC', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 98, 'started', '2027-01-02 16:35:56.494064+00', false, 'OKaekqQi5FeDOC', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 109, 'started', '2027-01-02 16:35:56.757695+00', false, 'gFMPZecdFNJaBC', 'bot-medium', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 57, 'game_over', '2027-01-02 16:35:54.916501+00', false, 'KWaPZeFy8fkTLJ', '9NSeXCtuyPX5tu', '{"version":4,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 58, 'game_over', '2027-01-02 16:35:54.916646+00', false, 'KWaPZeFy8fkTLJ', 'ithMiqvnyxMFGO', '{"version":4,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 71, 'game_over', '2027-01-02 16:35:55.793269+00', false, 'zRjkDmtJbwPenR', 'pMaqJzG921VAty', '{"version":10,"result":"win","reason":"checkmate"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 72, 'game_over', '2027-01-02 16:35:55.793287+00', false, 'zRjkDmtJbwPenR', 'tQmqfJcKK6Nf7O', '{"version":10,"result":"loss","reason":"checkmate"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 79, 'game_over', '2027-01-02 16:35:56.031393+00', false, 'AiyveOsu1QYiRf', 'pMaqJzG921VAty', '{"version":8,"result":"win","reason":"solved"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 80, 'game_over', '2027-01-02 16:35:56.031412+00', false, 'AiyveOsu1QYiRf', 'tQmqfJcKK6Nf7O', '{"version":8,"result":"loss","reason":"solved"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 87, 'game_over', '2027-01-02 16:35:56.255311+00', false, 'zFzNI9cXC6eoYI', 'pMaqJzG921VAty', '{"version":7,"result":"win","reason":"scored"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 88, 'game_over', '2027-01-02 16:35:56.25534+00', false, 'zFzNI9cXC6eoYI', 'tQmqfJcKK6Nf7O', '{"version":7,"result":"loss","reason":"scored"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 95, 'game_over', '2027-01-02 16:35:56.46906+00', false, 'oWgQmWh3e1VWX1', 'pMaqJzG921VAty', '{"version":7,"result":"win","reason":"scored"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 96, 'game_over', '2027-01-02 16:35:56.469078+00', false, 'oWgQmWh3e1VWX1', 'tQmqfJcKK6Nf7O', '{"version":7,"result":"loss","reason":"scored"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 101, 'game_over', '2027-01-02 16:35:56.647733+00', false, 'sbAkkMwiCOwZ2K', 'tQmqfJcKK6Nf7O', '{"version":6,"result":"loss","reason":"resigned"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 102, 'game_over', '2027-01-02 16:35:56.647749+00', false, 'sbAkkMwiCOwZ2K', 'pMaqJzG921VAty', '{"version":6,"result":"win","reason":"resigned"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 107, 'game_over', '2027-01-02 16:35:56.716167+00', false, '0Q93X0x8rTra4q', 'pMaqJzG921VAty', '{"version":4,"result":"loss","reason":"admin_closed"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 108, 'game_over', '2027-01-02 16:35:56.716185+00', false, '0Q93X0x8rTra4q', 'tQmqfJcKK6Nf7O', '{"version":4,"result":"win","reason":"admin_closed"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 110, 'game_over', '2027-01-02 16:35:56.771509+00', false, 'gFMPZecdFNJaBC', 'bot-medium', '{"version":4,"result":"loss","reason":"resigned"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 116, 'game_over', '2027-01-02 16:36:05.061088+00', false, 'sWWpmTXLwm4RLA', 'pMaqJzG921VAty', '{"version":7,"result":"draw","reason":"scored"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 117, 'game_over', '2027-01-02 16:36:05.061114+00', false, 'sWWpmTXLwm4RLA', 'tQmqfJcKK6Nf7O', '{"version":7,"result":"draw","reason":"scored"}');
INSERT INTO public.notices VALUES ('S3MWI2AXNzbHG7', 120, 'game_over', '2027-01-02 16:36:05.177444+00', false, 'Xox2ZmI42Edd1B', 'pMaqJzG921VAty', '{"version":4,"result":"loss","reason":"forfeited"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 121, 'game_over', '2027-01-02 16:36:05.177465+00', false, 'Xox2ZmI42Edd1B', 'S3MWI2AXNzbHG7', '{"version":4,"result":"win","reason":"forfeited"}');
INSERT INTO public.notices VALUES ('vcKLVJ6yBhcDVl', 59, 'tournament_round', '2027-01-02 16:35:55.045034+00', false, NULL, NULL, '{"tournamentId":"TFjxgSoeYd4eOq","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('9NSeXCtuyPX5tu', 60, 'tournament_round', '2027-01-02 16:35:55.045169+00', false, NULL, NULL, '{"tournamentId":"TFjxgSoeYd4eOq","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 61, 'tournament_round', '2027-01-02 16:35:55.045176+00', false, NULL, NULL, '{"tournamentId":"TFjxgSoeYd4eOq","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 62, 'tournament_round', '2027-01-02 16:35:55.045181+00', false, NULL, NULL, '{"tournamentId":"TFjxgSoeYd4eOq","round":1,"bye":false}');
INSERT INTO public.notices VALUES ('cog9OXugNZnQML', 65, 'seated', '2027-01-02 16:35:55.073879+00', false, 'g9MsrsAXqMZVcz', 'ithMiqvnyxMFGO', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"TFjxgSoeYd4eOq"}');
INSERT INTO public.notices VALUES ('ithMiqvnyxMFGO', 66, 'seated', '2027-01-02 16:35:55.073988+00', false, 'g9MsrsAXqMZVcz', 'cog9OXugNZnQML', '{"version":2,"players":2,"slow":false,"arranged":true,"tournamentId":"TFjxgSoeYd4eOq"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 67, 'started', '2027-01-02 16:35:55.668529+00', false, '98F6G0maCNBLkG', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 68, 'started', '2027-01-02 16:35:55.668554+00', false, '98F6G0maCNBLkG', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 75, 'started', '2027-01-02 16:35:55.936907+00', false, 'QlkBHaccguTX24', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 76, 'started', '2027-01-02 16:35:55.936954+00', false, 'QlkBHaccguTX24', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 77, 'started', '2027-01-02 16:35:55.984677+00', false, 'AiyveOsu1QYiRf', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 78, 'started', '2027-01-02 16:35:55.984711+00', false, 'AiyveOsu1QYiRf', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 91, 'started', '2027-01-02 16:35:56.378059+00', false, 'kTOMfrRyxyZCP9', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 92, 'started', '2027-01-02 16:35:56.378122+00', false, 'kTOMfrRyxyZCP9', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 93, 'started', '2027-01-02 16:35:56.43106+00', false, 'oWgQmWh3e1VWX1', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 94, 'started', '2027-01-02 16:35:56.43108+00', false, 'oWgQmWh3e1VWX1', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 99, 'matched', '2027-01-02 16:35:56.584023+00', false, 'sbAkkMwiCOwZ2K', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 100, 'matched', '2027-01-02 16:35:56.584045+00', false, 'sbAkkMwiCOwZ2K', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 103, 'rematch', '2027-01-02 16:35:56.6703+00', false, '8d5gLcKppCmBlk', 'tQmqfJcKK6Nf7O', '{"version":1,"rematchOf":"sbAkkMwiCOwZ2K"}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 104, 'rematch_ended', '2027-01-02 16:35:56.680599+00', false, '8d5gLcKppCmBlk', 'tQmqfJcKK6Nf7O', '{"version":2,"rematchOf":"sbAkkMwiCOwZ2K","reason":"cancelled"}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 105, 'started', '2027-01-02 16:35:56.700399+00', false, '0Q93X0x8rTra4q', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 106, 'started', '2027-01-02 16:35:56.700418+00', false, '0Q93X0x8rTra4q', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 111, 'started', '2027-01-02 16:35:56.787644+00', false, 'sWWpmTXLwm4RLA', 'pMaqJzG921VAty', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 112, 'started', '2027-01-02 16:35:56.78766+00', false, 'sWWpmTXLwm4RLA', 'tQmqfJcKK6Nf7O', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 113, 'your_turn', '2027-01-02 16:36:00.242483+00', false, '98F6G0maCNBLkG', 'pMaqJzG921VAty', '{"version":4,"slow":false}');
INSERT INTO public.notices VALUES ('tQmqfJcKK6Nf7O', 114, 'your_turn', '2027-01-02 16:36:00.242603+00', false, 'kTOMfrRyxyZCP9', 'pMaqJzG921VAty', '{"version":4,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 115, 'your_turn', '2027-01-02 16:36:02.245917+00', false, 'sWWpmTXLwm4RLA', 'tQmqfJcKK6Nf7O', '{"version":4,"slow":false}');
INSERT INTO public.notices VALUES ('pMaqJzG921VAty', 119, 'started', '2027-01-02 16:36:05.113155+00', false, 'Xox2ZmI42Edd1B', 'S3MWI2AXNzbHG7', '{"version":2,"players":2,"slow":false}');
INSERT INTO public.package_contents VALUES ('4e7b369a4d266f5635669156eba285d96b11c4ef6d52758941aee94b89c7e60a', '\x6578706f72742064656661756c74207b2069643a20276e696d272c0a6e616d653a20274e696d272c20706c61796572436f756e74733a205b322c20335d2c0a73657455703a20287b206f7074696f6e73207d29203d3e20287b2073746f6e65733a206f7074696f6e732e73746f6e6573203f3f20372c206c6173743a206e756c6c207d292c0a6c6567616c4d6f7665733a20287b20626f617264207d29203d3e205b312c20322c20335d2e66696c746572282874616b6529203d3e2074616b65203c3d20626f6172642e73746f6e6573292e6d6170282874616b6529203d3e20287b2074616b65207d29292c0a706c61793a20287b20626f6172642c20736561742c206d6f7665207d29203d3e20287b2073746f6e65733a20626f6172642e73746f6e6573202d206d6f76652e74616b652c206c6173743a2073656174207d292c0a656e64696e673a20287b20626f617264207d29203d3e2028626f6172642e73746f6e6573203f206e756c6c203a207b2077696e6e65723a20626f6172642e6c6173742c20726561736f6e3a20276c6173745f73746f6e6527207d292c0a7d3b');
INSERT INTO public.package_contents VALUES ('d43134dbf5023f81293c7aefaac5b87a879d0b9bde31d8bf4b73cb481bffd923', '\x2e73746f6e65207b20636f6c6f723a20677265793b207d');
INSERT INTO public.package_contents VALUES ('c48cefb6d6d24eb3f562814dda44db632c0228e0dc4d315de72b8db634c4d5ce', '\x6578706f72742064656661756c74207b2069643a20276e696d272c0a6e616d653a20274e696d272c20706c61796572436f756e74733a205b322c20335d2c0a73657455703a20287b206f7074696f6e73207d29203d3e20287b2073746f6e65733a206f7074696f6e732e73746f6e6573203f3f20372c206c6173743a206e756c6c207d292c0a6c6567616c4d6f7665733a20287b20626f617264207d29203d3e205b315d2e66696c746572282874616b6529203d3e2074616b65203c3d20626f6172642e73746f6e6573292e6d6170282874616b6529203d3e20287b2074616b65207d29292c0a706c61793a20287b20626f6172642c20736561742c206d6f7665207d29203d3e20287b2073746f6e65733a20626f6172642e73746f6e6573202d206d6f76652e74616b652c206c6173743a2073656174207d292c0a656e64696e673a20287b20626f617264207d29203d3e2028626f6172642e73746f6e6573203f206e756c6c203a207b2077696e6e65723a20626f6172642e6c6173742c20726561736f6e3a20276c6173745f73746f6e6527207d292c0a7d3b');
INSERT INTO public.package_files VALUES ('nim', 1, 'rules.js', '4e7b369a4d266f5635669156eba285d96b11c4ef6d52758941aee94b89c7e60a');
INSERT INTO public.package_files VALUES ('nim', 2, 'board.css', 'd43134dbf5023f81293c7aefaac5b87a879d0b9bde31d8bf4b73cb481bffd923');
INSERT INTO public.package_files VALUES ('nim', 2, 'rules.js', 'c48cefb6d6d24eb3f562814dda44db632c0228e0dc4d315de72b8db634c4d5ce');
INSERT INTO public.package_types VALUES ('nim', 2);
INSERT INTO public.packages VALUES ('nim', 1, '4e7b369a4d266f5635669156eba285d96b11c4ef6d52758941aee94b89c7e60a', '{"id":"nim","name":"Nim","playerCounts":[2,3],"functions":["play","ending","legalMoves","setUp"]}', '{"turnSeconds":30}', '2027-01-02 16:35:51.757436+00', NULL);
INSERT INTO public.packages VALUES ('nim', 2, 'fa5800edca84512a8a06d5a6024807a7d3941378f988cb9c44d8145519b40e1b', '{"id":"nim","name":"Nim","playerCounts":[2,3],"functions":["play","ending","legalMoves","setUp"]}', '{"turnSeconds":30}', '2027-01-02 16:35:52.573325+00', NULL);
INSERT INTO public.packed_logs VALUES ('rMvNSuPjbsj9ba', 7, '{ithMiqvnyxMFGO,9NSeXCtuyPX5tu,vcKLVJ6yBhcDVl,cog9OXugNZnQML}', '\x01789c9452cb6ac33010d4adffa1b30f719d04e25b1fb4d0e6d11208a1250745966d15594af5709a38fe7677a594120a81d402b31a8d46bb3b7b4535239665684bb8e5b240a53216715b4ef8672d775f9387c719eaba0653e5b461386df0c6edf72244946c08856bcce0f4bd1f85b58ab025ba6016a7d71136104384c9811ce8e1805b809470962b09682ff6807fd1abad15d1d90937c26be64f920857aaf66ff4805d38f61f7ace99c83c5d1019d2bcf0e265b45528a766da2bc346397b0c72ae8d9dfba31b40a413a26d51832b2e04076e120f9261efe76bd187e2f2c48250221a4de76c7967ddee6539b00e3ce8ba3f3c03ce25a8a6cfe3c5d370775bd2fb8538c7eb23aa8ad16ce98ae99b7c9d8c032fb80344422daf5980c069288214e06f3fbe86dc7cad28e7929bf2ac568373ad2a680878af701a8752190c41988b558b405533e344300ef4a9aae001bce512da0a7fc9346c833600309126cc47e86d86a175c70420d5df2024db7d030000ffff0203a0010cff01000000ffff7bffb67dd75a13015e61065e06360097fb0502');
INSERT INTO public.packing_ranges VALUES ('backlog', '1970-01-01 00:00:00+00', '', '2027-01-02 16:35:46.224133+00');
INSERT INTO public.packing_ranges VALUES ('recent', '2027-01-02 16:35:46.224133+00', '', '9999-01-01 00:00:00+00');
INSERT INTO public.past_records VALUES ('cog9OXugNZnQML', 'number-sort', 1, 0, 0, 1500, 350, '2027-01-02 16:35:54.296553+00', 952, '2027-01-02 16:35:54.734671+00', 977);
INSERT INTO public.past_records VALUES ('vcKLVJ6yBhcDVl', 'number-sort', 0, 1, 0, 1500, 350, '2027-01-02 16:35:54.296487+00', 952, '2027-01-02 16:35:54.735048+00', 977);
INSERT INTO public.past_records VALUES ('9NSeXCtuyPX5tu', 'number-sort', 0, 1, 0, 1500, 350, '2027-01-02 16:35:54.296542+00', 952, '2027-01-02 16:35:54.917408+00', 992);
INSERT INTO public.past_records VALUES ('ithMiqvnyxMFGO', 'number-sort', 0, 1, 0, 1500, 350, '2027-01-02 16:35:54.296562+00', 952, '2027-01-02 16:35:54.917463+00', 992);
INSERT INTO public.past_records VALUES ('pMaqJzG921VAty', 'chess', 0, 1, 0, 1500, 350, '2027-01-02 16:35:55.794782+00', 1043, '2027-01-02 16:35:56.647984+00', 1142);
INSERT INTO public.past_records VALUES ('tQmqfJcKK6Nf7O', 'chess', 1, 0, 0, 1500, 350, '2027-01-02 16:35:55.794819+00', 1043, '2027-01-02 16:35:56.648023+00', 1142);
INSERT INTO public.past_records VALUES ('pMaqJzG921VAty', 'score-duel', 0, 1, 0, 1500, 350, '2027-01-02 16:35:56.257422+00', 1096, '2027-01-02 16:35:56.716442+00', 1148);
INSERT INTO public.past_records VALUES ('tQmqfJcKK6Nf7O', 'score-duel', 1, 0, 0, 1500, 350, '2027-01-02 16:35:56.257383+00', 1096, '2027-01-02 16:35:56.716486+00', 1148);
INSERT INTO public.past_records VALUES ('pMaqJzG921VAty', 'trip-draft', 0, 1, 0, 1500, 350, '2027-01-02 16:35:56.471122+00', 1121, '2027-01-02 16:36:05.061433+00', 1283);
INSERT INTO public.past_records VALUES ('tQmqfJcKK6Nf7O', 'trip-draft', 1, 0, 0, 1500, 350, '2027-01-02 16:35:56.47117+00', 1121, '2027-01-02 16:36:05.061555+00', 1283);
INSERT INTO public.past_records VALUES ('pMaqJzG921VAty', 'chess', 0, 2, 0, 1337.689106093702, 290.31896371798047, '2027-01-02 16:35:56.648477+00', 1142, '2027-01-02 16:36:05.17795+00', 1290);
INSERT INTO public.period_records VALUES ('ERmmpeYZTuFr4T', 'nim', 'month', '2027-01-01', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('ERmmpeYZTuFr4T', 'nim', 'week', '2026-12-28', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('r3HTEj2VX3rNCT', 'nim', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('r3HTEj2VX3rNCT', 'nim', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('ERmmpeYZTuFr4T', 'number-sort', 'month', '2027-01-01', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('ERmmpeYZTuFr4T', 'number-sort', 'week', '2026-12-28', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('O3uPs9BjDgyq1K', 'number-sort', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('O3uPs9BjDgyq1K', 'number-sort', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('r3HTEj2VX3rNCT', 'number-sort', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('r3HTEj2VX3rNCT', 'number-sort', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('2DTON1knCoTkot', 'number-sort', 'month', '2027-01-01', 1, 0, 0, true);
INSERT INTO public.period_records VALUES ('2DTON1knCoTkot', 'number-sort', 'week', '2026-12-28', 1, 0, 0, true);
INSERT INTO public.period_records VALUES ('KYemqPgN9WA4z5', 'number-sort', 'month', '2027-01-01', 0, 1, 0, true);
INSERT INTO public.period_records VALUES ('KYemqPgN9WA4z5', 'number-sort', 'week', '2026-12-28', 0, 1, 0, true);
INSERT INTO public.period_records VALUES ('cog9OXugNZnQML', 'number-sort', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('cog9OXugNZnQML', 'number-sort', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('vcKLVJ6yBhcDVl', 'number-sort', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('vcKLVJ6yBhcDVl', 'number-sort', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('9NSeXCtuyPX5tu', 'number-sort', 'month', '2027-01-01', 0, 2, 0, false);
INSERT INTO public.period_records VALUES ('9NSeXCtuyPX5tu', 'number-sort', 'week', '2026-12-28', 0, 2, 0, false);
INSERT INTO public.period_records VALUES ('ithMiqvnyxMFGO', 'number-sort', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('ithMiqvnyxMFGO', 'number-sort', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'number-sort', 'month', '2027-01-01', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'number-sort', 'week', '2026-12-28', 0, 1, 0, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'number-sort', 'month', '2027-01-01', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'number-sort', 'week', '2026-12-28', 1, 0, 0, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'chess', 'month', '2027-01-01', 2, 0, 0, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'chess', 'week', '2026-12-28', 2, 0, 0, false);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'score-duel', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'score-duel', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'score-duel', 'month', '2027-01-01', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'score-duel', 'week', '2026-12-28', 1, 1, 0, false);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'trip-draft', 'month', '2027-01-01', 0, 1, 1, false);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'trip-draft', 'week', '2026-12-28', 0, 1, 1, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'trip-draft', 'month', '2027-01-01', 1, 0, 1, false);
INSERT INTO public.period_records VALUES ('tQmqfJcKK6Nf7O', 'trip-draft', 'week', '2026-12-28', 1, 0, 1, false);
INSERT INTO public.period_records VALUES ('S3MWI2AXNzbHG7', 'chess', 'month', '2027-01-01', 0, 1, 0, true);
INSERT INTO public.period_records VALUES ('S3MWI2AXNzbHG7', 'chess', 'week', '2026-12-28', 0, 1, 0, true);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'chess', 'month', '2027-01-01', 1, 2, 0, false);
INSERT INTO public.period_records VALUES ('pMaqJzG921VAty', 'chess', 'week', '2026-12-28', 1, 2, 0, false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-easy', 1, 'Easy Bot', 'easy bot', NULL, 'bot', NULL, NULL, false, '2027-01-02 16:35:46.027426+00', NULL, '{"Easy Bot","easy bot","EASY BOT"}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-medium', 2, 'Medium Bot', 'medium bot', NULL, 'bot', NULL, NULL, false, '2027-01-02 16:35:46.027426+00', NULL, '{"Mediurn Bot","rnediurn bot","MEDlUM BOT"}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-hard', 3, 'Hard Bot', 'hard bot', NULL, 'bot', NULL, NULL, false, '2027-01-02 16:35:46.027426+00', NULL, '{"Hard Bot","hard bot","HARD BOT"}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('ZibMlJe2dk8hCo', 4, 'admin', 'admin', NULL, 'admin', '$argon2id$v=19$m=8,t=1,p=1$y/oauw385+FYeh69cSzmng$uy1YOna84ICp9HEeKASruqsip3QaUdZRegwLZLmuNiU', NULL, false, '2027-01-02 16:35:50.103908+00', NULL, '{adrnin,ADMlN}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('1taO9i21AcbvDE', 5, 'A back end', NULL, NULL, 'key', NULL, NULL, false, '2027-01-02 16:35:50.861436+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('ERmmpeYZTuFr4T', 6, 'Reader 1', NULL, 'reader 1', 'player', NULL, 'reader-1', false, '2027-01-02 16:35:50.917033+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('O3uPs9BjDgyq1K', 7, 'Reader 2', NULL, 'reader 2', 'player', NULL, 'reader-2', false, '2027-01-02 16:35:50.938575+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('r3HTEj2VX3rNCT', 8, 'Reader 3', NULL, 'reader 3', 'player', NULL, 'reader-3', false, '2027-01-02 16:35:50.957874+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('2DTON1knCoTkot', 9, 'P1', NULL, 'p1', 'player', NULL, NULL, false, '2027-01-02 16:35:52.993903+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('KYemqPgN9WA4z5', 10, 'P2', NULL, 'p2', 'player', NULL, NULL, false, '2027-01-02 16:35:53.00692+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('Ktbnmk1RN85Uxc', 11, 'A back end', NULL, NULL, 'key', NULL, NULL, false, '2027-01-02 16:35:53.994685+00', NULL, NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('ithMiqvnyxMFGO', 12, 'Customer 1', NULL, 'customer 1', 'player', NULL, 'customer-1', false, '2027-01-02 16:35:54.013855+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('9NSeXCtuyPX5tu', 13, 'Customer 2', NULL, 'customer 2', 'player', NULL, 'customer-2', false, '2027-01-02 16:35:54.0316+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('vcKLVJ6yBhcDVl', 14, 'Customer 3', NULL, 'customer 3', 'player', NULL, 'customer-3', false, '2027-01-02 16:35:54.053127+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('cog9OXugNZnQML', 15, 'Customer 4', NULL, 'customer 4', 'player', NULL, 'customer-4', false, '2027-01-02 16:35:54.070727+00', NULL, NULL, NULL, '', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('tQmqfJcKK6Nf7O', 16, 'Işıl', 'işil', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$fHkqsif4Dt8NzCZ26HDYiw$v+7EmY+dXgz097ra/JyypGyE/TsBDMxNlMgFK0cMMFE', NULL, false, '2027-01-02 16:35:55.512335+00', '2027-01-02 16:35:55.528432+00', '{lșil,ișil,lȘlL}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('pMaqJzG921VAty', 17, 'Çağrı', 'çağri', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$B3VKqF/XejyvHYd2c1GCRw$I97IUXAP4mjcPXM3quus8vAl2HEpzxaFuD1XfViSf3s', NULL, false, '2027-01-02 16:35:55.549921+00', '2027-01-02 16:35:55.556035+00', '{C̦ağri,c̦ağri,C̦AĞRl}', NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('S3MWI2AXNzbHG7', 18, NULL, NULL, NULL, 'player', NULL, NULL, false, '2027-01-02 16:36:05.084873+00', '2027-01-02 16:36:05.163698+00', NULL, NULL, '', false);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('gK7vdBVO4kq8gx', 19, 'Banned', 'banned', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$n3tGgU2aZXvpf0jP73Y29A$8Qdx89T0OLobTkPbotNdwZolzNLhdX7Z9Nkm3r4jWRI', NULL, true, '2027-01-02 16:36:05.190349+00', '2027-01-02 16:36:05.217431+00', '{Banned,banned,BANNED}', NULL, '', false);
INSERT INTO public.positions VALUES ('7kz9Y2dK5DH4MK', 3, '2027-01-02 16:35:52.427+00', 14, 86400014, 4120, '2027-01-03 16:35:52.413+00', NULL, '{"board":{"board":{"stones":4,"last":"host"},"players":2,"at":1798907752427},"players":2,"turn":"guest","began":14,"out":[],"teams":[],"phase":null}', '{1,0}', NULL, 2, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('oRfGZ7kGzWkNRf', 1, '2027-01-02 16:35:53.777+00', 0, 3153600000000, 0, '2126-12-09 16:35:53.777+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('GNnuu4VaAHEozz', 3, '2027-01-02 16:35:54.126+00', 0, 3153599999965, 0, '2126-12-09 16:35:54.091+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, 1);
INSERT INTO public.positions VALUES ('GyxstzRQby2jiY', 6, '2027-01-02 16:35:54.196+00', 24, 3600000, 4120, '2027-01-02 17:35:54.172+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a||c|","best":3,"moves":1}],"solvers":[],"out":["guest"],"firstSolveAt":null}}', '{0,0,1}', NULL, 5, '2027-01-02 16:35:54.172+00', 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('hyw4CguS8Oboq2', 11, '2027-01-02 16:35:54.586+00', 194, 86400194, 4120, '2027-01-03 16:35:54.392+00', NULL, '{"board":{"stock":[{"rank":13,"suit":"diamonds"},{"rank":9,"suit":"hearts"},{"rank":1,"suit":"diamonds"},{"rank":5,"suit":"diamonds"},{"rank":5,"suit":"clubs"},{"rank":11,"suit":"clubs"},{"rank":13,"suit":"clubs"},{"rank":13,"suit":"hearts"},{"rank":3,"suit":"hearts"},{"rank":2,"suit":"clubs"},{"rank":2,"suit":"diamonds"},{"rank":3,"suit":"diamonds"},{"rank":8,"suit":"clubs"},{"rank":4,"suit":"clubs"},{"rank":12,"suit":"hearts"},{"rank":4,"suit":"diamonds"},{"rank":9,"suit":"clubs"},{"rank":11,"suit":"hearts"},{"rank":7,"suit":"spades"},{"rank":4,"suit":"hearts"},{"rank":11,"suit":"spades"},{"rank":9,"suit":"diamonds"},{"rank":3,"suit":"clubs"},{"rank":1,"suit":"hearts"},{"rank":1,"suit":"clubs"},{"rank":2,"suit":"hearts"},{"rank":7,"suit":"hearts"},{"rank":11,"suit":"diamonds"},{"rank":9,"suit":"spades"},{"rank":6,"suit":"clubs"},{"rank":6,"suit":"hearts"},{"rank":7,"suit":"clubs"}],"hands":[[{"rank":5,"suit":"hearts"},{"rank":6,"suit":"diamonds"}],[{"rank":1,"suit":"spades"},{"rank":4,"suit":"spades"}],[{"rank":12,"suit":"spades"},{"rank":5,"suit":"spades"},{"rank":12,"suit":"clubs"}],[{"rank":6,"suit":"spades"},{"rank":12,"suit":"diamonds"},{"rank":2,"suit":"spades"}]],"pile":{"faceDown":0,"cards":[{"rank":13,"suit":"spades"}]},"faceDown":[{"rank":8,"suit":"diamonds"},{"rank":7,"suit":"diamonds"},{"rank":10,"suit":"diamonds"}],"sides":[{"cards":[{"rank":3,"suit":"spades"},{"rank":10,"suit":"clubs"},{"rank":8,"suit":"hearts"},{"rank":8,"suit":"spades"},{"rank":10,"suit":"spades"},{"rank":10,"suit":"hearts"}],"pistis":[10]},{"cards":[],"pistis":[]}],"firstTaker":"seat3","lastTaker":"host","last":{"seat":"guest","card":{"rank":13,"suit":"spades"},"taker":null,"taken":0,"pisti":0}},"players":4,"turn":"seat3","began":194,"out":[],"teams":[1,2,1,2],"phase":null}', '{2,2,1,1}', NULL, 4, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('PDSygYDyIrcUNa', 1, '2027-01-02 16:35:54.618+00', 0, 25919999976, 0, '2027-10-29 16:35:54.594+00', NULL, '{"course":{"puzzle":{"capacities":[3,5,4,4],"target":3,"start":"ca|cacab|cbab||"},"solution":"131020101210"},"host":{"board":"ca|cacab|cbab||","best":11,"moves":0},"guest":{"board":"ca|cacab|cbab||","best":11,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('g9MsrsAXqMZVcz', 2, '2027-01-02 16:35:55.067+00', 0, 3600000, 4120, '2027-01-02 17:35:55.067+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{0,0}', NULL, 3, '2027-01-02 16:35:55.067+00', 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('XPaVD8YopArQOS', 1, '2027-01-02 16:35:55.635+00', 0, 3153600000000, 0, '2126-12-09 16:35:55.635+00', NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('98F6G0maCNBLkG', 2, '2027-01-02 16:35:55.665+00', 0, 3600000, 4120, '2027-01-02 17:35:55.665+00', NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{0,0}', NULL, 1, '2027-01-02 16:35:55.665+00', 0, NULL, false, '2027-01-02 16:35:55.706+00', 1);
INSERT INTO public.positions VALUES ('njduo832eNn7p3', 2, '2027-01-02 16:35:55.061+00', 0, 3600000, 4120, '2027-01-02 17:35:55.061+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{0,0}', NULL, 3, '2027-01-02 16:35:55.061+00', 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('83fkP9YzDuJzYt', 9, '2027-01-02 16:35:55.887+00', 66, NULL, 4120, '2027-01-02 16:35:55.887+00', NULL, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607954,"guest":3605980},"turnBegan":66}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('ErT9NPWCZA6VuR', 7, '2027-01-02 16:35:56.108+00', 50, NULL, 4120, '2027-01-02 16:35:56.108+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('G18XOfUkCeIZAu', 2, '2027-01-02 16:35:56.15+00', 0, 3600000, 4120, '2027-01-02 17:35:56.15+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{0,0}', NULL, 3, '2027-01-02 16:35:56.15+00', 0, NULL, false, NULL, 1);
INSERT INTO public.positions VALUES ('JpbmB6d1flKNWx', 6, '2027-01-02 16:35:56.323+00', 43, NULL, 4120, '2027-01-02 16:35:56.323+00', NULL, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('NNDkBFOmKYERQh', 1, '2027-01-02 16:35:55.909+00', 0, 3153600000000, 0, '2126-12-09 16:35:55.909+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('QlkBHaccguTX24', 2, '2027-01-02 16:35:55.933+00', 0, 3600000, 4120, '2027-01-02 17:35:55.933+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{0,0}', NULL, 3, '2027-01-02 16:35:55.933+00', 0, NULL, false, NULL, 1);
INSERT INTO public.positions VALUES ('HNgTnZdc3gx4d1', 1, '2027-01-02 16:35:56.122+00', 0, 3153600000000, 0, '2126-12-09 16:35:56.122+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('vMG0LLoXcWCv1G', 1, '2027-01-02 16:35:56.344+00', 0, 3153600000000, 0, '2126-12-09 16:35:56.344+00', NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":2},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":7},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":8},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":6},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":8},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":8},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":4},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":4},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":7},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":9},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":7},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":1},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":9},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":4},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":6},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":2},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":2},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":9},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":5},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":5}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('OKaekqQi5FeDOC', 6, '2027-01-02 16:35:56.535+00', 44, NULL, 4120, '2027-01-02 16:35:56.535+00', NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":8},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":7},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":6},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":6},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":5},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":5},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":2},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":4},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":2},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":3},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":2},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":8},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":8}],"host":{"trip":{"startPoint":null,"days":[[{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":8},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":6}],[]],"maxPerDay":4},"done":true,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true,"missed":null},"first":"host","turn":null,"picks":4,"turnBegan":44}', NULL, NULL, 0, NULL, 0, NULL, false, NULL, NULL);
INSERT INTO public.positions VALUES ('kTOMfrRyxyZCP9', 2, '2027-01-02 16:35:56.374+00', 0, 600000, 4120, '2027-01-02 16:45:56.374+00', NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":9},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":2},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":5},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":5},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":4},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":5},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":2},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":3},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":2},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":7},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":1},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":4},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":8},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":2},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{0,0}', NULL, 1, '2027-01-02 16:35:56.374+00', 0, NULL, false, '2027-01-02 16:35:56.412+00', 1);
INSERT INTO public.push_keys VALUES (true, 'MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE6BMKDNDtRkt0vgUKQTjIErfxsIwsn-sgUqDAcRXi5Rl4vlzQQZ1DFPRzyD7dXa32CbSF9cUj3JReqqkKVIvekg', 'MEECAQAwEwYHKoZIzj0CAQYIKoZIzj0DAQcEJzAlAgEBBCAFcAg6chrDGINZmhGphp1yVQmNktEsDz08azoFFQS0lQ');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (1, 'adyJbzEzgGVDYF', 0, 'ERmmpeYZTuFr4T', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (2, 'adyJbzEzgGVDYF', 1, 'r3HTEj2VX3rNCT', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (3, 'lUXPGq2vN5Ajox', 0, 'ERmmpeYZTuFr4T', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (4, 'lUXPGq2vN5Ajox', 1, 'O3uPs9BjDgyq1K', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (5, 'lUXPGq2vN5Ajox', 2, 'r3HTEj2VX3rNCT', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (6, 'GVI9PTbRpb2ZHs', 0, '2DTON1knCoTkot', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (7, 'GVI9PTbRpb2ZHs', 1, 'KYemqPgN9WA4z5', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (8, 'rMvNSuPjbsj9ba', 0, 'ithMiqvnyxMFGO', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (9, 'rMvNSuPjbsj9ba', 1, '9NSeXCtuyPX5tu', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (10, 'rMvNSuPjbsj9ba', 2, 'vcKLVJ6yBhcDVl', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (11, 'rMvNSuPjbsj9ba', 3, 'cog9OXugNZnQML', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (12, 'w4OwcCW4ZtcZOH', 0, 'vcKLVJ6yBhcDVl', 'win', 1500, 1662.310893906298, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (13, 'w4OwcCW4ZtcZOH', 1, 'cog9OXugNZnQML', 'loss', 1500, 1337.689106093702, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (14, 'KWaPZeFy8fkTLJ', 0, 'ithMiqvnyxMFGO', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (15, 'KWaPZeFy8fkTLJ', 1, '9NSeXCtuyPX5tu', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (16, 'zRjkDmtJbwPenR', 0, 'tQmqfJcKK6Nf7O', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (17, 'zRjkDmtJbwPenR', 1, 'pMaqJzG921VAty', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (18, 'AiyveOsu1QYiRf', 0, 'tQmqfJcKK6Nf7O', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (19, 'AiyveOsu1QYiRf', 1, 'pMaqJzG921VAty', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (20, 'zFzNI9cXC6eoYI', 0, 'tQmqfJcKK6Nf7O', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (21, 'zFzNI9cXC6eoYI', 1, 'pMaqJzG921VAty', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (22, 'oWgQmWh3e1VWX1', 0, 'tQmqfJcKK6Nf7O', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (23, 'oWgQmWh3e1VWX1', 1, 'pMaqJzG921VAty', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (24, 'sbAkkMwiCOwZ2K', 0, 'pMaqJzG921VAty', 'loss', 1500, 1337.689106093702, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (25, 'sbAkkMwiCOwZ2K', 1, 'tQmqfJcKK6Nf7O', 'win', 1500, 1662.310893906298, 350, 0.06, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (26, '0Q93X0x8rTra4q', 0, 'tQmqfJcKK6Nf7O', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (27, '0Q93X0x8rTra4q', 1, 'pMaqJzG921VAty', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (28, 'sWWpmTXLwm4RLA', 0, 'tQmqfJcKK6Nf7O', 'draw', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (29, 'sWWpmTXLwm4RLA', 1, 'pMaqJzG921VAty', 'draw', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (30, 'Xox2ZmI42Edd1B', 0, 'S3MWI2AXNzbHG7', 'loss', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (31, 'Xox2ZmI42Edd1B', 1, 'pMaqJzG921VAty', 'win', NULL, NULL, NULL, NULL, '2027-01-02');
INSERT INTO public.records VALUES ('r3HTEj2VX3rNCT', 'nim', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:52.353373+00', 862, false);
INSERT INTO public.records VALUES ('ERmmpeYZTuFr4T', 'nim', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:52.353446+00', 862, false);
INSERT INTO public.records VALUES ('ERmmpeYZTuFr4T', 'number-sort', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:52.876059+00', 885, false);
INSERT INTO public.records VALUES ('O3uPs9BjDgyq1K', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:52.876107+00', 885, false);
INSERT INTO public.records VALUES ('r3HTEj2VX3rNCT', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:52.87612+00', 885, false);
INSERT INTO public.records VALUES ('2DTON1knCoTkot', 'number-sort', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:53.223122+00', 903, true);
INSERT INTO public.records VALUES ('KYemqPgN9WA4z5', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:53.223145+00', 903, true);
INSERT INTO public.records VALUES ('vcKLVJ6yBhcDVl', 'number-sort', 1, 1, 0, 1662.310893906298, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:35:54.731619+00', '2027-01-02 16:35:54.740111+00', 977, false);
INSERT INTO public.records VALUES ('cog9OXugNZnQML', 'number-sort', 1, 1, 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:35:54.731619+00', '2027-01-02 16:35:54.740178+00', 977, false);
INSERT INTO public.records VALUES ('pMaqJzG921VAty', 'chess', 1, 2, 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:35:56.646428+00', '2027-01-02 16:36:05.178882+00', 1290, false);
INSERT INTO public.records VALUES ('9NSeXCtuyPX5tu', 'number-sort', 0, 2, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:54.918687+00', 992, false);
INSERT INTO public.records VALUES ('ithMiqvnyxMFGO', 'number-sort', 1, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:54.918737+00', 992, false);
INSERT INTO public.records VALUES ('pMaqJzG921VAty', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:56.032682+00', 1070, false);
INSERT INTO public.records VALUES ('tQmqfJcKK6Nf7O', 'number-sort', 1, 0, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:56.032722+00', 1070, false);
INSERT INTO public.records VALUES ('S3MWI2AXNzbHG7', 'chess', 0, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:36:05.178935+00', 1290, true);
INSERT INTO public.records VALUES ('tQmqfJcKK6Nf7O', 'chess', 2, 0, 0, 1662.310893906298, 290.31896371798047, 0.05999967537233814, '2027-01-02 16:35:56.646428+00', '2027-01-02 16:35:56.648516+00', 1142, false);
INSERT INTO public.records VALUES ('tQmqfJcKK6Nf7O', 'score-duel', 1, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:56.717002+00', 1148, false);
INSERT INTO public.records VALUES ('pMaqJzG921VAty', 'score-duel', 1, 1, 0, 1500, 350, 0.06, NULL, '2027-01-02 16:35:56.717042+00', 1148, false);
INSERT INTO public.records VALUES ('pMaqJzG921VAty', 'trip-draft', 0, 1, 1, 1500, 350, 0.06, NULL, '2027-01-02 16:36:05.062138+00', 1283, false);
INSERT INTO public.records VALUES ('tQmqfJcKK6Nf7O', 'trip-draft', 1, 0, 1, 1500, 350, 0.06, NULL, '2027-01-02 16:36:05.062165+00', 1283, false);
INSERT INTO public.report_filings VALUES ('2ZuBdcEZAZUXFc', 'cog9OXugNZnQML', 'Çok hızlı', '2027-01-02 16:35:55.150472+00', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES ('2ZuBdcEZAZUXFc', 1, 'vcKLVJ6yBhcDVl', 'w4OwcCW4ZtcZOH', 'cheating', 'w4OwcCW4ZtcZOH', NULL, '2027-01-02 16:35:55.150472+00', '2126-12-09 16:35:55.164007+00', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES ('4YFJo3Wo8v77gb', 2, 'tQmqfJcKK6Nf7O', 'AiyveOsu1QYiRf', 'cheating', 'AiyveOsu1QYiRf', '{"rule":"too_fast","par":4,"moves":5,"millis":43,"limitMillis":720}', '2027-01-02 16:35:56.241473+00', '2027-01-02 16:35:56.241473+00', NULL, NULL);
INSERT INTO public.saved_data VALUES ('ERmmpeYZTuFr4T', 'progress', '{"hat":"kırmızı","level":7}', 'HsuhZSzWEOnskT', false, '2027-01-02 16:35:53.803501+00');
INSERT INTO public.seats VALUES (1, 0, false, 'adyJbzEzgGVDYF', 'ERmmpeYZTuFr4T');
INSERT INTO public.seats VALUES (1, 1, false, 'adyJbzEzgGVDYF', 'r3HTEj2VX3rNCT');
INSERT INTO public.seats VALUES (2, 0, true, '7kz9Y2dK5DH4MK', 'ERmmpeYZTuFr4T');
INSERT INTO public.seats VALUES (2, 1, true, '7kz9Y2dK5DH4MK', 'O3uPs9BjDgyq1K');
INSERT INTO public.seats VALUES (3, 0, false, 'lUXPGq2vN5Ajox', 'ERmmpeYZTuFr4T');
INSERT INTO public.seats VALUES (3, 1, false, 'lUXPGq2vN5Ajox', 'O3uPs9BjDgyq1K');
INSERT INTO public.seats VALUES (3, 2, false, 'lUXPGq2vN5Ajox', 'r3HTEj2VX3rNCT');
INSERT INTO public.seats VALUES (4, 0, false, 'GVI9PTbRpb2ZHs', '2DTON1knCoTkot');
INSERT INTO public.seats VALUES (4, 1, false, 'GVI9PTbRpb2ZHs', 'KYemqPgN9WA4z5');
INSERT INTO public.seats VALUES (5, 0, false, 'QdJj9HXQrDHVA6', 'ERmmpeYZTuFr4T');
INSERT INTO public.seats VALUES (6, 0, true, 'oRfGZ7kGzWkNRf', 'O3uPs9BjDgyq1K');
INSERT INTO public.seats VALUES (7, 0, true, 'GNnuu4VaAHEozz', 'ithMiqvnyxMFGO');
INSERT INTO public.seats VALUES (7, 1, true, 'GNnuu4VaAHEozz', '9NSeXCtuyPX5tu');
INSERT INTO public.seats VALUES (7, 2, true, 'GNnuu4VaAHEozz', 'bot-easy');
INSERT INTO public.seats VALUES (8, 0, true, 'GyxstzRQby2jiY', 'ithMiqvnyxMFGO');
INSERT INTO public.seats VALUES (8, 1, true, 'GyxstzRQby2jiY', '9NSeXCtuyPX5tu');
INSERT INTO public.seats VALUES (8, 2, true, 'GyxstzRQby2jiY', 'vcKLVJ6yBhcDVl');
INSERT INTO public.seats VALUES (9, 0, false, 'rMvNSuPjbsj9ba', 'ithMiqvnyxMFGO');
INSERT INTO public.seats VALUES (9, 1, false, 'rMvNSuPjbsj9ba', '9NSeXCtuyPX5tu');
INSERT INTO public.seats VALUES (9, 2, false, 'rMvNSuPjbsj9ba', 'vcKLVJ6yBhcDVl');
INSERT INTO public.seats VALUES (9, 3, false, 'rMvNSuPjbsj9ba', 'cog9OXugNZnQML');
INSERT INTO public.seats VALUES (10, 0, true, 'hyw4CguS8Oboq2', 'ithMiqvnyxMFGO');
INSERT INTO public.seats VALUES (10, 1, true, 'hyw4CguS8Oboq2', '9NSeXCtuyPX5tu');
INSERT INTO public.seats VALUES (10, 2, true, 'hyw4CguS8Oboq2', 'vcKLVJ6yBhcDVl');
INSERT INTO public.seats VALUES (10, 3, true, 'hyw4CguS8Oboq2', 'cog9OXugNZnQML');
INSERT INTO public.seats VALUES (11, 0, true, 'PDSygYDyIrcUNa', 'ithMiqvnyxMFGO');
INSERT INTO public.seats VALUES (11, 1, true, 'PDSygYDyIrcUNa', '9NSeXCtuyPX5tu');
INSERT INTO public.seats VALUES (12, 0, false, 'w4OwcCW4ZtcZOH', 'vcKLVJ6yBhcDVl');
INSERT INTO public.seats VALUES (12, 1, false, 'w4OwcCW4ZtcZOH', 'cog9OXugNZnQML');
INSERT INTO public.seats VALUES (13, 0, false, 'KWaPZeFy8fkTLJ', 'ithMiqvnyxMFGO');
INSERT INTO public.seats VALUES (13, 1, false, 'KWaPZeFy8fkTLJ', '9NSeXCtuyPX5tu');
INSERT INTO public.seats VALUES (14, 0, true, 'njduo832eNn7p3', 'vcKLVJ6yBhcDVl');
INSERT INTO public.seats VALUES (14, 1, true, 'njduo832eNn7p3', '9NSeXCtuyPX5tu');
INSERT INTO public.seats VALUES (15, 0, true, 'g9MsrsAXqMZVcz', 'cog9OXugNZnQML');
INSERT INTO public.seats VALUES (15, 1, true, 'g9MsrsAXqMZVcz', 'ithMiqvnyxMFGO');
INSERT INTO public.seats VALUES (16, 0, true, 'XPaVD8YopArQOS', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (17, 0, true, '98F6G0maCNBLkG', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (17, 1, true, '98F6G0maCNBLkG', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (18, 0, false, 'zRjkDmtJbwPenR', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (18, 1, false, 'zRjkDmtJbwPenR', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (19, 0, false, '83fkP9YzDuJzYt', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (19, 1, false, '83fkP9YzDuJzYt', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (20, 0, true, 'NNDkBFOmKYERQh', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (21, 0, true, 'QlkBHaccguTX24', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (21, 1, true, 'QlkBHaccguTX24', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (22, 0, false, 'AiyveOsu1QYiRf', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (22, 1, false, 'AiyveOsu1QYiRf', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (23, 0, false, 'ErT9NPWCZA6VuR', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (23, 1, false, 'ErT9NPWCZA6VuR', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (24, 0, true, 'HNgTnZdc3gx4d1', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (25, 0, true, 'G18XOfUkCeIZAu', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (25, 1, true, 'G18XOfUkCeIZAu', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (26, 0, false, 'zFzNI9cXC6eoYI', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (26, 1, false, 'zFzNI9cXC6eoYI', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (27, 0, false, 'JpbmB6d1flKNWx', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (27, 1, false, 'JpbmB6d1flKNWx', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (28, 0, true, 'vMG0LLoXcWCv1G', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (29, 0, true, 'kTOMfrRyxyZCP9', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (29, 1, true, 'kTOMfrRyxyZCP9', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (30, 0, false, 'oWgQmWh3e1VWX1', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (30, 1, false, 'oWgQmWh3e1VWX1', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (31, 0, false, 'OKaekqQi5FeDOC', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (31, 1, false, 'OKaekqQi5FeDOC', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (32, 0, false, 'sbAkkMwiCOwZ2K', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (32, 1, false, 'sbAkkMwiCOwZ2K', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (33, 0, false, '8d5gLcKppCmBlk', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (34, 0, false, '0Q93X0x8rTra4q', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (34, 1, false, '0Q93X0x8rTra4q', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (35, 0, false, 'SqOao0uhL3S68F', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (36, 0, false, 'gFMPZecdFNJaBC', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (36, 1, false, 'gFMPZecdFNJaBC', 'bot-medium');
INSERT INTO public.seats VALUES (37, 0, false, 'sWWpmTXLwm4RLA', 'tQmqfJcKK6Nf7O');
INSERT INTO public.seats VALUES (37, 1, false, 'sWWpmTXLwm4RLA', 'pMaqJzG921VAty');
INSERT INTO public.seats VALUES (38, 0, false, 'Xox2ZmI42Edd1B', 'S3MWI2AXNzbHG7');
INSERT INTO public.seats VALUES (38, 1, false, 'Xox2ZmI42Edd1B', 'pMaqJzG921VAty');
INSERT INTO public.service_keys OVERRIDING SYSTEM VALUE VALUES ('1taO9i21AcbvDE', 1, NULL);
INSERT INTO public.service_keys OVERRIDING SYSTEM VALUE VALUES ('Ktbnmk1RN85Uxc', 2, NULL);
INSERT INTO public.tokens VALUES ('a272db38bb1bfbb66870b2edafcc18c23fd822e006ee601912d6cf5e28829133', 'ZibMlJe2dk8hCo', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tokens VALUES ('91c529a5572204169f7061db1fee7d63b8f1e09f60d27fdf3d30dfa4175d6309', '1taO9i21AcbvDE', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tokens VALUES ('669486124311966233cdfb6d233e726c0aa51894cc61e8030ab66ad76efe8b40', 'ERmmpeYZTuFr4T', '2126-12-09 16:36:05.978587+00', '1taO9i21AcbvDE');
INSERT INTO public.tokens VALUES ('d5b52181c6f61e64b41150b0776e567750f54c7b2529294fc2779f3133a45571', 'O3uPs9BjDgyq1K', '2126-12-09 16:36:05.978587+00', '1taO9i21AcbvDE');
INSERT INTO public.tokens VALUES ('6eab892eb660bb9f62aee016621d7d02382255ca7452e7f2406efaf2ce01bd91', 'r3HTEj2VX3rNCT', '2126-12-09 16:36:05.978587+00', '1taO9i21AcbvDE');
INSERT INTO public.tokens VALUES ('893bef82335303e039294d943d676e28a17521584f175a66aa3e8d0431db608c', '2DTON1knCoTkot', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tokens VALUES ('781fa36fe76db089b5e672d6db490d3d15fd3213ee2091878ba6f337f9dd8137', 'KYemqPgN9WA4z5', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tokens VALUES ('bc7452d0b73b7f62a3c5cafc4775496b37e43436a54e0c14826c12f73d325c46', 'Ktbnmk1RN85Uxc', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tokens VALUES ('a1be84bab8c879ccdda5e134771a2b8f3c13d620eec822bfeb99cd1aaf1a791d', 'ithMiqvnyxMFGO', '2126-12-09 16:36:05.978587+00', 'Ktbnmk1RN85Uxc');
INSERT INTO public.tokens VALUES ('27671ce730b241f51198838a2948a5c90965de021f2ccb325e9829da5c4deb63', '9NSeXCtuyPX5tu', '2126-12-09 16:36:05.978587+00', 'Ktbnmk1RN85Uxc');
INSERT INTO public.tokens VALUES ('94ef08396f324f23a26f865c8b1e38f9131dd3194731fcaa97fe9046dde66be5', 'vcKLVJ6yBhcDVl', '2126-12-09 16:36:05.978587+00', 'Ktbnmk1RN85Uxc');
INSERT INTO public.tokens VALUES ('d43bb629a49234f2cdb1679e1a0ad57a62089d54cb0d3da08a9b6aa92cdf5d4d', 'cog9OXugNZnQML', '2126-12-09 16:36:05.978587+00', 'Ktbnmk1RN85Uxc');
INSERT INTO public.tokens VALUES ('a39cac7e85e4c165bb5e796c700b9023081c2b04eb7c8830d683d5c6d97c8295', 'tQmqfJcKK6Nf7O', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tokens VALUES ('35217354faf391d6a4e2034a7e2814bd4b90749554038d50e8017dfa164be049', 'pMaqJzG921VAty', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tokens VALUES ('ff414e75dde8af05652600e7e63b7795375f0d382524675ddbbb22a7651b9f3e', 'gK7vdBVO4kq8gx', '2126-12-09 16:36:05.978587+00', NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('RAp3hQzW84RkSC', 1, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'main', NULL, 'swiss', 1, 1, 64, NULL, 0, false, '1taO9i21AcbvDE', true, 'one_for_all', NULL, NULL, '2027-01-02 16:35:52.646+00', 'finished', 1, false, '2027-01-02 16:35:52.887+00', NULL, 0, 11, NULL, NULL, true, NULL, false, '{2,3}', NULL, NULL, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('FHybGdZ2j1dMG4', 2, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":0}', 'main', NULL, 'arena', NULL, 1, 64, NULL, 0, false, '1taO9i21AcbvDE', true, 'one_for_all', NULL, NULL, '2027-01-02 16:35:52.976+00', 'finished', 1, false, '2027-01-02 16:35:53.227+00', NULL, 0, 11, NULL, NULL, true, NULL, true, '{2}', 600, '2027-01-02 16:35:53.197019+00', NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('UPtfPRgY6A2IKw', 3, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'main', NULL, 'knockout', 1, 1, 64, NULL, 0, false, 'Ktbnmk1RN85Uxc', true, 'one_for_all', NULL, NULL, '2027-01-02 16:35:54.803+00', 'finished', 1, false, '2027-01-02 16:35:54.925+00', NULL, 0, 10, NULL, NULL, true, NULL, false, '{2}', NULL, NULL, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('TFjxgSoeYd4eOq', 4, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'main', NULL, 'swiss', 2, 1, 64, NULL, 0, false, 'Ktbnmk1RN85Uxc', true, 'one_for_all', NULL, NULL, '2027-01-02 16:35:54.971+00', 'active', 1, false, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 1, 13, NULL, NULL, true, NULL, false, '{2}', NULL, NULL, NULL);
INSERT INTO public.webhook_outbox OVERRIDING SYSTEM VALUE VALUES ('sbAkkMwiCOwZ2K', 1, 0, NULL, '2027-01-02 16:36:05.98641+00', '2027-01-02 16:36:05.98641+00', 'msg_sbAkkMwiCOwZ2K', 'game.finished', NULL, NULL);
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
