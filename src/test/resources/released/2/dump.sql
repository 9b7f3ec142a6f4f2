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
    request_hash bigint
)
WITH (vacuum_truncate='false');
CREATE FUNCTION public.events_after(game text, known integer, most integer) RETURNS SETOF public.events
    LANGUAGE sql STABLE ROWS 10
    SET enable_seqscan TO 'off'
    AS $$ select * from events where game_id = game and version > known order by version limit most $$;
CREATE FUNCTION public.from_millis(millis bigint) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN ('1970-01-01 00:00:00+00'::timestamp with time zone + ((millis)::double precision * '00:00:00.001'::interval));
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
CREATE TABLE public.extra_seats (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat integer NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_seq bigint NOT NULL,
    undecided boolean NOT NULL
);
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
    kept_for text COLLATE pg_catalog."C",
    solo boolean NOT NULL,
    options text NOT NULL,
    creation_key text COLLATE pg_catalog."C",
    request_hash bigint,
    host_id text NOT NULL COLLATE pg_catalog."C",
    guest_id text COLLATE pg_catalog."C",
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
    extra_kept_for text[] COLLATE pg_catalog."C",
    teams integer[],
    ranks integer[],
    dropped integer[],
    arranged boolean DEFAULT false NOT NULL,
    arranged_by text COLLATE pg_catalog."C",
    starts_at timestamp with time zone,
    tournament_id text COLLATE pg_catalog."C",
    organiser_id text COLLATE pg_catalog."C",
    veiled boolean DEFAULT false NOT NULL,
    itemised boolean DEFAULT true NOT NULL,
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
    reported_version integer DEFAULT 0 NOT NULL
)
WITH (fillfactor='20', vacuum_truncate='false');
CREATE VIEW public.seats AS
 SELECT games.id AS game_id,
    games.seq AS game_seq,
    0 AS seat,
    games.host_id AS player_id,
    (games.status = ANY (ARRAY['waiting'::text, 'active'::text])) AS undecided
   FROM public.games
UNION ALL
 SELECT games.id AS game_id,
    games.seq AS game_seq,
    1 AS seat,
    games.guest_id AS player_id,
    (games.status = ANY (ARRAY['waiting'::text, 'active'::text])) AS undecided
   FROM public.games
  WHERE (games.guest_id IS NOT NULL)
UNION ALL
 SELECT extra_seats.game_id,
    extra_seats.game_seq,
    extra_seats.seat,
    extra_seats.player_id,
    extra_seats.undecided
   FROM public.extra_seats;
CREATE FUNCTION public.open_games(player text) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN (SELECT (count(*) - LEAST((1000)::bigint, count(*) FILTER (WHERE (g.solo AND ((SELECT p.due FROM public.positions p WHERE (p.game_id = g.id)) > ((3 * 3600) * 1000)))))) FROM (public.seats s JOIN public.games g ON ((g.id = s.game_id))) WHERE ((s.player_id = open_games.player) AND s.undecided AND (NOT g.arranged) AND (s.seat <> ALL (COALESCE(g.dropped, '{}'::integer[])))));
CREATE FUNCTION public.to_millis(at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN floor((EXTRACT(epoch FROM at) * (1000)::numeric));
CREATE TABLE public.heartbeat (
    one boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    outage bigint NOT NULL,
    resumed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT heartbeat_one_check CHECK (one)
);
CREATE FUNCTION public.outage_as_of(beat public.heartbeat, at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN ((beat).outage + CASE WHEN ((at - (beat).beat_at) > '00:00:03'::interval) THEN (public.to_millis(at) - public.to_millis((beat).beat_at)) ELSE (0)::bigint END);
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
    skeleton text NOT NULL COLLATE pg_catalog."C",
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
CREATE TABLE public.entrants (
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    seed integer,
    gone text,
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
    at timestamp with time zone DEFAULT now() NOT NULL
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
    number integer NOT NULL,
    first_hosts boolean NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    outcome text,
    was_played boolean DEFAULT false NOT NULL,
    counted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.matches (
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    round integer NOT NULL,
    board integer NOT NULL,
    first_id text NOT NULL COLLATE pg_catalog."C",
    second_id text COLLATE pg_catalog."C",
    outcome text
);
CREATE UNLOGGED TABLE public.nodes (
    id text NOT NULL COLLATE pg_catalog."C",
    seen_at timestamp with time zone NOT NULL,
    as_of bigint NOT NULL,
    game_ids text[] NOT NULL,
    arrivals bigint[] NOT NULL
);
CREATE TABLE public.pace_checks (
    game_id text NOT NULL COLLATE pg_catalog."C"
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
    external_anonymous boolean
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
    changed_in bigint DEFAULT 0 NOT NULL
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
    CONSTRAINT reports_reason_check CHECK ((reason = ANY (ARRAY['cheating'::text, 'name'::text, 'other'::text]))),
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
    on_socket boolean DEFAULT false NOT NULL,
    held_for text COLLATE pg_catalog."C",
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
ALTER TABLE ONLY public.levels ALTER COLUMN number SET DEFAULT public.next_level_number();
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-26 12:29:58.022277+00', '7bbTLmhyc4uFo5', 'create_key', 'yS4Onq0mqqBup8', 'A back end');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-26 12:29:58.234616+00', 'yS4Onq0mqqBup8', 'issue_token', '1b9Hoh50N3RFqQ', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-26 12:29:58.314799+00', 'yS4Onq0mqqBup8', 'issue_token', 'CPaOHyC9RbYiMp', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-26 12:29:58.445649+00', 'yS4Onq0mqqBup8', 'issue_token', 'BonxBi2hwwrC1q', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-26 12:29:58.529808+00', 'yS4Onq0mqqBup8', 'issue_token', 'Ooy8rIOZhflwdc', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-26 12:30:02.339033+00', 'yS4Onq0mqqBup8', 'arrange_game', 'Ma1kkgec4sf1Tp', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-26 12:30:02.943721+00', 'yS4Onq0mqqBup8', 'create_tournament', '0GIXNI5kVdaC0R', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-26 12:30:03.178086+00', 'yS4Onq0mqqBup8', 'start_tournament', '0GIXNI5kVdaC0R', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-26 12:30:03.632396+00', 'yS4Onq0mqqBup8', 'create_tournament', 'd5Yte1rZ3Ag98A', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-26 12:30:03.850407+00', 'yS4Onq0mqqBup8', 'start_tournament', 'd5Yte1rZ3Ag98A', 'Friday night');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-26 12:30:04.37671+00', '7bbTLmhyc4uFo5', 'block_word', NULL, 'toast');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-26 12:30:05.303072+00', '7bbTLmhyc4uFo5', 'rename_level', '2', 'Kahve');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-26 12:30:06.549446+00', '7bbTLmhyc4uFo5', 'import_levels', NULL, 'new levels: 1');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (14, '2026-12-26 12:30:10.898682+00', '7bbTLmhyc4uFo5', 'force_close', 'Rb1PY64RGu5Wf1', 'A ruling');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (15, '2026-12-26 12:30:19.945305+00', '7bbTLmhyc4uFo5', 'ban', 'UsqAGcmsFsz8ab', NULL);
INSERT INTO public.blocked_words OVERRIDING SYSTEM VALUE VALUES ('ovv9HppMVBlLab', 1, 'toast', 'toast', false);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('0GIXNI5kVdaC0R', '1b9Hoh50N3RFqQ', 1, 1, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('0GIXNI5kVdaC0R', 'CPaOHyC9RbYiMp', 2, 2, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('d5Yte1rZ3Ag98A', '1b9Hoh50N3RFqQ', 3, 2, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('d5Yte1rZ3Ag98A', 'CPaOHyC9RbYiMp', 4, 3, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('d5Yte1rZ3Ag98A', 'BonxBi2hwwrC1q', 5, 1, NULL);
INSERT INTO public.entrants OVERRIDING SYSTEM VALUE VALUES ('d5Yte1rZ3Ag98A', 'Ooy8rIOZhflwdc', 6, 4, NULL);
INSERT INTO public.events VALUES ('pkYQ7mNJ7nHgDE', 1, '2026-12-26 12:29:58.799+00', 'created', 'waiting', 'host', '1b9Hoh50N3RFqQ', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('pkYQ7mNJ7nHgDE', 2, '2026-12-26 12:29:59.262+00', 'joined', 'waiting', 'guest', 'CPaOHyC9RbYiMp', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('pkYQ7mNJ7nHgDE', 3, '2026-12-26 12:29:59.434+00', 'joined', 'waiting', 'seat3', '1b9Hoh50N3RFqQ', NULL, NULL, NULL, '{"bot":"easy"}', NULL, NULL);
INSERT INTO public.events VALUES ('6AE7lKYLkRIjs7', 1, '2026-12-26 12:29:59.603+00', 'created', 'waiting', 'host', '1b9Hoh50N3RFqQ', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('6AE7lKYLkRIjs7', 2, '2026-12-26 12:29:59.681+00', 'joined', 'waiting', 'guest', 'CPaOHyC9RbYiMp', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('6AE7lKYLkRIjs7', 3, '2026-12-26 12:29:59.765+00', 'joined', 'waiting', 'seat3', 'BonxBi2hwwrC1q', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('6AE7lKYLkRIjs7', 4, '2026-12-26 12:29:59.768+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('6AE7lKYLkRIjs7', 5, '2026-12-26 12:29:59.943+00', 'move', 'active', 'seat3', 'BonxBi2hwwrC1q', '{"from":2,"to":3}', '{"merges":[]}', NULL, NULL, 'there', -4683729876740300473);
INSERT INTO public.events VALUES ('6AE7lKYLkRIjs7', 6, '2026-12-26 12:30:00.151+00', 'resigned', 'active', 'guest', 'CPaOHyC9RbYiMp', NULL, NULL, NULL, '{"out":"guest"}', NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 1, '2026-12-26 12:30:01.021+00', 'created', 'waiting', 'host', '1b9Hoh50N3RFqQ', NULL, NULL, '{"board":{"stock":[{"rank":8,"suit":"clubs"},{"rank":12,"suit":"diamonds"},{"rank":6,"suit":"hearts"},{"rank":1,"suit":"spades"},{"rank":9,"suit":"hearts"},{"rank":4,"suit":"clubs"},{"rank":6,"suit":"diamonds"},{"rank":8,"suit":"spades"},{"rank":1,"suit":"diamonds"},{"rank":8,"suit":"hearts"},{"rank":9,"suit":"spades"},{"rank":2,"suit":"hearts"},{"rank":6,"suit":"clubs"},{"rank":10,"suit":"hearts"},{"rank":5,"suit":"hearts"},{"rank":1,"suit":"hearts"},{"rank":4,"suit":"hearts"},{"rank":4,"suit":"diamonds"},{"rank":5,"suit":"diamonds"},{"rank":3,"suit":"hearts"},{"rank":13,"suit":"clubs"},{"rank":7,"suit":"clubs"},{"rank":2,"suit":"clubs"},{"rank":10,"suit":"spades"},{"rank":8,"suit":"diamonds"},{"rank":10,"suit":"diamonds"},{"rank":6,"suit":"spades"},{"rank":9,"suit":"clubs"},{"rank":5,"suit":"clubs"},{"rank":7,"suit":"diamonds"},{"rank":11,"suit":"spades"},{"rank":9,"suit":"diamonds"}],"hands":[[{"rank":10,"suit":"clubs"},{"rank":11,"suit":"hearts"},{"rank":7,"suit":"spades"},{"rank":11,"suit":"diamonds"}],[{"rank":4,"suit":"spades"},{"rank":2,"suit":"diamonds"},{"rank":13,"suit":"spades"},{"rank":11,"suit":"clubs"}],[{"rank":3,"suit":"spades"},{"rank":3,"suit":"clubs"},{"rank":3,"suit":"diamonds"},{"rank":1,"suit":"clubs"}],[{"rank":2,"suit":"spades"},{"rank":12,"suit":"spades"},{"rank":13,"suit":"diamonds"},{"rank":13,"suit":"hearts"}]],"pile":{"faceDown":3,"cards":[{"rank":7,"suit":"hearts"}]},"faceDown":[{"rank":12,"suit":"hearts"},{"rank":5,"suit":"spades"},{"rank":12,"suit":"clubs"}],"sides":[{"cards":[],"pistis":[]},{"cards":[],"pistis":[]}],"firstTaker":null,"lastTaker":null,"last":null},"players":4,"turn":"host","began":0,"out":[]}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 2, '2026-12-26 12:30:01.173+00', 'joined', 'waiting', 'guest', 'CPaOHyC9RbYiMp', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 3, '2026-12-26 12:30:01.239+00', 'joined', 'waiting', 'seat3', 'BonxBi2hwwrC1q', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 4, '2026-12-26 12:30:01.324+00', 'joined', 'waiting', 'seat4', 'Ooy8rIOZhflwdc', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 5, '2026-12-26 12:30:01.326+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":9774,"teams":[1,2,1,2]}', NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 6, '2026-12-26 12:30:01.591+00', 'move', 'active', 'host', '1b9Hoh50N3RFqQ', '{"rank":10,"suit":"clubs"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 7, '2026-12-26 12:30:01.704+00', 'move', 'active', 'guest', 'CPaOHyC9RbYiMp', '{"rank":4,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 8, '2026-12-26 12:30:01.838+00', 'move', 'active', 'seat3', 'BonxBi2hwwrC1q', '{"rank":3,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 9, '2026-12-26 12:30:01.98+00', 'move', 'active', 'seat4', 'Ooy8rIOZhflwdc', '{"rank":2,"suit":"spades"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 10, '2026-12-26 12:30:02.084+00', 'move', 'active', 'host', '1b9Hoh50N3RFqQ', '{"rank":11,"suit":"hearts"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('GZoLfQJcXUY8UG', 11, '2026-12-26 12:30:02.179+00', 'move', 'active', 'guest', 'CPaOHyC9RbYiMp', '{"rank":2,"suit":"diamonds"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Ma1kkgec4sf1Tp', 1, '2026-12-26 12:30:02.339+00', 'created', 'waiting', 'host', '1b9Hoh50N3RFqQ', NULL, NULL, '{"course":{"puzzle":{"capacities":[3,5,3],"target":3,"start":"cbc|abaca||"},"solution":"02101202122002"},"host":{"board":"cbc|abaca||","best":8,"moves":0},"guest":{"board":"cbc|abaca||","best":8,"moves":0}}', '{"millis":25919999861}', NULL, NULL);
INSERT INTO public.events VALUES ('emKa5hPoH3if4T', 1, '2026-12-26 12:30:02.629+00', 'created', 'waiting', 'host', 'BonxBi2hwwrC1q', NULL, NULL, '{"course":{"puzzle":{"capacities":[5,5,4,4],"target":3,"start":"cbab|bacbc|||"},"solution":"1201131003"},"host":{"board":"cbab|bacbc|||","best":9,"moves":0},"guest":{"board":"cbab|bacbc|||","best":9,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('emKa5hPoH3if4T', 2, '2026-12-26 12:30:02.629+00', 'started', 'active', 'guest', 'Ooy8rIOZhflwdc', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('emKa5hPoH3if4T', 3, '2026-12-26 12:30:02.807+00', 'resigned', 'finishing', 'guest', 'Ooy8rIOZhflwdc', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"resigned"}}', NULL, NULL);
INSERT INTO public.events VALUES ('emKa5hPoH3if4T', 4, '2026-12-26 12:30:02.815+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('NC9yeXZEZtmUks', 1, '2026-12-26 12:30:03.299+00', 'created', 'waiting', 'host', '1b9Hoh50N3RFqQ', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL);
INSERT INTO public.events VALUES ('NC9yeXZEZtmUks', 2, '2026-12-26 12:30:03.299+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('NC9yeXZEZtmUks', 3, '2026-12-26 12:30:03.41+00', 'move', 'finishing', 'host', '1b9Hoh50N3RFqQ', '{"from":0,"to":1}', '{"merges":[4]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', NULL, NULL);
INSERT INTO public.events VALUES ('NC9yeXZEZtmUks', 4, '2026-12-26 12:30:03.423+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('FA1M5ZbDf9ihEh', 1, '2026-12-26 12:30:04.05+00', 'created', 'waiting', 'host', 'BonxBi2hwwrC1q', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL);
INSERT INTO public.events VALUES ('FA1M5ZbDf9ihEh', 2, '2026-12-26 12:30:04.05+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('XCaqsmZvJxUuZp', 1, '2026-12-26 12:30:04.066+00', 'created', 'waiting', 'host', 'Ooy8rIOZhflwdc', NULL, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{"millis":0}', NULL, NULL);
INSERT INTO public.events VALUES ('XCaqsmZvJxUuZp', 2, '2026-12-26 12:30:04.066+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('RgTy3lpBsayAOh', 1, '2026-12-26 12:30:06.756+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 10, '2026-12-26 12:30:07.377+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 8, '2026-12-26 12:30:08.359+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('vdfkrLcxDiptpT', 7, '2026-12-26 12:30:09.084+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('7PjCRcM7HTfmOI', 1, '2026-12-26 12:30:06.82+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('7PjCRcM7HTfmOI', 2, '2026-12-26 12:30:06.88+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('7PjCRcM7HTfmOI', 3, '2026-12-26 12:30:07.006+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981);
INSERT INTO public.events VALUES ('7PjCRcM7HTfmOI', 4, '2026-12-26 12:30:07.079+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160);
INSERT INTO public.events VALUES ('hSuDG7uBWdjUXA', 1, '2026-12-26 12:30:08.448+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('hSuDG7uBWdjUXA', 2, '2026-12-26 12:30:08.474+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('hSuDG7uBWdjUXA', 3, '2026-12-26 12:30:08.543+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453);
INSERT INTO public.events VALUES ('hSuDG7uBWdjUXA', 4, '2026-12-26 12:30:08.561+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717);
INSERT INTO public.events VALUES ('hSuDG7uBWdjUXA', 5, '2026-12-26 12:30:08.585+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863);
INSERT INTO public.events VALUES ('hSuDG7uBWdjUXA', 6, '2026-12-26 12:30:08.612+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717);
INSERT INTO public.events VALUES ('hSuDG7uBWdjUXA', 7, '2026-12-26 12:30:08.639+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699);
INSERT INTO public.events VALUES ('NcDKdwUzotHUT2', 1, '2026-12-26 12:30:08.685+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('ye9jdbAK8wep2U', 1, '2026-12-26 12:30:09.391+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":6},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":5},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":9},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":6},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":4},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":3},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":8},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":5},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":3},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":4},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":3},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":6},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":7},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":3},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":3},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('cWnevYYaDt3WdB', 1, '2026-12-26 12:30:10.126+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":3},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":4},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":4},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":9},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":5},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":7},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":1},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":2},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":2},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":1},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":2},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":7},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":3},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":9},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":8},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":1},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":2}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('cWnevYYaDt3WdB', 2, '2026-12-26 12:30:10.152+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('cWnevYYaDt3WdB', 3, '2026-12-26 12:30:10.231+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"place":"ozkonak","day":1}', '{"points":1}', NULL, NULL, 'after 2', 1628339789127182326);
INSERT INTO public.events VALUES ('cWnevYYaDt3WdB', 4, '2026-12-26 12:30:10.279+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226);
INSERT INTO public.events VALUES ('cWnevYYaDt3WdB', 5, '2026-12-26 12:30:10.346+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"place":"pigeon-valley","day":1}', '{"points":7}', NULL, NULL, 'after 4', -7422994519705186955);
INSERT INTO public.events VALUES ('cWnevYYaDt3WdB', 6, '2026-12-26 12:30:10.378+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226);
INSERT INTO public.events VALUES ('47nqHREXZHRp18', 1, '2026-12-26 12:30:10.981+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"course":{"puzzle":{"capacities":[3,4,5,4,5,4],"target":4,"start":"bca|bca|dbad|bab|cad||"},"solution":"240202034214131434"},"host":{"board":"bca|bca|dbad|bab|cad||","best":16,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('47nqHREXZHRp18', 2, '2026-12-26 12:30:10.981+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('47nqHREXZHRp18', 3, '2026-12-26 12:30:11.015+00', 'resigned', 'finishing', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, NULL, '{"result":{"outcome":"loss","reason":"resigned"}}', NULL, NULL);
INSERT INTO public.events VALUES ('al4yNMo3txPUMI', 1, '2026-12-26 12:30:11.079+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('al4yNMo3txPUMI', 2, '2026-12-26 12:30:11.079+00', 'started', 'active', 'guest', 'bot-medium', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('al4yNMo3txPUMI', 3, '2026-12-26 12:30:11.113+00', 'resigned', 'finishing', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"resigned"}}', NULL, NULL);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 1, '2026-12-26 12:30:07.111+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 2, '2026-12-26 12:30:07.15+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 3, '2026-12-26 12:30:07.197+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 4, '2026-12-26 12:30:07.216+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 5, '2026-12-26 12:30:07.241+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 6, '2026-12-26 12:30:07.284+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 7, '2026-12-26 12:30:07.313+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 8, '2026-12-26 12:30:07.337+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437);
INSERT INTO public.events VALUES ('5uXJ5GByoOsn2M', 9, '2026-12-26 12:30:07.363+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 1, '2026-12-26 12:30:07.487+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 2, '2026-12-26 12:30:07.518+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 3, '2026-12-26 12:30:07.598+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 4, '2026-12-26 12:30:07.626+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 5, '2026-12-26 12:30:07.665+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 6, '2026-12-26 12:30:07.697+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 7, '2026-12-26 12:30:07.723+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 8, '2026-12-26 12:30:07.76+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437);
INSERT INTO public.events VALUES ('5nC8A917asxRiV', 9, '2026-12-26 12:30:07.8+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953);
INSERT INTO public.events VALUES ('ikirMLsRUwl5SL', 1, '2026-12-26 12:30:07.913+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('uQV14ROEXx14ob', 1, '2026-12-26 12:30:07.981+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('uQV14ROEXx14ob', 2, '2026-12-26 12:30:08.009+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('uQV14ROEXx14ob', 3, '2026-12-26 12:30:08.056+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453);
INSERT INTO public.events VALUES ('uQV14ROEXx14ob', 4, '2026-12-26 12:30:08.083+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 1, '2026-12-26 12:30:08.136+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 2, '2026-12-26 12:30:08.165+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 3, '2026-12-26 12:30:08.261+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 4, '2026-12-26 12:30:08.286+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 5, '2026-12-26 12:30:08.311+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 6, '2026-12-26 12:30:08.331+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717);
INSERT INTO public.events VALUES ('qhzH0v4Lm2Na9e', 7, '2026-12-26 12:30:08.352+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699);
INSERT INTO public.events VALUES ('iWROqZmZXeszxL', 1, '2026-12-26 12:30:08.766+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('iWROqZmZXeszxL', 2, '2026-12-26 12:30:08.8+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('iWROqZmZXeszxL', 3, '2026-12-26 12:30:08.862+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145);
INSERT INTO public.events VALUES ('iWROqZmZXeszxL', 4, '2026-12-26 12:30:08.921+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643);
INSERT INTO public.events VALUES ('vdfkrLcxDiptpT', 1, '2026-12-26 12:30:08.947+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('vdfkrLcxDiptpT', 2, '2026-12-26 12:30:08.978+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('vdfkrLcxDiptpT', 3, '2026-12-26 12:30:09.018+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145);
INSERT INTO public.events VALUES ('vdfkrLcxDiptpT', 4, '2026-12-26 12:30:09.043+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643);
INSERT INTO public.events VALUES ('vdfkrLcxDiptpT', 5, '2026-12-26 12:30:09.058+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553);
INSERT INTO public.events VALUES ('vdfkrLcxDiptpT', 6, '2026-12-26 12:30:09.078+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048);
INSERT INTO public.events VALUES ('Zt2SjKD8SbZEkD', 7, '2026-12-26 12:30:10.052+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('HbsWQcUVfs7jmm', 1, '2026-12-26 12:30:09.15+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('HbsWQcUVfs7jmm', 2, '2026-12-26 12:30:09.178+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('HbsWQcUVfs7jmm', 3, '2026-12-26 12:30:09.264+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145);
INSERT INTO public.events VALUES ('HbsWQcUVfs7jmm', 4, '2026-12-26 12:30:09.299+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643);
INSERT INTO public.events VALUES ('HbsWQcUVfs7jmm', 5, '2026-12-26 12:30:09.311+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553);
INSERT INTO public.events VALUES ('HbsWQcUVfs7jmm', 6, '2026-12-26 12:30:09.333+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048);
INSERT INTO public.events VALUES ('HuvVIK14f0FgPp', 1, '2026-12-26 12:30:09.676+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":4},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":8},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":6},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":3},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":2},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":4},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":5},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":3},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":2},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":9},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":3},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":8},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":7},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":6},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":6},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":1}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('HuvVIK14f0FgPp', 2, '2026-12-26 12:30:09.709+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('HuvVIK14f0FgPp', 3, '2026-12-26 12:30:09.811+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"place":"saruhan","day":1}', '{"points":3}', NULL, NULL, 'after 2', -6897998995812159314);
INSERT INTO public.events VALUES ('HuvVIK14f0FgPp', 4, '2026-12-26 12:30:09.861+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226);
INSERT INTO public.events VALUES ('Zt2SjKD8SbZEkD', 1, '2026-12-26 12:30:09.891+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":6},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":1},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":6},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":7},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":9},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":8},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":4},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":1},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":9},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":4},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":7},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":7},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":3},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":5},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":9},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":4},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":3},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":7}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('Zt2SjKD8SbZEkD', 2, '2026-12-26 12:30:09.915+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('Zt2SjKD8SbZEkD', 3, '2026-12-26 12:30:09.973+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"place":"three-beauties","day":1}', '{"points":8}', NULL, NULL, 'after 2', 3116970796431777375);
INSERT INTO public.events VALUES ('Zt2SjKD8SbZEkD', 4, '2026-12-26 12:30:09.994+00', 'move', 'active', 'guest', 'srsyjQCEBCxRkh', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226);
INSERT INTO public.events VALUES ('Zt2SjKD8SbZEkD', 5, '2026-12-26 12:30:10.014+00', 'move', 'active', 'host', 'S2JGp7wr4vvjKr', '{"place":"hacibektas-museum","day":1}', '{"points":4}', NULL, NULL, 'after 4', -9025190870027244637);
INSERT INTO public.events VALUES ('Zt2SjKD8SbZEkD', 6, '2026-12-26 12:30:10.043+00', 'move', 'finishing', 'host', 'S2JGp7wr4vvjKr', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226);
INSERT INTO public.events VALUES ('Z7tq9QHCxHaLHU', 1, '2026-12-26 12:30:10.518+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('Z7tq9QHCxHaLHU', 2, '2026-12-26 12:30:10.518+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('Z7tq9QHCxHaLHU', 3, '2026-12-26 12:30:10.616+00', 'draw', 'active', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, NULL, '{"action":"offer"}', NULL, NULL);
INSERT INTO public.events VALUES ('Z7tq9QHCxHaLHU', 4, '2026-12-26 12:30:10.651+00', 'draw', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"action":"reject"}', NULL, NULL);
INSERT INTO public.events VALUES ('Z7tq9QHCxHaLHU', 5, '2026-12-26 12:30:10.685+00', 'resigned', 'finishing', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"resigned"}}', NULL, NULL);
INSERT INTO public.events VALUES ('QoNcWj0M97XLTV', 1, '2026-12-26 12:30:10.755+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"guest","turn":"guest","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('QoNcWj0M97XLTV', 2, '2026-12-26 12:30:10.792+00', 'closed', 'finished', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"void","reason":"cancelled"}}', NULL, NULL);
INSERT INTO public.events VALUES ('Rb1PY64RGu5Wf1', 1, '2026-12-26 12:30:10.822+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('Rb1PY64RGu5Wf1', 2, '2026-12-26 12:30:10.844+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('Rb1PY64RGu5Wf1', 3, '2026-12-26 12:30:10.895+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"admin_closed"}}', NULL, NULL);
INSERT INTO public.events VALUES ('Z7tq9QHCxHaLHU', 6, '2026-12-26 12:30:10.698+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Rb1PY64RGu5Wf1', 4, '2026-12-26 12:30:10.908+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('47nqHREXZHRp18', 4, '2026-12-26 12:30:11.023+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('al4yNMo3txPUMI', 4, '2026-12-26 12:30:11.124+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('NU4aifE45B8J1Q', 7, '2026-12-26 12:30:19.454+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('ruuFklxfeAlWpU', 4, '2026-12-26 12:30:19.82+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('NU4aifE45B8J1Q', 1, '2026-12-26 12:30:11.159+00', 'created', 'waiting', 'host', 'S2JGp7wr4vvjKr', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":4},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":4},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":1},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":5},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":4},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":7},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":5},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":3},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":2},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":9},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":6},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":2},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":6},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":7},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":1},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":1},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":9},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":4},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":3},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":9},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":9},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":8},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":7},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":7},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":1},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":5},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":6},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":5},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":7},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":2},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('NU4aifE45B8J1Q', 2, '2026-12-26 12:30:11.189+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('NU4aifE45B8J1Q', 3, '2026-12-26 12:30:13.287+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('NU4aifE45B8J1Q', 4, '2026-12-26 12:30:15.319+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('NU4aifE45B8J1Q', 5, '2026-12-26 12:30:17.386+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('NU4aifE45B8J1Q', 6, '2026-12-26 12:30:19.447+00', 'timeout', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"draw","reason":"scored"}}', NULL, NULL);
INSERT INTO public.events VALUES ('ruuFklxfeAlWpU', 1, '2026-12-26 12:30:19.597+00', 'created', 'waiting', 'host', 'YRCVufUJ6goU0H', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('ruuFklxfeAlWpU', 2, '2026-12-26 12:30:19.638+00', 'started', 'active', 'guest', 'srsyjQCEBCxRkh', NULL, NULL, NULL, '{"outage":9774}', NULL, NULL);
INSERT INTO public.events VALUES ('ruuFklxfeAlWpU', 3, '2026-12-26 12:30:19.808+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"forfeited"}}', NULL, NULL);
INSERT INTO public.extra_seats VALUES ('pkYQ7mNJ7nHgDE', 2, 'bot-easy', 1, true);
INSERT INTO public.extra_seats VALUES ('6AE7lKYLkRIjs7', 2, 'BonxBi2hwwrC1q', 2, true);
INSERT INTO public.extra_seats VALUES ('5txEfva6J1RxDE', 2, 'BonxBi2hwwrC1q', 3, false);
INSERT INTO public.extra_seats VALUES ('5txEfva6J1RxDE', 3, 'Ooy8rIOZhflwdc', 3, false);
INSERT INTO public.extra_seats VALUES ('GZoLfQJcXUY8UG', 2, 'BonxBi2hwwrC1q', 4, true);
INSERT INTO public.extra_seats VALUES ('GZoLfQJcXUY8UG', 3, 'Ooy8rIOZhflwdc', 4, true);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (14, 12);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (15, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (16, 1);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', -1932688410, 'hakem', '2026-12-26 12:29:43.05869', 103, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'nodes', 'SQL', 'V2__nodes.sql', 1001261448, 'hakem', '2026-12-26 12:29:43.330779', 7, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'names ranks and level numbers', 'SQL', 'V3__names_ranks_and_level_numbers.sql', 1717647800, 'hakem', '2026-12-26 12:29:43.366307', 29, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'tickets and rematches', 'SQL', 'V4__tickets_and_rematches.sql', -1519210563, 'hakem', '2026-12-26 12:29:43.416729', 13, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'slow solo games', 'SQL', 'V5__slow_solo_games.sql', 1765010876, 'hakem', '2026-12-26 12:29:43.44825', 5, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'seats', 'SQL', 'V6__seats.sql', -316788357, 'hakem', '2026-12-26 12:29:43.468327', 31, true);
INSERT INTO public.flyway_schema_history VALUES (7, '7', 'webhook kinds', 'SQL', 'V7__webhook_kinds.sql', 1979269057, 'hakem', '2026-12-26 12:29:43.51526', 18, true);
INSERT INTO public.flyway_schema_history VALUES (8, '8', 'service keys', 'SQL', 'V8__service_keys.sql', -1969674828, 'hakem', '2026-12-26 12:29:43.543778', 21, true);
INSERT INTO public.flyway_schema_history VALUES (9, '9', 'anonymous outside accounts', 'SQL', 'V9__anonymous_outside_accounts.sql', 1410707290, 'hakem', '2026-12-26 12:29:43.583219', 7, true);
INSERT INTO public.flyway_schema_history VALUES (10, '10', 'arranged games', 'SQL', 'V10__arranged_games.sql', -1155642141, 'hakem', '2026-12-26 12:29:43.601805', 20, true);
INSERT INTO public.flyway_schema_history VALUES (11, '11', 'level edits', 'SQL', 'V11__level_edits.sql', -947088364, 'hakem', '2026-12-26 12:29:43.642915', 13, true);
INSERT INTO public.flyway_schema_history VALUES (12, '12', 'fair play', 'SQL', 'V12__fair_play.sql', -1464175864, 'hakem', '2026-12-26 12:29:43.671054', 69, true);
INSERT INTO public.flyway_schema_history VALUES (13, '14', 'tournaments', 'SQL', 'V14__tournaments.sql', 223821760, 'hakem', '2026-12-26 12:29:43.762142', 34, true);
INSERT INTO public.flyway_schema_history VALUES (14, '15', 'packed logs', 'SQL', 'V15__packed_logs.sql', -967153794, 'hakem', '2026-12-26 12:29:43.821001', 14, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('pkYQ7mNJ7nHgDE', 1, 'number-sort', 1, 'Rvm6RHBSg4Ye4tkAujkheG4OZcHGFS8P', 'room', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":300,"blind":false,"graceSeconds":30}', NULL, NULL, '1b9Hoh50N3RFqQ', 'CPaOHyC9RbYiMp', 'waiting', NULL, NULL, NULL, '2026-12-26 12:29:58.799+00', NULL, NULL, '2026-12-26 12:29:59.436395+00', NULL, NULL, NULL, NULL, 2, 4, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('6AE7lKYLkRIjs7', 2, 'number-sort', 1, 'iEKVnDk5nBTlkdlvb5XiCjoxX2266tyJ', 'race', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":false,"graceSeconds":0}', NULL, NULL, '1b9Hoh50N3RFqQ', 'CPaOHyC9RbYiMp', 'active', NULL, NULL, NULL, '2026-12-26 12:29:59.603+00', '2026-12-26 12:29:59.768+00', NULL, '2026-12-26 12:30:00.153877+00', NULL, NULL, NULL, NULL, 2, 3, NULL, NULL, NULL, '{1}', false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('5txEfva6J1RxDE', 3, 'number-sort', 1, 'VRhWp4zF2gC9sVXvbnj8tm9YkQwB7rzN', 'packed', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":300,"blind":false,"graceSeconds":0}', NULL, NULL, '1b9Hoh50N3RFqQ', 'CPaOHyC9RbYiMp', 'finished', 'win', 'seat4', 'solved', '2026-12-26 12:30:00.243+00', '2026-12-26 12:30:00.476+00', '2026-12-26 12:30:00.562+00', '2026-12-26 12:30:00.607622+00', 7, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"|b|c||","best":2,"moves":1}],"solvers":["seat4"],"out":[],"firstSolveAt":45}}', 45, 9774, 2, 4, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('GZoLfQJcXUY8UG', 4, 'pisti', 1, 'Cz1p6zAjxVeI4nGoM9InHIxVCigiFurT', 'pisti', NULL, false, NULL, NULL, NULL, false, '{"turnSeconds":86400}', NULL, NULL, '1b9Hoh50N3RFqQ', 'CPaOHyC9RbYiMp', 'active', NULL, NULL, NULL, '2026-12-26 12:30:01.021+00', '2026-12-26 12:30:01.326+00', NULL, '2026-12-26 12:30:01.326781+00', NULL, NULL, NULL, NULL, 4, 4, NULL, '{1,2,1,2}', NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('Ma1kkgec4sf1Tp', 5, 'number-sort', 1, 'B4JpmcALVtg1knZTIf2Y7Ae8l6gBVZcH', 'main', NULL, false, NULL, NULL, NULL, false, '{"difficulty":"easy","levelId":null,"level":null,"timeLimitSeconds":300,"blind":false,"graceSeconds":30}', NULL, NULL, '1b9Hoh50N3RFqQ', 'CPaOHyC9RbYiMp', 'waiting', NULL, NULL, NULL, '2026-12-26 12:30:02.339+00', NULL, NULL, '2026-12-26 12:30:02.339033+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'yS4Onq0mqqBup8', '2027-10-22 12:30:02.2+00', NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('emKa5hPoH3if4T', 6, 'number-sort', 1, 'k7MCn2TN8NU69iX558TtE1QSqZPYJ8OJ', 'LZUYw4gKMlW9Li', NULL, true, NULL, NULL, 'Ooy8rIOZhflwdc', false, '{"difficulty":"easy","levelId":null,"level":null,"timeLimitSeconds":300,"blind":false,"graceSeconds":30}', 'pairing 36CQy0yvwywjJQ', 0, 'BonxBi2hwwrC1q', 'Ooy8rIOZhflwdc', 'finished', 'win', 'host', 'resigned', '2026-12-26 12:30:02.629+00', '2026-12-26 12:30:02.629+00', '2026-12-26 12:30:02.815+00', '2026-12-26 12:30:02.818712+00', 4, '{"course":{"puzzle":{"capacities":[5,5,4,4],"target":3,"start":"cbab|bacbc|||"},"solution":"1201131003"},"host":{"board":"cbab|bacbc|||","best":9,"moves":0},"guest":{"board":"cbab|bacbc|||","best":9,"moves":0}}', 178, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('XCaqsmZvJxUuZp', 9, 'number-sort', 1, 'mCLW1foGZM6Trbx0GlesTS51xy2HllfC', 'main', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game XCaqsmZvJxUuZp', 0, 'Ooy8rIOZhflwdc', '1b9Hoh50N3RFqQ', 'active', NULL, NULL, NULL, '2026-12-26 12:30:04.066+00', '2026-12-26 12:30:04.066+00', NULL, '2026-12-26 12:30:04.066489+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'yS4Onq0mqqBup8', '2026-12-26 12:30:03.85+00', 'd5Yte1rZ3Ag98A', 'yS4Onq0mqqBup8', true, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('NC9yeXZEZtmUks', 7, 'number-sort', 1, 'MNc0z6PASL01dsONAvtkfCy5yoajeF5L', 'main', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game NC9yeXZEZtmUks', 0, '1b9Hoh50N3RFqQ', 'CPaOHyC9RbYiMp', 'finished', 'win', 'host', 'solved', '2026-12-26 12:30:03.299+00', '2026-12-26 12:30:03.299+00', '2026-12-26 12:30:03.423+00', '2026-12-26 12:30:03.424489+00', 4, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"|b|c||","best":2,"moves":1},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 111, 9774, 2, 2, NULL, NULL, NULL, NULL, true, 'yS4Onq0mqqBup8', '2026-12-26 12:30:03.178+00', '0GIXNI5kVdaC0R', 'yS4Onq0mqqBup8', false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('FA1M5ZbDf9ihEh', 8, 'number-sort', 1, '3Cv7cVzHaR4anogenqKSFGguQD01Qax5', 'main', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'tournament game FA1M5ZbDf9ihEh', 0, 'BonxBi2hwwrC1q', 'CPaOHyC9RbYiMp', 'active', NULL, NULL, NULL, '2026-12-26 12:30:04.05+00', '2026-12-26 12:30:04.05+00', NULL, '2026-12-26 12:30:04.050862+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, true, 'yS4Onq0mqqBup8', '2026-12-26 12:30:03.85+00', 'd5Yte1rZ3Ag98A', 'yS4Onq0mqqBup8', true, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('RgTy3lpBsayAOh', 10, 'chess', 1, 'Zo5rrCh6BJJ74V8RxnsfVTspnVonMW3P', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'S2JGp7wr4vvjKr', NULL, 'waiting', NULL, NULL, NULL, '2026-12-26 12:30:06.756+00', NULL, NULL, '2026-12-26 12:30:06.756222+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('7PjCRcM7HTfmOI', 11, 'chess', 1, 'IOZYKrDRhKEkkhFUvM5ntl8NnmDEEY1P', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'active', NULL, NULL, NULL, '2026-12-26 12:30:06.82+00', '2026-12-26 12:30:06.88+00', NULL, '2026-12-26 12:30:06.880358+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('5uXJ5GByoOsn2M', 12, 'chess', 1, 'kvE07clfGmzlv29yHftZQwmYv2hcS4GV', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finished', 'win', 'host', 'checkmate', '2026-12-26 12:30:07.111+00', '2026-12-26 12:30:07.15+00', '2026-12-26 12:30:07.377+00', '2026-12-26 12:30:07.378928+00', 10, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607873,"guest":3605914},"turnBegan":213}', 213, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('5nC8A917asxRiV', 13, 'chess', 1, 'ZRyBXAQiC9mBrWuTFs47qQkJP34KUvwV', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finishing', 'win', 'host', 'checkmate', '2026-12-26 12:30:07.487+00', '2026-12-26 12:30:07.518+00', NULL, '2026-12-26 12:30:07.801402+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('ikirMLsRUwl5SL', 14, 'number-sort', 1, 'XO8OJqYjJEIMb92WuLE4CmBn2vGFsq3v', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'S2JGp7wr4vvjKr', NULL, 'waiting', NULL, NULL, NULL, '2026-12-26 12:30:07.913+00', NULL, NULL, '2026-12-26 12:30:07.913971+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('uQV14ROEXx14ob', 15, 'number-sort', 1, '7tVLsL34XJqirSuaAseCfHSh5Ovc3i9S', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'active', NULL, NULL, NULL, '2026-12-26 12:30:07.981+00', '2026-12-26 12:30:08.009+00', NULL, '2026-12-26 12:30:08.00982+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('qhzH0v4Lm2Na9e', 16, 'number-sort', 1, 'cd2hS6CvvOflF46LZSfOoE2icKKiJmZa', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finished', 'win', 'host', 'solved', '2026-12-26 12:30:08.136+00', '2026-12-26 12:30:08.165+00', '2026-12-26 12:30:08.359+00', '2026-12-26 12:30:08.360951+00', 8, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', 187, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('hSuDG7uBWdjUXA', 17, 'number-sort', 1, 'ACArwmdMc5HFnEvj9lIzgxVKeWIp8QY3', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finishing', 'win', 'host', 'solved', '2026-12-26 12:30:08.448+00', '2026-12-26 12:30:08.474+00', NULL, '2026-12-26 12:30:08.643376+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('NcDKdwUzotHUT2', 18, 'score-duel', 1, 'RIbygBIEIdPOZOXzh0cCzJCrPPIuGbUt', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'S2JGp7wr4vvjKr', NULL, 'waiting', NULL, NULL, NULL, '2026-12-26 12:30:08.685+00', NULL, NULL, '2026-12-26 12:30:08.685071+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('iWROqZmZXeszxL', 19, 'score-duel', 1, 'buQtDDCl2U39YAfNJiQjeCnPOXqd363u', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'active', NULL, NULL, NULL, '2026-12-26 12:30:08.766+00', '2026-12-26 12:30:08.8+00', NULL, '2026-12-26 12:30:08.800228+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('vdfkrLcxDiptpT', 20, 'score-duel', 1, 'hREEWLu50XbLhnKSdYmW2kepuZVtpPmq', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finished', 'win', 'host', 'scored', '2026-12-26 12:30:08.947+00', '2026-12-26 12:30:08.978+00', '2026-12-26 12:30:09.084+00', '2026-12-26 12:30:09.084339+00', 7, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}', 100, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('HbsWQcUVfs7jmm', 21, 'score-duel', 1, '0iXEhReLnFBkr0B5n4tneuP8tSMu3p9c', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finishing', 'win', 'host', 'scored', '2026-12-26 12:30:09.15+00', '2026-12-26 12:30:09.178+00', NULL, '2026-12-26 12:30:09.333066+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('ye9jdbAK8wep2U', 22, 'trip-draft', 2, 'umgY4PJO7sgaxYEm18tRzfhCCLy3nZtV', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'S2JGp7wr4vvjKr', NULL, 'waiting', NULL, NULL, NULL, '2026-12-26 12:30:09.391+00', NULL, NULL, '2026-12-26 12:30:09.391423+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('HuvVIK14f0FgPp', 23, 'trip-draft', 2, '30YdqUhY4HcVE0J4RKdIQ3EUWYC4FjFS', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'active', NULL, NULL, NULL, '2026-12-26 12:30:09.676+00', '2026-12-26 12:30:09.709+00', NULL, '2026-12-26 12:30:09.709801+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('Zt2SjKD8SbZEkD', 24, 'trip-draft', 2, 'YVjERbI2UJwFdo7K23qN52E8GzQ2wfYw', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finished', 'win', 'host', 'scored', '2026-12-26 12:30:09.891+00', '2026-12-26 12:30:09.915+00', '2026-12-26 12:30:10.052+00', '2026-12-26 12:30:10.053528+00', 7, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":6},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":6},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":1},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":6},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":7},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":9},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":1},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":9},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":4},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":7},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":7},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":3},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":5},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":9},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":4},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":4},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":3},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":7}],"host":{"trip":{"startPoint":null,"days":[[{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":8},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":4}],[]],"maxPerDay":4},"done":true,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true,"missed":null},"first":"host","turn":null,"picks":4,"turnBegan":128}', 128, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('cWnevYYaDt3WdB', 25, 'trip-draft', 2, 'W4IUS1wW5hexYABqd3jhA9C0LhA9opy6', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finishing', 'win', 'host', 'scored', '2026-12-26 12:30:10.126+00', '2026-12-26 12:30:10.152+00', NULL, '2026-12-26 12:30:10.380335+00', NULL, NULL, NULL, NULL, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('Z7tq9QHCxHaLHU', 26, 'chess', 1, 'oIQDR5J6EsV5nnHoJqXmdXALxXVMeHKs', 'ToctfNJuO7gLO6', NULL, true, NULL, NULL, 'srsyjQCEBCxRkh', false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', 'pairing 0zKxh4t6fhNnTq', 0, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finished', 'win', 'host', 'resigned', '2026-12-26 12:30:10.518+00', '2026-12-26 12:30:10.518+00', '2026-12-26 12:30:10.698+00', '2026-12-26 12:30:10.698919+00', 6, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 167, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('QoNcWj0M97XLTV', 27, 'chess', 1, 'JBOR7JipV8rahSU2WrkL6qTFhWG7yF4d', 'ToctfNJuO7gLO6', NULL, true, NULL, 'Z7tq9QHCxHaLHU', 'srsyjQCEBCxRkh', false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"black","fen":null,"daysPerMove":null}', 'rematch of Z7tq9QHCxHaLHU', 0, 'S2JGp7wr4vvjKr', NULL, 'finished', 'void', NULL, 'cancelled', '2026-12-26 12:30:10.755+00', NULL, '2026-12-26 12:30:10.792+00', '2026-12-26 12:30:10.793539+00', 2, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"guest","turn":"guest","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 0, 0, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('Rb1PY64RGu5Wf1', 28, 'score-duel', 1, 'Y3GYb0TB7DlmIOB75mljoLODpBnKTQMw', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finished', 'win', 'guest', 'admin_closed', '2026-12-26 12:30:10.822+00', '2026-12-26 12:30:10.844+00', '2026-12-26 12:30:10.908+00', '2026-12-26 12:30:10.908083+00', 4, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', 51, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('47nqHREXZHRp18', 29, 'number-sort', 1, 'd4R9Lhu7fivUQWmfcE2v0ZlpCYOvhnF5', 'main', 'WDWDEYhclmOQNf', false, '{"table":4}', NULL, NULL, true, '{"difficulty":"medium","levelId":null,"level":null,"timeLimitSeconds":3600,"blind":false,"graceSeconds":30}', NULL, NULL, 'S2JGp7wr4vvjKr', NULL, 'finished', 'loss', NULL, 'resigned', '2026-12-26 12:30:10.981+00', '2026-12-26 12:30:10.981+00', '2026-12-26 12:30:11.023+00', '2026-12-26 12:30:11.024267+00', 4, '{"course":{"puzzle":{"capacities":[3,4,5,4,5,4],"target":4,"start":"bca|bca|dbad|bab|cad||"},"solution":"240202034214131434"},"host":{"board":"bca|bca|dbad|bab|cad||","best":16,"moves":0}}', 34, 9774, 1, 1, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('al4yNMo3txPUMI', 30, 'chess', 1, 'DucburlDcRBcPzK9Zsv9TVPTXiVlD9Jv', 'main', NULL, false, NULL, NULL, NULL, false, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'S2JGp7wr4vvjKr', 'bot-medium', 'finished', 'win', 'guest', 'resigned', '2026-12-26 12:30:11.079+00', '2026-12-26 12:30:11.079+00', '2026-12-26 12:30:11.124+00', '2026-12-26 12:30:11.125496+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 34, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('NU4aifE45B8J1Q', 31, 'trip-draft', 2, 'IvqSgngT6EDRMb4kVjIs13MsoWmEEDNd', 'main', NULL, false, NULL, NULL, NULL, false, '{"days":3,"maxPerDay":4,"turnSeconds":2,"firstPick":"host"}', NULL, NULL, 'S2JGp7wr4vvjKr', 'srsyjQCEBCxRkh', 'finished', 'draw', NULL, 'scored', '2026-12-26 12:30:11.159+00', '2026-12-26 12:30:11.189+00', '2026-12-26 12:30:19.454+00', '2026-12-26 12:30:19.456706+00', 7, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":4},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":4},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":1},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":5},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":4},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":7},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":5},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":3},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":2},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":9},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":6},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":2},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":6},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":7},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":1},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":1},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":9},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":4},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":3},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":9},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":9},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":8},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":7},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":7},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":1},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":5},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":6},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":5},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":7},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":2},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true,"missed":2},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true,"missed":2},"first":"host","turn":null,"picks":4,"turnBegan":8258}', 8258, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('ruuFklxfeAlWpU', 32, 'chess', 1, 'nazh3Ju9MnehLgeHFmy5WpPzWm61KT0y', 'terrace', NULL, false, NULL, NULL, NULL, false, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null,"daysPerMove":null}', NULL, NULL, 'YRCVufUJ6goU0H', 'srsyjQCEBCxRkh', 'finished', 'win', 'guest', 'forfeited', '2026-12-26 12:30:19.597+00', '2026-12-26 12:30:19.638+00', '2026-12-26 12:30:19.82+00', '2026-12-26 12:30:19.822835+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', 170, 9774, 2, 2, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.heartbeat VALUES (true, '2026-12-26 12:30:20.735038+00', 9774, '2026-12-26 12:29:53.860198+00');
INSERT INTO public.level_edits VALUES ('2', 'Kahve', true);
INSERT INTO public.levels OVERRIDING SYSTEM VALUE VALUES ('739a4d6fb9fb19c7447dcfbf', 1000000, 'easy', '{"name":"Five steps","targetPieceCount":1,"tubes":[{"capacity":4,"initialPieces":[8,4,2]},{"capacity":4,"initialPieces":[]},{"capacity":4,"initialPieces":[16,16,16]},{"capacity":3,"initialPieces":[2]}]}', '30202020', true, 67);
INSERT INTO public.match_games VALUES ('NC9yeXZEZtmUks', '0GIXNI5kVdaC0R', 1, 0, 1, true, '2026-12-26 12:30:03.178+00', 'first', true, true);
INSERT INTO public.match_games VALUES ('FA1M5ZbDf9ihEh', 'd5Yte1rZ3Ag98A', 1, 0, 1, true, '2026-12-26 12:30:03.85+00', NULL, false, false);
INSERT INTO public.match_games VALUES ('XCaqsmZvJxUuZp', 'd5Yte1rZ3Ag98A', 1, 1, 1, true, '2026-12-26 12:30:03.85+00', NULL, false, false);
INSERT INTO public.matches VALUES ('0GIXNI5kVdaC0R', 1, 0, '1b9Hoh50N3RFqQ', 'CPaOHyC9RbYiMp', 'first');
INSERT INTO public.matches VALUES ('d5Yte1rZ3Ag98A', 1, 0, 'BonxBi2hwwrC1q', 'CPaOHyC9RbYiMp', NULL);
INSERT INTO public.matches VALUES ('d5Yte1rZ3Ag98A', 1, 1, 'Ooy8rIOZhflwdc', '1b9Hoh50N3RFqQ', NULL);
INSERT INTO public.packed_logs VALUES ('5txEfva6J1RxDE', 7, '{1b9Hoh50N3RFqQ,CPaOHyC9RbYiMp,BonxBi2hwwrC1q,Ooy8rIOZhflwdc}', '\x01789c9452b14ec33010f5c67f78ce909096d26cb4122a0314ca04a883e338899163b7b6d3d026f9f6707611aa902a95588acecfcfcf77f7ee8a6a462ccb5043b8e5b240a5321645e974a1ca71f814afeeb72f68185a4c55ad0dc3498b37f5e1207c44c98650b8c60c4e3e46815feb005ba20b6671721d600331449874a4a35d877b8094a82d5712d03072807bd1a9a58ae8ec841be094b99338c095dab93742601735fb0f3de74c648e2e88f4695e78f132dada97b363da29c346d5f618e45c1bfbea8eee0091b5107d8f5a5c71213870e3681cdf843f5f8f3e15972716f812d1fc992c17fbf97495bef1c70d78300c7f78069c8bd14cc9af19bf2e9b46cfa3ed39de082dd5fe563f2cdfcb5c3419f53cef0e1009b57cc73c044e4311a4007fa793c9a847ae569473c94d7956abc5b956153404bc5738897ca90c86c0cfc5ba47a0aa99a985370ef4a9aae001dc70096d85bf641ab65e1b009848e3e7c3f736c3d0ba630290ea6fe0931dbe010000ffff0203a0010cff01000000ffffdbbce4e2a4d5265611a14cba0c9a00af38051a');
INSERT INTO public.packing_ranges VALUES ('backlog', '1970-01-01 00:00:00+00', '', '2026-12-26 12:29:43.829315+00');
INSERT INTO public.packing_ranges VALUES ('recent', '2026-12-26 12:29:43.829315+00', '', '9999-01-01 00:00:00+00');
INSERT INTO public.past_records VALUES ('BonxBi2hwwrC1q', 'number-sort', 0, 1, 0, 1500, 350, '2026-12-26 12:30:00.84328+00', 876, '2026-12-26 12:30:02.83853+00', 921);
INSERT INTO public.past_records VALUES ('Ooy8rIOZhflwdc', 'number-sort', 1, 0, 0, 1500, 350, '2026-12-26 12:30:00.843439+00', 876, '2026-12-26 12:30:02.840355+00', 921);
INSERT INTO public.past_records VALUES ('1b9Hoh50N3RFqQ', 'number-sort', 0, 1, 0, 1500, 350, '2026-12-26 12:30:00.843521+00', 876, '2026-12-26 12:30:03.442798+00', 939);
INSERT INTO public.past_records VALUES ('CPaOHyC9RbYiMp', 'number-sort', 0, 1, 0, 1500, 350, '2026-12-26 12:30:00.843628+00', 876, '2026-12-26 12:30:03.442866+00', 939);
INSERT INTO public.past_records VALUES ('S2JGp7wr4vvjKr', 'chess', 1, 0, 0, 1500, 350, '2026-12-26 12:30:07.411042+00', 1020, '2026-12-26 12:30:10.706945+00', 1148);
INSERT INTO public.past_records VALUES ('srsyjQCEBCxRkh', 'chess', 0, 1, 0, 1500, 350, '2026-12-26 12:30:07.410937+00', 1020, '2026-12-26 12:30:10.707031+00', 1148);
INSERT INTO public.past_records VALUES ('S2JGp7wr4vvjKr', 'score-duel', 1, 0, 0, 1500, 350, '2026-12-26 12:30:09.11026+00', 1088, '2026-12-26 12:30:10.912295+00', 1155);
INSERT INTO public.past_records VALUES ('srsyjQCEBCxRkh', 'score-duel', 0, 1, 0, 1500, 350, '2026-12-26 12:30:09.11036+00', 1088, '2026-12-26 12:30:10.912387+00', 1155);
INSERT INTO public.past_records VALUES ('S2JGp7wr4vvjKr', 'trip-draft', 1, 0, 0, 1500, 350, '2026-12-26 12:30:10.084498+00', 1120, '2026-12-26 12:30:19.463295+00', 1290);
INSERT INTO public.past_records VALUES ('srsyjQCEBCxRkh', 'trip-draft', 0, 1, 0, 1500, 350, '2026-12-26 12:30:10.08459+00', 1120, '2026-12-26 12:30:19.463365+00', 1290);
INSERT INTO public.past_records VALUES ('srsyjQCEBCxRkh', 'chess', 0, 2, 0, 1337.689106093702, 290.31896371798047, '2026-12-26 12:30:10.709105+00', 1148, '2026-12-26 12:30:19.83286+00', 1301);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-easy', 1, 'Easy Bot', 'easy bot', NULL, 'bot', NULL, NULL, false, '2026-12-26 12:29:43.208565+00', NULL, '{"Easy Bot","easy bot","EASY BOT"}', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-medium', 2, 'Medium Bot', 'medium bot', NULL, 'bot', NULL, NULL, false, '2026-12-26 12:29:43.208565+00', NULL, '{"Mediurn Bot","rnediurn bot","MEDlUM BOT"}', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-hard', 3, 'Hard Bot', 'hard bot', NULL, 'bot', NULL, NULL, false, '2026-12-26 12:29:43.208565+00', NULL, '{"Hard Bot","hard bot","HARD BOT"}', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('7bbTLmhyc4uFo5', 4, 'admin', 'admin', NULL, 'admin', '$argon2id$v=19$m=8,t=1,p=1$+J7XR68QWxSRT14mbXQ7QA$yTVz4rYNBP/Hhkcmpb64dJxwoVzCtvsWj1XE7Lwmj44', NULL, false, '2026-12-26 12:29:52.228702+00', NULL, '{adrnin,ADMlN}', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('yS4Onq0mqqBup8', 5, 'A back end', NULL, NULL, 'key', NULL, NULL, false, '2026-12-26 12:29:58.022277+00', NULL, NULL, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('1b9Hoh50N3RFqQ', 6, 'Customer 1', NULL, 'customer 1', 'player', NULL, 'customer-1', false, '2026-12-26 12:29:58.217646+00', NULL, NULL, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('CPaOHyC9RbYiMp', 7, 'Customer 2', NULL, 'customer 2', 'player', NULL, 'customer-2', false, '2026-12-26 12:29:58.300908+00', NULL, NULL, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('BonxBi2hwwrC1q', 8, 'Customer 3', NULL, 'customer 3', 'player', NULL, 'customer-3', false, '2026-12-26 12:29:58.425072+00', NULL, NULL, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('Ooy8rIOZhflwdc', 9, 'Customer 4', NULL, 'customer 4', 'player', NULL, 'customer-4', false, '2026-12-26 12:29:58.5157+00', NULL, NULL, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('S2JGp7wr4vvjKr', 10, 'Işıl', 'işil', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$fn605KtWYxVCS5RU6zgs1A$r55t2iJ5ySbM17veG9VYS22Iedqh84ZbkREZ1ol1mCg', NULL, false, '2026-12-26 12:30:06.383939+00', '2026-12-26 12:30:06.410989+00', '{lșil,ișil,lȘlL}', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('srsyjQCEBCxRkh', 11, 'Çağrı', 'çağri', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$FWeHDZZSOp9SWAE3F3HP6w$J4IxaHUhwLmYhV+FfymPIH/A1Rv4V0igUuk1xNPhvFI', NULL, false, '2026-12-26 12:30:06.452088+00', '2026-12-26 12:30:06.46167+00', '{C̦ağri,c̦ağri,C̦AĞRl}', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('YRCVufUJ6goU0H', 12, NULL, NULL, NULL, 'player', NULL, NULL, false, '2026-12-26 12:30:19.54567+00', '2026-12-26 12:30:19.801926+00', NULL, NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('UsqAGcmsFsz8ab', 13, 'Banned', 'banned', NULL, 'player', '$argon2id$v=19$m=8,t=1,p=1$ybyuXxZjjY0atEuVkFw56w$NrOzT4VsFYga4zU/USVO3eIF1UwWNnnSK7Q6z7bpCXg', NULL, true, '2026-12-26 12:30:19.900168+00', '2026-12-26 12:30:19.968953+00', '{Banned,banned,BANNED}', NULL);
INSERT INTO public.positions VALUES ('pkYQ7mNJ7nHgDE', 3, '2026-12-26 12:29:59.434+00', 0, 3153599999365, 0, '2126-12-02 12:29:58.799+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a|c||","best":3,"moves":0},{"board":"a|a|c||","best":3,"moves":0}],"solvers":[],"out":[],"firstSolveAt":null}}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('6AE7lKYLkRIjs7', 6, '2026-12-26 12:30:00.151+00', 383, 3600000, 9774, '2026-12-26 13:29:59.768+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0},"field":{"lanes":[{"board":"a|a||c|","best":3,"moves":1}],"solvers":[],"out":["guest"],"firstSolveAt":null}}', '{0,0,1}', NULL, 5, '2026-12-26 12:29:59.768+00', 0);
INSERT INTO public.positions VALUES ('GZoLfQJcXUY8UG', 11, '2026-12-26 12:30:02.179+00', 853, 86400853, 9774, '2026-12-27 12:30:01.326+00', NULL, '{"board":{"stock":[{"rank":8,"suit":"clubs"},{"rank":12,"suit":"diamonds"},{"rank":6,"suit":"hearts"},{"rank":1,"suit":"spades"},{"rank":9,"suit":"hearts"},{"rank":4,"suit":"clubs"},{"rank":6,"suit":"diamonds"},{"rank":8,"suit":"spades"},{"rank":1,"suit":"diamonds"},{"rank":8,"suit":"hearts"},{"rank":9,"suit":"spades"},{"rank":2,"suit":"hearts"},{"rank":6,"suit":"clubs"},{"rank":10,"suit":"hearts"},{"rank":5,"suit":"hearts"},{"rank":1,"suit":"hearts"},{"rank":4,"suit":"hearts"},{"rank":4,"suit":"diamonds"},{"rank":5,"suit":"diamonds"},{"rank":3,"suit":"hearts"},{"rank":13,"suit":"clubs"},{"rank":7,"suit":"clubs"},{"rank":2,"suit":"clubs"},{"rank":10,"suit":"spades"},{"rank":8,"suit":"diamonds"},{"rank":10,"suit":"diamonds"},{"rank":6,"suit":"spades"},{"rank":9,"suit":"clubs"},{"rank":5,"suit":"clubs"},{"rank":7,"suit":"diamonds"},{"rank":11,"suit":"spades"},{"rank":9,"suit":"diamonds"}],"hands":[[{"rank":7,"suit":"spades"},{"rank":11,"suit":"diamonds"}],[{"rank":13,"suit":"spades"},{"rank":11,"suit":"clubs"}],[{"rank":3,"suit":"clubs"},{"rank":3,"suit":"diamonds"},{"rank":1,"suit":"clubs"}],[{"rank":12,"suit":"spades"},{"rank":13,"suit":"diamonds"},{"rank":13,"suit":"hearts"}]],"pile":{"faceDown":0,"cards":[{"rank":2,"suit":"diamonds"}]},"faceDown":[{"rank":12,"suit":"hearts"},{"rank":5,"suit":"spades"},{"rank":12,"suit":"clubs"}],"sides":[{"cards":[{"rank":7,"suit":"hearts"},{"rank":10,"suit":"clubs"},{"rank":4,"suit":"spades"},{"rank":3,"suit":"spades"},{"rank":2,"suit":"spades"},{"rank":11,"suit":"hearts"}],"pistis":[]},{"cards":[],"pistis":[]}],"firstTaker":"host","lastTaker":"host","last":{"seat":"guest","card":{"rank":2,"suit":"diamonds"},"taker":null,"taken":0,"pisti":0}},"players":4,"turn":"seat3","began":853,"out":[]}', '{2,2,1,1}', NULL, 4, NULL, 0);
INSERT INTO public.positions VALUES ('Ma1kkgec4sf1Tp', 1, '2026-12-26 12:30:02.339+00', 0, 25919999861, 0, '2027-10-22 12:30:02.2+00', NULL, '{"course":{"puzzle":{"capacities":[3,5,3],"target":3,"start":"cbc|abaca||"},"solution":"02101202122002"},"host":{"board":"cbc|abaca||","best":8,"moves":0},"guest":{"board":"cbc|abaca||","best":8,"moves":0}}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('RgTy3lpBsayAOh', 1, '2026-12-26 12:30:06.756+00', 0, 3153600000000, 0, '2126-12-02 12:30:06.756+00', NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('7PjCRcM7HTfmOI', 4, '2026-12-26 12:30:07.079+00', 199, 3602073, 9774, '2026-12-26 13:30:06.88+00', NULL, '{"fen":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d1e2","d1f3","d1g4","d1h5","d2d3","d2d4","e1e2","f1a6","f1b5","f1c4","f1d3","f1e2","f2f3","f2f4","g1e2","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[5774276127714537426],"plies":2,"clocks":{"host":3601874,"guest":3601927},"turnBegan":199}', '{1,1}', NULL, 1, '2026-12-26 12:30:07.079+00', 0);
INSERT INTO public.positions VALUES ('hSuDG7uBWdjUXA', 7, '2026-12-26 12:30:08.639+00', 165, NULL, 9774, '2026-12-26 12:30:08.639+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('FA1M5ZbDf9ihEh', 2, '2026-12-26 12:30:04.05+00', 0, 3600000, 9774, '2026-12-26 13:30:04.05+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{0,0}', NULL, 3, '2026-12-26 12:30:04.05+00', 0);
INSERT INTO public.positions VALUES ('XCaqsmZvJxUuZp', 2, '2026-12-26 12:30:04.066+00', 0, 3600000, 9774, '2026-12-26 13:30:04.066+00', NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', '{0,0}', NULL, 3, '2026-12-26 12:30:04.066+00', 0);
INSERT INTO public.positions VALUES ('5nC8A917asxRiV', 9, '2026-12-26 12:30:07.8+00', 282, NULL, 9774, '2026-12-26 12:30:07.8+00', NULL, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607815,"guest":3605903},"turnBegan":282}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('ikirMLsRUwl5SL', 1, '2026-12-26 12:30:07.913+00', 0, 3153600000000, 0, '2126-12-02 12:30:07.913+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('uQV14ROEXx14ob', 4, '2026-12-26 12:30:08.083+00', 74, 3600000, 9774, '2026-12-26 13:30:08.009+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"d|d|dd||","best":4,"moves":2},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{2,0}', NULL, 3, '2026-12-26 12:30:08.009+00', 0);
INSERT INTO public.positions VALUES ('NcDKdwUzotHUT2', 1, '2026-12-26 12:30:08.685+00', 0, 3153600000000, 0, '2126-12-02 12:30:08.685+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('ye9jdbAK8wep2U', 1, '2026-12-26 12:30:09.391+00', 0, 3153600000000, 0, '2126-12-02 12:30:09.391+00', NULL, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":6},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":5},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":9},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":5},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":6},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":4},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":3},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":8},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":5},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":4},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":3},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":4},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":3},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":6},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":7},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":3},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":3},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false,"missed":null},"first":"host","turn":"host","picks":0,"turnBegan":0}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('iWROqZmZXeszxL', 4, '2026-12-26 12:30:08.921+00', 121, 3600000, 9774, '2026-12-26 13:30:08.8+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":null,"gameState":null,"lastMove":null}}', '{1,1}', NULL, 3, '2026-12-26 12:30:08.8+00', 0);
INSERT INTO public.positions VALUES ('HbsWQcUVfs7jmm', 6, '2026-12-26 12:30:09.333+00', 155, NULL, 9774, '2026-12-26 12:30:09.333+00', NULL, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.positions VALUES ('HuvVIK14f0FgPp', 4, '2026-12-26 12:30:09.861+00', 152, 600152, 9774, '2026-12-26 12:40:09.709+00', NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":4},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":8},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":6},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":3},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":2},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":4},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":5},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":2},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":9},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":3},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":8},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":7},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":6},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":6},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":1}],"host":{"trip":{"startPoint":null,"days":[[{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":3}],[]],"maxPerDay":4},"done":false,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true,"missed":null},"first":"host","turn":"host","picks":2,"turnBegan":152}', '{1,1}', NULL, 1, '2026-12-26 12:30:09.861+00', 0);
INSERT INTO public.positions VALUES ('cWnevYYaDt3WdB', 6, '2026-12-26 12:30:10.378+00', 226, NULL, 9774, '2026-12-26 12:30:10.378+00', NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":3},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":4},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":4},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":9},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":1},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":5},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":7},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":2},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":2},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":1},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":2},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":7},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":3},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":9},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":8},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":1},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":2}],"host":{"trip":{"startPoint":null,"days":[[{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":1},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":7}],[]],"maxPerDay":4},"done":true,"missed":null},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true,"missed":null},"first":"host","turn":null,"picks":4,"turnBegan":226}', NULL, NULL, 0, NULL, 0);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (1, '5txEfva6J1RxDE', 0, '1b9Hoh50N3RFqQ', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (2, '5txEfva6J1RxDE', 1, 'CPaOHyC9RbYiMp', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (3, '5txEfva6J1RxDE', 2, 'BonxBi2hwwrC1q', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (4, '5txEfva6J1RxDE', 3, 'Ooy8rIOZhflwdc', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (5, 'emKa5hPoH3if4T', 0, 'BonxBi2hwwrC1q', 'win', 1500, 1662.310893906298, 350, 0.06);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (6, 'emKa5hPoH3if4T', 1, 'Ooy8rIOZhflwdc', 'loss', 1500, 1337.689106093702, 350, 0.06);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (7, 'NC9yeXZEZtmUks', 0, '1b9Hoh50N3RFqQ', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (8, 'NC9yeXZEZtmUks', 1, 'CPaOHyC9RbYiMp', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (9, '5uXJ5GByoOsn2M', 0, 'S2JGp7wr4vvjKr', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (10, '5uXJ5GByoOsn2M', 1, 'srsyjQCEBCxRkh', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (11, 'qhzH0v4Lm2Na9e', 0, 'S2JGp7wr4vvjKr', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (12, 'qhzH0v4Lm2Na9e', 1, 'srsyjQCEBCxRkh', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (13, 'vdfkrLcxDiptpT', 0, 'S2JGp7wr4vvjKr', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (14, 'vdfkrLcxDiptpT', 1, 'srsyjQCEBCxRkh', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (15, 'Zt2SjKD8SbZEkD', 0, 'S2JGp7wr4vvjKr', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (16, 'Zt2SjKD8SbZEkD', 1, 'srsyjQCEBCxRkh', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (17, 'Z7tq9QHCxHaLHU', 0, 'S2JGp7wr4vvjKr', 'win', 1500, 1662.310893906298, 350, 0.06);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (18, 'Z7tq9QHCxHaLHU', 1, 'srsyjQCEBCxRkh', 'loss', 1500, 1337.689106093702, 350, 0.06);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (19, 'Rb1PY64RGu5Wf1', 0, 'S2JGp7wr4vvjKr', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (20, 'Rb1PY64RGu5Wf1', 1, 'srsyjQCEBCxRkh', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (21, 'NU4aifE45B8J1Q', 0, 'S2JGp7wr4vvjKr', 'draw', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (22, 'NU4aifE45B8J1Q', 1, 'srsyjQCEBCxRkh', 'draw', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (23, 'ruuFklxfeAlWpU', 0, 'YRCVufUJ6goU0H', 'loss', NULL, NULL, NULL, NULL);
INSERT INTO public.record_changes OVERRIDING SYSTEM VALUE VALUES (24, 'ruuFklxfeAlWpU', 1, 'srsyjQCEBCxRkh', 'win', NULL, NULL, NULL, NULL);
INSERT INTO public.records VALUES ('BonxBi2hwwrC1q', 'number-sort', 1, 1, 0, 1662.310893906298, 290.31896371798047, 0.05999967537233814, '2026-12-26 12:30:02.818712+00', '2026-12-26 12:30:02.855974+00', 921);
INSERT INTO public.records VALUES ('Ooy8rIOZhflwdc', 'number-sort', 1, 1, 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814, '2026-12-26 12:30:02.818712+00', '2026-12-26 12:30:02.856121+00', 921);
INSERT INTO public.records VALUES ('1b9Hoh50N3RFqQ', 'number-sort', 1, 1, 0, 1500, 350, 0.06, NULL, '2026-12-26 12:30:03.445041+00', 939);
INSERT INTO public.records VALUES ('CPaOHyC9RbYiMp', 'number-sort', 0, 2, 0, 1500, 350, 0.06, NULL, '2026-12-26 12:30:03.445245+00', 939);
INSERT INTO public.records VALUES ('srsyjQCEBCxRkh', 'number-sort', 0, 1, 0, 1500, 350, 0.06, NULL, '2026-12-26 12:30:08.373771+00', 1056);
INSERT INTO public.records VALUES ('S2JGp7wr4vvjKr', 'number-sort', 1, 0, 0, 1500, 350, 0.06, NULL, '2026-12-26 12:30:08.373914+00', 1056);
INSERT INTO public.records VALUES ('S2JGp7wr4vvjKr', 'chess', 2, 0, 0, 1662.310893906298, 290.31896371798047, 0.05999967537233814, '2026-12-26 12:30:10.698919+00', '2026-12-26 12:30:10.709249+00', 1148);
INSERT INTO public.records VALUES ('S2JGp7wr4vvjKr', 'score-duel', 1, 1, 0, 1500, 350, 0.06, NULL, '2026-12-26 12:30:10.912882+00', 1155);
INSERT INTO public.records VALUES ('srsyjQCEBCxRkh', 'score-duel', 1, 1, 0, 1500, 350, 0.06, NULL, '2026-12-26 12:30:10.91301+00', 1155);
INSERT INTO public.records VALUES ('S2JGp7wr4vvjKr', 'trip-draft', 1, 0, 1, 1500, 350, 0.06, NULL, '2026-12-26 12:30:19.464098+00', 1290);
INSERT INTO public.records VALUES ('srsyjQCEBCxRkh', 'trip-draft', 0, 1, 1, 1500, 350, 0.06, NULL, '2026-12-26 12:30:19.464175+00', 1290);
INSERT INTO public.records VALUES ('YRCVufUJ6goU0H', 'chess', 0, 1, 0, 1500, 350, 0.06, NULL, '2026-12-26 12:30:19.836781+00', 1301);
INSERT INTO public.records VALUES ('srsyjQCEBCxRkh', 'chess', 1, 2, 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814, '2026-12-26 12:30:10.698919+00', '2026-12-26 12:30:19.836903+00', 1301);
INSERT INTO public.report_filings VALUES ('CYVY9BO7CBFzVt', 'Ooy8rIOZhflwdc', 'Çok hızlı', '2026-12-26 12:30:04.28977+00', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES ('CYVY9BO7CBFzVt', 1, 'BonxBi2hwwrC1q', 'emKa5hPoH3if4T', 'cheating', 'emKa5hPoH3if4T', NULL, '2026-12-26 12:30:04.28977+00', '2126-12-02 12:30:04.337505+00', NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES ('M3QVUIsm0XOQIz', 2, 'S2JGp7wr4vvjKr', 'qhzH0v4Lm2Na9e', 'cheating', 'qhzH0v4Lm2Na9e', '{"rule":"too_fast","par":4,"moves":5,"millis":187,"limitMillis":720}', '2026-12-26 12:30:08.434211+00', '2026-12-26 12:30:08.434211+00', NULL);
INSERT INTO public.service_keys OVERRIDING SYSTEM VALUE VALUES ('yS4Onq0mqqBup8', 1, NULL);
INSERT INTO public.tokens VALUES ('f7e0e11a78403472f84939571a3d8fb9c35cda3b8547874343f2fe36d4f36e72', '7bbTLmhyc4uFo5', '2126-12-02 12:30:21.734716+00', NULL);
INSERT INTO public.tokens VALUES ('5213f3a8edf4499dec27719320317da7e3f5a1d023f551d4e8be37d747619104', 'yS4Onq0mqqBup8', '2126-12-02 12:30:21.734716+00', NULL);
INSERT INTO public.tokens VALUES ('e4641631a09439cda20f15bc2a014477060aa69ebdcef1c3eab132ed779ac207', '1b9Hoh50N3RFqQ', '2126-12-02 12:30:21.734716+00', 'yS4Onq0mqqBup8');
INSERT INTO public.tokens VALUES ('f95cbe15c6d787f47e77b747b15bd042980e4377d8e52bb1c16c9553a805ce54', 'CPaOHyC9RbYiMp', '2126-12-02 12:30:21.734716+00', 'yS4Onq0mqqBup8');
INSERT INTO public.tokens VALUES ('005e8988424f067deb6e427d99bfd919c154673da1b94db86c6b8fdb9c99ba6b', 'BonxBi2hwwrC1q', '2126-12-02 12:30:21.734716+00', 'yS4Onq0mqqBup8');
INSERT INTO public.tokens VALUES ('403976bfa1035f5fb4e833026351078e6a5020c49e4d8aafa795ebbfa26f7b08', 'Ooy8rIOZhflwdc', '2126-12-02 12:30:21.734716+00', 'yS4Onq0mqqBup8');
INSERT INTO public.tokens VALUES ('87606d78384b38f93334a49e91f462264569f064e67f52b9f7e5c936e9a9dd52', 'S2JGp7wr4vvjKr', '2126-12-02 12:30:21.734716+00', NULL);
INSERT INTO public.tokens VALUES ('515421283fdbcb58db1a852921835a8c98f7dc08bd745490b3cbeb5bf359f2e3', 'srsyjQCEBCxRkh', '2126-12-02 12:30:21.734716+00', NULL);
INSERT INTO public.tokens VALUES ('a1e1bed2232ba9269d5579b625a2d8b5951c103fed8497d8e531b57e532fe56d', 'UsqAGcmsFsz8ab', '2126-12-02 12:30:21.734716+00', NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('0GIXNI5kVdaC0R', 1, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'main', NULL, 'knockout', 1, 1, 64, NULL, 0, false, 'yS4Onq0mqqBup8', true, 'one_for_all', NULL, NULL, '2026-12-26 12:30:02.943+00', 'finished', 1, false, '2026-12-26 12:30:03.462+00', NULL, 0, 10, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES ('d5Yte1rZ3Ag98A', 2, 'Friday night', 'number-sort', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', '{"difficulty":null,"levelId":null,"level":{"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[2]},{"capacity":4,"initialPieces":[8]},{"capacity":4,"initialPieces":[]}]},"timeLimitSeconds":3600,"blind":true,"graceSeconds":30}', 'main', NULL, 'swiss', 2, 1, 64, NULL, 0, false, 'yS4Onq0mqqBup8', true, 'one_for_all', NULL, NULL, '2026-12-26 12:30:03.632+00', 'active', 1, false, NULL, '{"course":{"puzzle":{"capacities":[4,4,4,4],"target":2,"start":"a|a|c||"},"solution":"01"},"host":{"board":"a|a|c||","best":3,"moves":0},"guest":{"board":"a|a|c||","best":3,"moves":0}}', 1, 13, NULL);
INSERT INTO public.webhook_outbox OVERRIDING SYSTEM VALUE VALUES ('Z7tq9QHCxHaLHU', 1, 0, NULL, '2026-12-26 12:30:21.748039+00', '2026-12-26 12:30:21.748039+00', 'msg_Z7tq9QHCxHaLHU', 'game.finished', NULL, NULL);
SELECT pg_catalog.setval('public.audit_id_seq', 15, true);
SELECT pg_catalog.setval('public.blocked_words_seq_seq', 1, true);
SELECT pg_catalog.setval('public.entrants_seq_seq', 6, true);
SELECT pg_catalog.setval('public.finished_counts_id_seq', 16, true);
SELECT pg_catalog.setval('public.games_seq_seq', 32, true);
SELECT pg_catalog.setval('public.levels_position_seq', 1000000, true);
SELECT pg_catalog.setval('public.players_seq_seq', 13, true);
SELECT pg_catalog.setval('public.record_changes_seq_seq', 24, true);
SELECT pg_catalog.setval('public.reports_seq_seq', 2, true);
SELECT pg_catalog.setval('public.service_keys_seq_seq', 1, true);
SELECT pg_catalog.setval('public.tickets_seq_seq', 4, true);
SELECT pg_catalog.setval('public.tournaments_seq_seq', 2, true);
SELECT pg_catalog.setval('public.webhook_backlog_seq_seq', 1, true);
ALTER TABLE ONLY public.annulments
    ADD CONSTRAINT annulments_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocked_words
    ADD CONSTRAINT blocked_words_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocked_words
    ADD CONSTRAINT blocked_words_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.blocked_words
    ADD CONSTRAINT blocked_words_skeleton_key UNIQUE (skeleton);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY public.erased_subjects
    ADD CONSTRAINT erased_subjects_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.extra_seats
    ADD CONSTRAINT extra_seats_pkey PRIMARY KEY (game_id, seat);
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
ALTER TABLE ONLY public.pace_checks
    ADD CONSTRAINT pace_checks_pkey PRIMARY KEY (game_id);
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
ALTER TABLE ONLY public.record_changes
    ADD CONSTRAINT record_changes_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (player_id, game_type);
ALTER TABLE ONLY public.rematch_requests
    ADD CONSTRAINT rematch_requests_pkey PRIMARY KEY (game_id, player_id, key);
ALTER TABLE ONLY public.report_filings
    ADD CONSTRAINT report_filings_pkey PRIMARY KEY (report_id, reporter_id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_seq_key UNIQUE (seq);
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
ALTER TABLE ONLY public.webhook_outbox
    ADD CONSTRAINT webhook_outbox_pkey PRIMARY KEY (id);
CREATE INDEX audit_admin_id ON public.audit USING btree (admin_id);
CREATE INDEX audit_renames ON public.audit USING btree (target) WHERE (action = 'rename'::text);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player_id);
CREATE INDEX extra_seats_by_player ON public.extra_seats USING btree (player_id, game_seq);
CREATE INDEX extra_seats_open ON public.extra_seats USING btree (player_id) WHERE undecided;
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX games_also_offered_to ON public.games USING gin (extra_kept_for) WITH (fastupdate=off) WHERE ((status = 'waiting'::text) AND (extra_kept_for IS NOT NULL));
CREATE INDEX games_by_guest ON public.games USING btree (guest_id, seq) WHERE (guest_id IS NOT NULL);
CREATE INDEX games_by_host ON public.games USING btree (host_id, seq);
CREATE INDEX games_by_lobby ON public.games USING btree (lobby, seq);
CREATE INDEX games_by_type ON public.games USING btree (game_type, seq);
CREATE UNIQUE INDEX games_creation_key ON public.games USING btree (creation_key) WHERE (creation_key IS NOT NULL);
CREATE INDEX games_newest ON public.games USING btree (seq);
CREATE INDEX games_offered_to ON public.games USING btree (kept_for) WHERE ((status = 'waiting'::text) AND (kept_for IS NOT NULL));
CREATE INDEX games_open_by_guest ON public.games USING btree (guest_id) WHERE (status = ANY (ARRAY['waiting'::text, 'active'::text]));
CREATE INDEX games_open_by_host ON public.games USING btree (host_id) WHERE (status = ANY (ARRAY['waiting'::text, 'active'::text]));
CREATE INDEX games_status_at ON public.games USING btree (status_at);
CREATE INDEX games_unfinished ON public.games USING btree (seq) WHERE (status <> 'finished'::text);
CREATE INDEX match_games_uncounted ON public.match_games USING btree (tournament_id) WHERE (NOT counted);
CREATE INDEX past_records_replaced_at ON public.past_records USING btree (replaced_at);
CREATE INDEX players_changed_at ON public.players USING btree (changed_at) WHERE (changed_at IS NOT NULL);
CREATE UNIQUE INDEX players_external_id ON public.players USING btree (external_id) WHERE (external_id IS NOT NULL);
CREATE UNIQUE INDEX players_name_key ON public.players USING btree (name_key) WHERE (name_key IS NOT NULL);
CREATE INDEX players_name_skeletons ON public.players USING gin (name_skeletons) WITH (fastupdate=off) WHERE (name_skeletons IS NOT NULL);
CREATE INDEX players_without_skeletons ON public.players USING btree (seq) WHERE ((name_key IS NOT NULL) AND (name_skeletons IS NULL));
CREATE INDEX positions_wake_at ON public.positions USING btree (wake_at);
CREATE INDEX record_changes_rated ON public.record_changes USING btree (player_id, seq) WHERE (rating_after IS NOT NULL);
CREATE INDEX records_ranking ON public.records USING btree (game_type, ((NOT public.is_rated(rating, deviation))), ((- rating)), ((- wins)), losses, player_id);
CREATE INDEX report_filings_by_reporter ON public.report_filings USING btree (reporter_id);
CREATE INDEX reports_by_game ON public.reports USING btree (game_id) WHERE (game_id IS NOT NULL);
CREATE INDEX reports_by_player ON public.reports USING btree (player_id, seq);
CREATE UNIQUE INDEX reports_merge ON public.reports USING btree (player_id, reason, topic) WHERE (resolution IS NULL);
CREATE INDEX reports_open ON public.reports USING btree (seq) WHERE (resolution IS NULL);
CREATE INDEX tickets_waiting ON public.tickets USING btree (seq) WHERE (pairing IS NULL);
CREATE INDEX tokens_expires_at ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX tournaments_by_organiser ON public.tournaments USING btree (organiser_id);
CREATE INDEX tournaments_finished_at ON public.tournaments USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE INDEX tournaments_wake_at ON public.tournaments USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX webhook_outbox_game_id ON public.webhook_outbox USING btree (game_id);
CREATE INDEX webhook_outbox_next_attempt_at ON public.webhook_outbox USING btree (next_attempt_at);
CREATE TRIGGER keep_past_record BEFORE INSERT OR UPDATE ON public.records FOR EACH ROW EXECUTE FUNCTION public.keep_past_record();
ALTER TABLE ONLY public.annulments
    ADD CONSTRAINT annulments_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_admin_id_fkey FOREIGN KEY (admin_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.extra_seats
    ADD CONSTRAINT extra_seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.extra_seats
    ADD CONSTRAINT extra_seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.match_games
    ADD CONSTRAINT match_games_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pace_checks
    ADD CONSTRAINT pace_checks_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.packed_logs
    ADD CONSTRAINT packed_logs_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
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
