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
CREATE FUNCTION public.from_millis(millis bigint) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN ('1970-01-01 00:00:00+00'::timestamp with time zone + ((millis)::double precision * '00:00:00.001'::interval));
SET default_tablespace = '';
SET default_table_access_method = heap;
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
    bot_level text,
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
    final_host_moves integer,
    final_guest_moves integer,
    final_elapsed bigint,
    final_outage bigint,
    CONSTRAINT decided_games_have_a_result CHECK (((outcome IS NULL) = (status = ANY (ARRAY['waiting'::text, 'active'::text])))),
    CONSTRAINT games_status_check CHECK ((status = ANY (ARRAY['waiting'::text, 'active'::text, 'finishing'::text, 'finished'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='2000');
CREATE FUNCTION public.open_games(player text) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN ((SELECT count(*) AS count FROM public.games WHERE ((games.host_id = open_games.player) AND (games.status = ANY (ARRAY['waiting'::text, 'active'::text])))) + (SELECT count(*) AS count FROM public.games WHERE ((games.guest_id = open_games.player) AND (games.status = 'active'::text))));
CREATE FUNCTION public.to_millis(at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN floor((EXTRACT(epoch FROM at) * (1000)::numeric));
CREATE TABLE public.heartbeat (
    one boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    outage bigint NOT NULL,
    CONSTRAINT heartbeat_one_check CHECK (one)
);
CREATE FUNCTION public.outage_at(beat public.heartbeat, at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN ((beat).outage + CASE WHEN ((at - (beat).beat_at) > '00:00:03'::interval) THEN (public.to_millis(at) - public.to_millis((beat).beat_at)) ELSE (0)::bigint END);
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
CREATE TABLE public.erased_subjects (
    hash text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone DEFAULT now() NOT NULL
);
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
    player_id text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE public.games ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.games_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.levels (
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    difficulty text NOT NULL,
    definition text NOT NULL,
    solution text NOT NULL,
    par_is_optimal boolean NOT NULL,
    CONSTRAINT levels_difficulty_check CHECK ((difficulty = ANY (ARRAY['easy'::text, 'medium'::text, 'hard'::text])))
);
ALTER TABLE public.levels ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.levels_position_seq
    START WITH 1000000
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.pairings (
    key text NOT NULL COLLATE pg_catalog."C",
    game_type text NOT NULL,
    lobby text NOT NULL,
    host_id text NOT NULL COLLATE pg_catalog."C",
    guest_id text NOT NULL COLLATE pg_catalog."C",
    attempts integer DEFAULT 0 NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT pairings_check CHECK ((host_id <> guest_id))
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
    CONSTRAINT players_role_check CHECK ((role = ANY (ARRAY['player'::text, 'admin'::text, 'bot'::text])))
);
ALTER TABLE public.players ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.positions (
    game_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    host_moves integer NOT NULL,
    guest_moves integer NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    elapsed bigint NOT NULL,
    due bigint,
    bot_due bigint,
    outage bigint NOT NULL,
    wake_at timestamp with time zone,
    draw_offer text,
    state text NOT NULL
)
WITH (fillfactor='20', vacuum_truncate='false');
CREATE TABLE public.records (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_type text NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    draws integer DEFAULT 0 NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);
CREATE TABLE public.tickets (
    player_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    game_type text NOT NULL,
    lobby text NOT NULL,
    queued_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    pairing text COLLATE pg_catalog."C"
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
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.webhook_backlog (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.webhook_backlog ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.webhook_backlog_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-25 09:14:14.94819+00', 'o0S730uBCaofUH', 'import_levels', NULL, 'new levels: 1');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-25 09:14:17.056576+00', 'o0S730uBCaofUH', 'force_close', 'h7zZWpXgzvbJiD', 'A ruling');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-25 09:14:21.480996+00', 'o0S730uBCaofUH', 'ban', 'QEYOBZxfuTra2m', NULL);
INSERT INTO public.events VALUES ('oTrqpMiVgQMipz', 1, '2026-12-25 09:14:15.161+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('J4eLhGtWXz0Mwp', 1, '2026-12-25 09:14:15.303+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('J4eLhGtWXz0Mwp', 2, '2026-12-25 09:14:15.338+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('J4eLhGtWXz0Mwp', 3, '2026-12-25 09:14:15.413+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981);
INSERT INTO public.events VALUES ('J4eLhGtWXz0Mwp', 4, '2026-12-25 09:14:15.459+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 1, '2026-12-25 09:14:15.48+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 2, '2026-12-25 09:14:15.498+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 3, '2026-12-25 09:14:15.532+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 4, '2026-12-25 09:14:15.555+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 5, '2026-12-25 09:14:15.571+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 6, '2026-12-25 09:14:15.583+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 7, '2026-12-25 09:14:15.599+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 8, '2026-12-25 09:14:15.611+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 9, '2026-12-25 09:14:15.625+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953);
INSERT INTO public.events VALUES ('pYrDQlgKUvU09j', 10, '2026-12-25 09:14:15.637+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 1, '2026-12-25 09:14:15.734+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 2, '2026-12-25 09:14:15.748+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 3, '2026-12-25 09:14:15.804+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":"e2","to":"e4"}', '{"san":"e4"}', NULL, NULL, 'after 2', 1350710353528264981);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 4, '2026-12-25 09:14:15.816+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"from":"e7","to":"e5"}', '{"san":"e5"}', NULL, NULL, 'after 3', 5225776000263706160);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 5, '2026-12-25 09:14:15.832+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":"f1","to":"c4"}', '{"san":"Bc4"}', NULL, NULL, 'after 4', 5723051449445029851);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 6, '2026-12-25 09:14:15.841+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"from":"b8","to":"c6"}', '{"san":"Nc6"}', NULL, NULL, 'after 5', 4172171506463967938);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 7, '2026-12-25 09:14:15.85+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":"d1","to":"h5"}', '{"san":"Qh5"}', NULL, NULL, 'after 6', -1272288434638926328);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 8, '2026-12-25 09:14:15.861+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"from":"g8","to":"f6"}', '{"san":"Nf6"}', NULL, NULL, 'after 7', 7185290038749885437);
INSERT INTO public.events VALUES ('Yepko9t5MsB6bz', 9, '2026-12-25 09:14:15.874+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"from":"h5","to":"f7"}', '{"san":"Qxf7#"}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"checkmate"}}', 'after 8', -3915997443176827953);
INSERT INTO public.events VALUES ('LeMvsGFbfUPrDA', 1, '2026-12-25 09:14:15.927+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('UpcFUJ1eZ7lc90', 1, '2026-12-25 09:14:15.952+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('UpcFUJ1eZ7lc90', 2, '2026-12-25 09:14:15.964+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('UpcFUJ1eZ7lc90', 3, '2026-12-25 09:14:16.001+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453);
INSERT INTO public.events VALUES ('UpcFUJ1eZ7lc90', 4, '2026-12-25 09:14:16.014+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 1, '2026-12-25 09:14:16.032+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 2, '2026-12-25 09:14:16.043+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 3, '2026-12-25 09:14:16.064+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 4, '2026-12-25 09:14:16.073+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 5, '2026-12-25 09:14:16.085+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 6, '2026-12-25 09:14:16.106+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 7, '2026-12-25 09:14:16.114+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699);
INSERT INTO public.events VALUES ('mlnVaO8VZPKx7F', 8, '2026-12-25 09:14:16.118+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('KATUDfowLr4YQA', 1, '2026-12-25 09:14:16.173+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('KATUDfowLr4YQA', 2, '2026-12-25 09:14:16.183+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('KATUDfowLr4YQA', 3, '2026-12-25 09:14:16.223+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":3,"to":0}', '{"merges":[4,8,16]}', NULL, NULL, 'after 2', 3637550112394265453);
INSERT INTO public.events VALUES ('KATUDfowLr4YQA', 4, '2026-12-25 09:14:16.23+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":2,"to":1}', '{"merges":[]}', NULL, NULL, 'after 3', 4674994305886272717);
INSERT INTO public.events VALUES ('KATUDfowLr4YQA', 5, '2026-12-25 09:14:16.237+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":2,"to":0}', '{"merges":[32]}', NULL, NULL, 'after 4', -4561386173859264863);
INSERT INTO public.events VALUES ('KATUDfowLr4YQA', 6, '2026-12-25 09:14:16.244+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"from":2,"to":1}', '{"merges":[32]}', NULL, NULL, 'after 5', 4674994305886272717);
INSERT INTO public.events VALUES ('KATUDfowLr4YQA', 7, '2026-12-25 09:14:16.251+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"from":1,"to":0}', '{"merges":[64]}', NULL, '{"result":{"outcome":"win","winner":"host","reason":"solved"}}', 'after 6', -359456866410900699);
INSERT INTO public.events VALUES ('6GbMEAQ7mPWS4c', 1, '2026-12-25 09:14:16.268+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('qaxuxyTshwi6tc', 1, '2026-12-25 09:14:16.465+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('qaxuxyTshwi6tc', 2, '2026-12-25 09:14:16.474+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('qaxuxyTshwi6tc', 3, '2026-12-25 09:14:16.524+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145);
INSERT INTO public.events VALUES ('qaxuxyTshwi6tc', 4, '2026-12-25 09:14:16.542+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643);
INSERT INTO public.events VALUES ('qaxuxyTshwi6tc', 5, '2026-12-25 09:14:16.548+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553);
INSERT INTO public.events VALUES ('qaxuxyTshwi6tc', 6, '2026-12-25 09:14:16.554+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048);
INSERT INTO public.events VALUES ('QmJs3iT0fcYgAW', 1, '2026-12-25 09:14:16.572+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":3},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":2},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":3},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":2},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":8},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":7},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":5},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":7},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":7},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":1},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":3},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":6},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":7},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":9},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":7},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":7},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":3},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":9},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":9},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":6},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":6},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":7},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('t5OQN0WVBRjhr2', 1, '2026-12-25 09:14:16.781+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"pool":[{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":8},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":7},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":1},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":6},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":3},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":5},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":9},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":7},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":7},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":5},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":5},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":1},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":8},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":6},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":8},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":5},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":4},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('t5OQN0WVBRjhr2', 2, '2026-12-25 09:14:16.79+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('t5OQN0WVBRjhr2', 3, '2026-12-25 09:14:16.828+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"place":"goreme-open-air-museum","day":1}', '{"points":9}', NULL, NULL, 'after 2', 4787970025866343001);
INSERT INTO public.events VALUES ('t5OQN0WVBRjhr2', 4, '2026-12-25 09:14:16.836+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226);
INSERT INTO public.events VALUES ('t5OQN0WVBRjhr2', 5, '2026-12-25 09:14:16.842+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"place":"keslik-monastery","day":1}', '{"points":7}', NULL, NULL, 'after 4', -1359874383169042396);
INSERT INTO public.events VALUES ('t5OQN0WVBRjhr2', 6, '2026-12-25 09:14:16.849+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226);
INSERT INTO public.events VALUES ('M18N9YNLW3n8Vx', 1, '2026-12-25 09:14:16.919+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('M18N9YNLW3n8Vx', 2, '2026-12-25 09:14:16.919+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('M18N9YNLW3n8Vx', 3, '2026-12-25 09:14:16.964+00', 'draw', 'active', 'host', '7iehyMPy0HJzZ7', NULL, NULL, NULL, '{"action":"offer"}', NULL, NULL);
INSERT INTO public.events VALUES ('M18N9YNLW3n8Vx', 4, '2026-12-25 09:14:16.973+00', 'draw', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"action":"reject"}', NULL, NULL);
INSERT INTO public.events VALUES ('M18N9YNLW3n8Vx', 5, '2026-12-25 09:14:16.984+00', 'resigned', 'finishing', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"resigned"}}', NULL, NULL);
INSERT INTO public.events VALUES ('zQjT4WF3BX895Q', 1, '2026-12-25 09:14:17.007+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"guest","turn":"guest","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('zQjT4WF3BX895Q', 2, '2026-12-25 09:14:17.017+00', 'closed', 'finished', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"void","reason":"cancelled"}}', NULL, NULL);
INSERT INTO public.events VALUES ('h7zZWpXgzvbJiD', 1, '2026-12-25 09:14:17.027+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('h7zZWpXgzvbJiD', 2, '2026-12-25 09:14:17.036+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('h7zZWpXgzvbJiD', 3, '2026-12-25 09:14:17.056+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"admin_closed"}}', NULL, NULL);
INSERT INTO public.events VALUES ('eZEy5p4H2QxDQh', 1, '2026-12-25 09:14:17.073+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"course":{"puzzle":{"capacities":[5,5,5,4,5],"target":2,"start":"cabad|dad|bdbda|cdb||"},"solution":"012021323102142410200114"},"host":{"board":"cabad|dad|bdbda|cdb||","best":16,"moves":0}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('eZEy5p4H2QxDQh', 2, '2026-12-25 09:14:17.073+00', 'started', 'active', NULL, NULL, NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('sTu702Onzk1I3o', 1, '2026-12-25 09:14:16.284+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('sTu702Onzk1I3o', 2, '2026-12-25 09:14:16.296+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('sTu702Onzk1I3o', 3, '2026-12-25 09:14:16.329+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145);
INSERT INTO public.events VALUES ('sTu702Onzk1I3o', 4, '2026-12-25 09:14:16.343+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643);
INSERT INTO public.events VALUES ('kvmiBeuFDaHSRh', 1, '2026-12-25 09:14:16.352+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('kvmiBeuFDaHSRh', 2, '2026-12-25 09:14:16.371+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('kvmiBeuFDaHSRh', 3, '2026-12-25 09:14:16.386+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null}}', NULL, NULL, NULL, 'after 2', -1887007215578097145);
INSERT INTO public.events VALUES ('kvmiBeuFDaHSRh', 4, '2026-12-25 09:14:16.393+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"liveSubmission":{"score":3,"round":1}}', NULL, NULL, NULL, 'after 3', -2772444053431984643);
INSERT INTO public.events VALUES ('kvmiBeuFDaHSRh', 5, '2026-12-25 09:14:16.401+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"scoreSubmission":{"score":7,"durationMs":900}}', NULL, NULL, NULL, 'after 4', 4925546937128390553);
INSERT INTO public.events VALUES ('kvmiBeuFDaHSRh', 6, '2026-12-25 09:14:16.409+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"scoreSubmission":{"score":7,"durationMs":800}}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -7048322110004870048);
INSERT INTO public.events VALUES ('3vm5sCQSheeddD', 1, '2026-12-25 09:14:16.595+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":6},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":1},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":2},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":5},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":9},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":9},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":7},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":1},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":8},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":3},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":8},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":3},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":5},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":3},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":2},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":2},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":9},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":9}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('3vm5sCQSheeddD', 2, '2026-12-25 09:14:16.606+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('3vm5sCQSheeddD', 3, '2026-12-25 09:14:16.649+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"place":"red-valley","day":1}', '{"points":7}', NULL, NULL, 'after 2', 6762095379499940585);
INSERT INTO public.events VALUES ('3vm5sCQSheeddD', 4, '2026-12-25 09:14:16.665+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226);
INSERT INTO public.events VALUES ('QHP7a7DjOoO3Je', 1, '2026-12-25 09:14:16.675+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":4},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":7},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":3},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":7},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":8},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":6},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":4},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":6},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":2},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":5},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":3},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":3},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":1},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":3},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":3},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":5},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":5},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":9},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":7}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('QHP7a7DjOoO3Je', 2, '2026-12-25 09:14:16.69+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('QHP7a7DjOoO3Je', 3, '2026-12-25 09:14:16.705+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"place":"lovers-hill","day":1}', '{"points":6}', NULL, NULL, 'after 2', -1217453345426185086);
INSERT INTO public.events VALUES ('QHP7a7DjOoO3Je', 4, '2026-12-25 09:14:16.713+00', 'move', 'active', 'guest', 'sAblswLGf6xpde', '{"pass":true}', NULL, NULL, NULL, 'after 3', -4381792854820271226);
INSERT INTO public.events VALUES ('QHP7a7DjOoO3Je', 5, '2026-12-25 09:14:16.722+00', 'move', 'active', 'host', '7iehyMPy0HJzZ7', '{"place":"hacibektas-museum","day":1}', '{"points":2}', NULL, NULL, 'after 4', -9025190870027244637);
INSERT INTO public.events VALUES ('QHP7a7DjOoO3Je', 6, '2026-12-25 09:14:16.729+00', 'move', 'finishing', 'host', '7iehyMPy0HJzZ7', '{"pass":true}', NULL, NULL, '{"result":{"outcome":"win","winner":"host","reason":"scored"}}', 'after 5', -4381792854820271226);
INSERT INTO public.events VALUES ('MtpHPkfXkLhSiN', 1, '2026-12-25 09:14:17.098+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('MtpHPkfXkLhSiN', 2, '2026-12-25 09:14:17.098+00', 'started', 'active', 'guest', 'bot-medium', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('MtpHPkfXkLhSiN', 3, '2026-12-25 09:14:17.109+00', 'resigned', 'finishing', 'host', '7iehyMPy0HJzZ7', NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"resigned"}}', NULL, NULL);
INSERT INTO public.events VALUES ('hw6O6qgRrmGUiU', 1, '2026-12-25 09:14:17.124+00', 'created', 'waiting', 'host', '7iehyMPy0HJzZ7', NULL, NULL, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":9},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":8},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":3},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":9},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":6},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":7},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":4},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":6},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":4},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":3},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":5},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":9},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":4},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":1},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":9},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":9},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":5},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":8},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":1},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":6},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":1},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":1},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":3},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":8},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":6},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":9}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":false},"first":"host","turn":"host","picks":0,"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('hw6O6qgRrmGUiU', 2, '2026-12-25 09:14:17.135+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('hw6O6qgRrmGUiU', 3, '2026-12-25 09:14:19.139+00', 'timeout', 'active', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hw6O6qgRrmGUiU', 4, '2026-12-25 09:14:21.215+00', 'timeout', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"draw","reason":"scored"}}', NULL, NULL);
INSERT INTO public.events VALUES ('kvmiBeuFDaHSRh', 7, '2026-12-25 09:14:16.413+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('QHP7a7DjOoO3Je', 7, '2026-12-25 09:14:16.732+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('M18N9YNLW3n8Vx', 6, '2026-12-25 09:14:16.986+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('h7zZWpXgzvbJiD', 4, '2026-12-25 09:14:17.059+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('eZEy5p4H2QxDQh', 4, '2026-12-25 09:14:17.087+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('MtpHPkfXkLhSiN', 4, '2026-12-25 09:14:17.111+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('hw6O6qgRrmGUiU', 5, '2026-12-25 09:14:21.221+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('htPGpJl1XufynM', 4, '2026-12-25 09:14:21.325+00', 'finished', 'finished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('eZEy5p4H2QxDQh', 3, '2026-12-25 09:14:17.084+00', 'resigned', 'finishing', 'host', '7iehyMPy0HJzZ7', NULL, NULL, NULL, '{"result":{"outcome":"loss","reason":"resigned"}}', NULL, NULL);
INSERT INTO public.events VALUES ('htPGpJl1XufynM', 1, '2026-12-25 09:14:21.256+00', 'created', 'waiting', 'host', 'EAwhT7rdkcc5RQ', NULL, NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', '{"millis":3153600000000}', NULL, NULL);
INSERT INTO public.events VALUES ('htPGpJl1XufynM', 2, '2026-12-25 09:14:21.27+00', 'started', 'active', 'guest', 'sAblswLGf6xpde', NULL, NULL, NULL, '{"outage":4010}', NULL, NULL);
INSERT INTO public.events VALUES ('htPGpJl1XufynM', 3, '2026-12-25 09:14:21.321+00', 'closed', 'finishing', NULL, NULL, NULL, NULL, NULL, '{"result":{"outcome":"win","winner":"guest","reason":"forfeited"}}', NULL, NULL);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (1, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (2, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (3, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (4, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (5, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (6, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (7, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (8, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (9, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (10, 1);
INSERT INTO public.finished_counts OVERRIDING SYSTEM VALUE VALUES (11, 1);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'schema', 'SQL', 'V1__schema.sql', -1932688410, 'hakem', '2026-12-25 09:14:09.398963', 56, true);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('oTrqpMiVgQMipz', 1, 'chess', 1, 'bymH6dguE6FEPAARUDjgoHkKHhfUapJ0', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null}', NULL, NULL, '7iehyMPy0HJzZ7', NULL, 'waiting', NULL, NULL, NULL, '2026-12-25 09:14:15.161+00', NULL, NULL, '2026-12-25 09:14:15.16106+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('J4eLhGtWXz0Mwp', 2, 'chess', 1, 'neDegPHa8b2NUexWnmLXhqgk6CxFb8g2', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'active', NULL, NULL, NULL, '2026-12-25 09:14:15.303+00', '2026-12-25 09:14:15.338+00', NULL, '2026-12-25 09:14:15.338945+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('pYrDQlgKUvU09j', 3, 'chess', 1, 'kqAJjJS94kSk3UJ2tL9upssVakWuK6QN', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finished', 'win', 'host', 'checkmate', '2026-12-25 09:14:15.48+00', '2026-12-25 09:14:15.498+00', '2026-12-25 09:14:15.637+00', '2026-12-25 09:14:15.659071+00', 10, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607920,"guest":3605953},"turnBegan":127}', 4, 3, 127, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('Yepko9t5MsB6bz', 4, 'chess', 1, 'sB9zl01JJtoBxcAS1FmJEFmB39GXpSE4', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finishing', 'win', 'host', 'checkmate', '2026-12-25 09:14:15.734+00', '2026-12-25 09:14:15.748+00', NULL, '2026-12-25 09:14:15.874701+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('LeMvsGFbfUPrDA', 5, 'number-sort', 1, '3RKsvQd2ik6gzmdZ7GNqqQXQXf0s1QHV', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true}', NULL, NULL, '7iehyMPy0HJzZ7', NULL, 'waiting', NULL, NULL, NULL, '2026-12-25 09:14:15.927+00', NULL, NULL, '2026-12-25 09:14:15.927678+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('UpcFUJ1eZ7lc90', 6, 'number-sort', 1, 'frKSktJBfP4alSFAEHV9YaegKzrJOShv', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'active', NULL, NULL, NULL, '2026-12-25 09:14:15.952+00', '2026-12-25 09:14:15.964+00', NULL, '2026-12-25 09:14:15.96493+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('mlnVaO8VZPKx7F', 7, 'number-sort', 1, 'hwJ5lNOu8FXi2KAdH0dAHQqVBv9UIuvh', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finished', 'win', 'host', 'solved', '2026-12-25 09:14:16.032+00', '2026-12-25 09:14:16.043+00', '2026-12-25 09:14:16.118+00', '2026-12-25 09:14:16.118451+00', 8, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}', 5, 0, 71, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('KATUDfowLr4YQA', 8, 'number-sort', 1, 'ECEXhRiunF4EAPYM5eFxPQK3Inti7m3r', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"difficulty":null,"levelId":"739a4d6fb9fb19c7447dcfbf","level":null,"timeLimitSeconds":3600,"blind":true}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finishing', 'win', 'host', 'solved', '2026-12-25 09:14:16.173+00', '2026-12-25 09:14:16.183+00', NULL, '2026-12-25 09:14:16.251475+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('6GbMEAQ7mPWS4c', 9, 'score-duel', 1, 'lZXVKsY3gCqAqIOfZKUFbWOW3VhiSKyR', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, '7iehyMPy0HJzZ7', NULL, 'waiting', NULL, NULL, NULL, '2026-12-25 09:14:16.268+00', NULL, NULL, '2026-12-25 09:14:16.268288+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('sTu702Onzk1I3o', 10, 'score-duel', 1, 'fgq8NmB2c8H3zNYHe2EhjfPZWifL0qva', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'active', NULL, NULL, NULL, '2026-12-25 09:14:16.284+00', '2026-12-25 09:14:16.296+00', NULL, '2026-12-25 09:14:16.29615+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('kvmiBeuFDaHSRh', 11, 'score-duel', 1, 'DJGoiuEHgXX8Jpz9WTp3I3Jq9kQPivlQ', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finished', 'win', 'host', 'scored', '2026-12-25 09:14:16.352+00', '2026-12-25 09:14:16.371+00', '2026-12-25 09:14:16.413+00', '2026-12-25 09:14:16.413408+00', 7, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}', 2, 2, 38, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('qaxuxyTshwi6tc', 12, 'score-duel', 1, '3LKzUv6nT4phlBGC3JoFt0o2RTys2cIB', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finishing', 'win', 'host', 'scored', '2026-12-25 09:14:16.465+00', '2026-12-25 09:14:16.474+00', NULL, '2026-12-25 09:14:16.554373+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('QmJs3iT0fcYgAW', 13, 'trip-draft', 1, 'OloA1CjxPuS1Wraz1qWvJWyP8aPuLJPs', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, '7iehyMPy0HJzZ7', NULL, 'waiting', NULL, NULL, NULL, '2026-12-25 09:14:16.572+00', NULL, NULL, '2026-12-25 09:14:16.572973+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('3vm5sCQSheeddD', 14, 'trip-draft', 1, 'kmjirQbbXu2Z8KL2v7O6yjo05sedHicj', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'active', NULL, NULL, NULL, '2026-12-25 09:14:16.595+00', '2026-12-25 09:14:16.606+00', NULL, '2026-12-25 09:14:16.606647+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('QHP7a7DjOoO3Je', 15, 'trip-draft', 1, 'wajkpq0BxMEpr99zNoOL5jpMgkUxixI1', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finished', 'win', 'host', 'scored', '2026-12-25 09:14:16.675+00', '2026-12-25 09:14:16.69+00', '2026-12-25 09:14:16.732+00', '2026-12-25 09:14:16.732792+00', 7, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":4},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":7},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":3},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":7},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":8},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":6},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":2},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":4},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":6},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":5},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":2},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":3},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":3},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":1},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":3},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":3},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":5},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":5},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":9},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":7}],"host":{"trip":{"startPoint":null,"days":[[{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":6},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":2}],[]],"maxPerDay":4},"done":true},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true},"first":"host","turn":null,"picks":4,"turnBegan":39}', 3, 1, 39, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('t5OQN0WVBRjhr2', 16, 'trip-draft', 1, 'g3aqvQOIbOZDRP5vNryF8ogotYu4TUhU', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"days":2,"maxPerDay":4,"turnSeconds":600,"firstPick":"host"}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finishing', 'win', 'host', 'scored', '2026-12-25 09:14:16.781+00', '2026-12-25 09:14:16.79+00', NULL, '2026-12-25 09:14:16.850227+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('M18N9YNLW3n8Vx', 17, 'chess', 1, 'czeNzsCaXI4uj5fj2Q9puHl1TOUbi4Tm', 'kmDxNk6ZYiU0Tq', NULL, true, NULL, NULL, 'sAblswLGf6xpde', false, NULL, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null}', 'pairing GPza5Y0uh1Zy3B', 0, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finished', 'win', 'host', 'resigned', '2026-12-25 09:14:16.919+00', '2026-12-25 09:14:16.919+00', '2026-12-25 09:14:16.986+00', '2026-12-25 09:14:16.986921+00', 6, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 0, 0, 65, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('zQjT4WF3BX895Q', 18, 'chess', 1, 'kTz2xI6rnB1kuDJJ0IYldHCTmSvhJpjt', 'kmDxNk6ZYiU0Tq', NULL, true, NULL, 'M18N9YNLW3n8Vx', 'sAblswLGf6xpde', false, NULL, '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"black","fen":null}', 'rematch of M18N9YNLW3n8Vx', 0, '7iehyMPy0HJzZ7', NULL, 'finished', 'void', NULL, 'cancelled', '2026-12-25 09:14:17.007+00', NULL, '2026-12-25 09:14:17.017+00', '2026-12-25 09:14:17.017328+00', 2, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"guest","turn":"guest","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 0, 0, 0, 0);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('h7zZWpXgzvbJiD', 19, 'score-duel', 1, 'imZ9MFDjEjqy0vbFkWjtiwJOPbTXdTWx', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"title":"Bilgi yarışması","maxScore":null,"timeLimitSeconds":3600}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finished', 'win', 'guest', 'admin_closed', '2026-12-25 09:14:17.027+00', '2026-12-25 09:14:17.036+00', '2026-12-25 09:14:17.059+00', '2026-12-25 09:14:17.059852+00', 4, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}', 0, 0, 20, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('eZEy5p4H2QxDQh', 20, 'number-sort', 1, 'RprYLZvCsPdCDSUR0ibBAzobSJkpytcD', 'main', 'xhQFwUBr3tlEBz', false, '{"table":4}', NULL, NULL, true, NULL, '{"difficulty":"medium","levelId":null,"level":null,"timeLimitSeconds":3600,"blind":false}', NULL, NULL, '7iehyMPy0HJzZ7', NULL, 'finished', 'loss', NULL, 'resigned', '2026-12-25 09:14:17.073+00', '2026-12-25 09:14:17.073+00', '2026-12-25 09:14:17.087+00', '2026-12-25 09:14:17.087505+00', 4, '{"course":{"puzzle":{"capacities":[5,5,5,4,5],"target":2,"start":"cabad|dad|bdbda|cdb||"},"solution":"012021323102142410200114"},"host":{"board":"cabad|dad|bdbda|cdb||","best":16,"moves":0}}', 0, 0, 11, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('MtpHPkfXkLhSiN', 21, 'chess', 1, 'EkHyTugKwdLS3ua87qJaroFk15idup17', 'main', NULL, false, NULL, NULL, NULL, false, 'medium', '{"baseSeconds":180,"incrementSeconds":2,"hostColor":"white","fen":null}', NULL, NULL, '7iehyMPy0HJzZ7', 'bot-medium', 'finished', 'win', 'guest', 'resigned', '2026-12-25 09:14:17.098+00', '2026-12-25 09:14:17.098+00', '2026-12-25 09:14:17.111+00', '2026-12-25 09:14:17.111728+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":180000,"guest":180000},"turnBegan":0}', 0, 0, 11, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('hw6O6qgRrmGUiU', 22, 'trip-draft', 1, 'L6HsJRYULwBHnMfMqzRjsZgszAam5FmZ', 'main', NULL, false, NULL, NULL, NULL, false, NULL, '{"days":3,"maxPerDay":4,"turnSeconds":2,"firstPick":"host"}', NULL, NULL, '7iehyMPy0HJzZ7', 'sAblswLGf6xpde', 'finished', 'draw', NULL, 'scored', '2026-12-25 09:14:17.124+00', '2026-12-25 09:14:17.135+00', '2026-12-25 09:14:21.221+00', '2026-12-25 09:14:21.221151+00', 5, '{"pool":[{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":9},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":8},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":3},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":9},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":6},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":7},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":4},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":6},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":4},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":1},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":3},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":5},{"id":"tokali-church","name":"Tokalı Kilise","type":"church","score":9},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":4},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":1},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":8},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":9},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":9},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":5},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":8},{"id":"selime-monastery","name":"Selime Manastırı","type":"cave","score":3},{"id":"ortahisar-castle","name":"Ortahisar Kalesi","type":"viewpoint","score":9},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":1},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":1},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":2},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":6},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":1},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":1},{"id":"soganli-valley","name":"Soğanlı Vadisi","type":"valley","score":1},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":3},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":8},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":6},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":5},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":4},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":9}],"host":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true},"guest":{"trip":{"startPoint":null,"days":[[],[],[]],"maxPerDay":4},"done":true},"first":"host","turn":null,"picks":2,"turnBegan":4080}', 0, 0, 4080, 4010);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES ('htPGpJl1XufynM', 23, 'chess', 1, 'AQjkdL72dq9YICicXQTRYyJfSShV8vNq', 'terrace', NULL, false, NULL, NULL, NULL, false, NULL, '{"baseSeconds":3600,"incrementSeconds":2,"hostColor":"white","fen":null}', NULL, NULL, 'EAwhT7rdkcc5RQ', 'sAblswLGf6xpde', 'finished', 'win', 'guest', 'forfeited', '2026-12-25 09:14:21.256+00', '2026-12-25 09:14:21.27+00', '2026-12-25 09:14:21.325+00', '2026-12-25 09:14:21.325165+00', 4, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}', 0, 0, 51, 4010);
INSERT INTO public.heartbeat VALUES (true, '2026-12-25 09:14:22.011703+00', 4010);
INSERT INTO public.levels OVERRIDING SYSTEM VALUE VALUES ('739a4d6fb9fb19c7447dcfbf', 1000000, 'easy', '{"name":"Five steps","targetPieceCount":1,"tubes":[{"capacity":4,"initialPieces":[8,4,2]},{"capacity":4,"initialPieces":[]},{"capacity":4,"initialPieces":[16,16,16]},{"capacity":3,"initialPieces":[2]}]}', '30202020', true);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-easy', 1, 'Easy Bot', 'easy bot', NULL, 'bot', NULL, NULL, false, '2026-12-25 09:14:09.451523+00', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-medium', 2, 'Medium Bot', 'medium bot', NULL, 'bot', NULL, NULL, false, '2026-12-25 09:14:09.451523+00', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('bot-hard', 3, 'Hard Bot', 'hard bot', NULL, 'bot', NULL, NULL, false, '2026-12-25 09:14:09.451523+00', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('o0S730uBCaofUH', 4, 'admin', 'admin', NULL, 'admin', '$argon2id$v=19$m=19456,t=2,p=1$mlOFlkmPZjVY8S3cdVqQDQ$fbiZ0psVgqhCep1P0W6ljTkU2Hnx2hndEVnmVpTjNss', NULL, false, '2026-12-25 09:14:13.397069+00', NULL);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('7iehyMPy0HJzZ7', 5, 'Işıl', 'işil', NULL, 'player', '$argon2id$v=19$m=19456,t=2,p=1$oTCL0dOHqwF/t/UcJz9Nqw$5LyU9YyI9+m94NtHSwM1ekbMZDfx94bdsEQCSXfcUfw', NULL, false, '2026-12-25 09:14:14.130071+00', '2026-12-25 09:14:14.175858+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('sAblswLGf6xpde', 6, 'Çağrı', 'çağri', NULL, 'player', '$argon2id$v=19$m=19456,t=2,p=1$g9+dvUZObqyr+PTtQwvnmg$/FZDrBwL4BA/Ayoi4Od6AB/hmLYEke75lUr+tT65n0E', NULL, false, '2026-12-25 09:14:14.616168+00', '2026-12-25 09:14:14.618913+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('EAwhT7rdkcc5RQ', 7, NULL, NULL, NULL, 'player', NULL, NULL, false, '2026-12-25 09:14:21.244323+00', '2026-12-25 09:14:21.318057+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES ('QEYOBZxfuTra2m', 8, 'Banned', 'banned', NULL, 'player', '$argon2id$v=19$m=19456,t=2,p=1$M1HEn67H6PBrQf77/uA5mg$yCBwf5q1nfN+J6vp2I/Fd9TgA6e2ihlvPWhni9NFKog', NULL, true, '2026-12-25 09:14:21.467868+00', '2026-12-25 09:14:21.485982+00');
INSERT INTO public.positions VALUES ('oTrqpMiVgQMipz', 1, 0, 0, '2026-12-25 09:14:15.161+00', 0, 3153600000000, NULL, 0, '2126-12-01 09:14:15.161+00', NULL, '{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[-1777514259035056900],"plies":0,"clocks":{"host":3600000,"guest":3600000},"turnBegan":0}');
INSERT INTO public.positions VALUES ('J4eLhGtWXz0Mwp', 4, 1, 1, '2026-12-25 09:14:15.459+00', 121, 3602046, NULL, 4010, '2026-12-25 10:14:17.384+00', NULL, '{"fen":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","white":"host","turn":"host","check":false,"legalMoves":["a2a3","a2a4","b1a3","b1c3","b2b3","b2b4","c2c3","c2c4","d1e2","d1f3","d1g4","d1h5","d2d3","d2d4","e1e2","f1a6","f1b5","f1c4","f1d3","f1e2","f2f3","f2f4","g1e2","g1f3","g1h3","g2g3","g2g4","h2h3","h2h4"],"seen":[5774276127714537426],"plies":2,"clocks":{"host":3601925,"guest":3601954},"turnBegan":121}');
INSERT INTO public.positions VALUES ('Yepko9t5MsB6bz', 9, 4, 3, '2026-12-25 09:14:15.874+00', 126, NULL, NULL, 4010, '2026-12-25 09:14:15.874+00', NULL, '{"fen":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","white":"host","turn":"guest","check":true,"legalMoves":[],"seen":[-5276669485960456180],"plies":7,"clocks":{"host":3607906,"guest":3605968},"turnBegan":126}');
INSERT INTO public.positions VALUES ('LeMvsGFbfUPrDA', 1, 0, 0, '2026-12-25 09:14:15.927+00', 0, 3153600000000, NULL, 0, '2126-12-01 09:14:15.927+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"cba||ddd|a|","best":7,"moves":0},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}');
INSERT INTO public.positions VALUES ('sTu702Onzk1I3o', 4, 1, 1, '2026-12-25 09:14:16.343+00', 47, 3600000, NULL, 4010, '2026-12-25 10:14:16.296+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":null,"gameState":null,"lastMove":null}}');
INSERT INTO public.positions VALUES ('3vm5sCQSheeddD', 4, 1, 1, '2026-12-25 09:14:16.665+00', 59, 600059, NULL, 4010, '2026-12-25 09:24:16.665+00', NULL, '{"pool":[{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":6},{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":1},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":2},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":5},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":9},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":2},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":9},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":1},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":8},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":3},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":8},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":3},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":5},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":3},{"id":"devrent-valley","name":"Devrent Vadisi","type":"valley","score":4},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":2},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"cavusin-church","name":"Çavuşin Kilisesi","type":"church","score":2},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":2},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":9},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":9}],"host":{"trip":{"startPoint":null,"days":[[{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":7}],[]],"maxPerDay":4},"done":false},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true},"first":"host","turn":"host","picks":2,"turnBegan":59}');
INSERT INTO public.positions VALUES ('UpcFUJ1eZ7lc90', 4, 2, 0, '2026-12-25 09:14:16.014+00', 50, 3600000, NULL, 4010, '2026-12-25 10:14:15.964+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"d|d|dd||","best":4,"moves":2},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}');
INSERT INTO public.positions VALUES ('KATUDfowLr4YQA', 7, 5, 0, '2026-12-25 09:14:16.251+00', 68, NULL, NULL, 4010, '2026-12-25 09:14:16.251+00', NULL, '{"course":{"id":"739a4d6fb9fb19c7447dcfbf","name":"Five steps","puzzle":{"capacities":[4,4,4,3],"target":1,"start":"cba||ddd|a|"},"solution":"30202020"},"host":{"board":"f||||","best":1,"moves":5},"guest":{"board":"cba||ddd|a|","best":7,"moves":0}}');
INSERT INTO public.positions VALUES ('6GbMEAQ7mPWS4c', 1, 0, 0, '2026-12-25 09:14:16.268+00', 0, 3153600000000, NULL, 0, '2126-12-01 09:14:16.268+00', NULL, '{"host":{"live":null,"finalScore":null,"gameState":null,"lastMove":null},"guest":{"live":null,"finalScore":null,"gameState":null,"lastMove":null}}');
INSERT INTO public.positions VALUES ('QmJs3iT0fcYgAW', 1, 0, 0, '2026-12-25 09:14:16.572+00', 0, 3153600000000, NULL, 0, '2126-12-01 09:14:16.572+00', NULL, '{"pool":[{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":3},{"id":"museum-hotel","name":"Museum Hotel","type":"hotel","score":2},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":3},{"id":"cafe-safak","name":"Cafe Şafak","type":"cafe","score":2},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":3},{"id":"topdeck","name":"Topdeck Cave Restaurant","type":"restaurant","score":2},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":8},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":7},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":5},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":7},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":7},{"id":"saruhan","name":"Saruhan Kervansarayı","type":"historical_site","score":1},{"id":"rose-valley","name":"Güllüdere Vadisi","type":"valley","score":3},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":6},{"id":"ihlara-valley","name":"Ihlara Vadisi","type":"valley","score":7},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":9},{"id":"guray-museum","name":"Güray Müze","type":"museum","score":7},{"id":"ozkonak","name":"Özkonak Yeraltı Şehri","type":"underground_city","score":7},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":3},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":9},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":9},{"id":"goreme-national-park","name":"Göreme Tarihî Millî Parkı","type":"park","score":6},{"id":"uchisar-castle","name":"Uçhisar Kalesi","type":"viewpoint","score":6},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":6},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":7},{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":4}],"host":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":false},"first":"host","turn":"host","picks":0,"turnBegan":0}');
INSERT INTO public.positions VALUES ('qaxuxyTshwi6tc', 6, 2, 2, '2026-12-25 09:14:16.554+00', 80, NULL, NULL, 4010, '2026-12-25 09:14:16.554+00', NULL, '{"host":{"live":null,"finalScore":{"score":7,"roundsWon":null,"durationMs":800},"gameState":{"odd":"\u0000 \ud800 🎈","half":0.50,"none":null},"lastMove":null},"guest":{"live":{"score":3,"round":1},"finalScore":{"score":7,"roundsWon":null,"durationMs":900},"gameState":null,"lastMove":null}}');
INSERT INTO public.positions VALUES ('t5OQN0WVBRjhr2', 6, 3, 1, '2026-12-25 09:14:16.849+00', 59, NULL, NULL, 4010, '2026-12-25 09:14:16.849+00', NULL, '{"pool":[{"id":"kelebek","name":"Kelebek Special Cave Hotel","type":"hotel","score":8},{"id":"sultan-cave-suites","name":"Sultan Cave Suites","type":"hotel","score":7},{"id":"argos","name":"Argos in Cappadocia","type":"hotel","score":1},{"id":"seten","name":"Seten Restaurant","type":"restaurant","score":1},{"id":"pumpkin","name":"Pumpkin Göreme","type":"restaurant","score":9},{"id":"ziggy","name":"Ziggy Cafe","type":"cafe","score":1},{"id":"dibek","name":"Dibek Restaurant","type":"restaurant","score":6},{"id":"kings-coffee","name":"King''s Coffee","type":"cafe","score":3},{"id":"soganli-balloon","name":"Soğanlı Balon Turu","type":"hot_air_balloon","score":8},{"id":"goreme-balloon","name":"Göreme Balon Turu","type":"hot_air_balloon","score":5},{"id":"zelve-open-air-museum","name":"Zelve Açık Hava Müzesi","type":"museum","score":7},{"id":"derinkuyu","name":"Derinkuyu Yeraltı Şehri","type":"underground_city","score":5},{"id":"pigeon-valley","name":"Güvercinlik Vadisi","type":"valley","score":5},{"id":"hacibektas-museum","name":"Hacıbektaş Müzesi","type":"museum","score":8},{"id":"sobesos","name":"Sobesos Antik Kenti","type":"historical_site","score":1},{"id":"red-valley","name":"Kızılçukur Vadisi","type":"valley","score":8},{"id":"kaymakli","name":"Kaymaklı Yeraltı Şehri","type":"underground_city","score":6},{"id":"pasabag-valley","name":"Paşabağ Vadisi","type":"valley","score":8},{"id":"three-beauties","name":"Üç Güzeller","type":"viewpoint","score":1},{"id":"dark-church","name":"Karanlık Kilise","type":"church","score":7},{"id":"el-nazar-church","name":"El Nazar Kilisesi","type":"church","score":5},{"id":"love-valley","name":"Aşk Vadisi","type":"valley","score":6},{"id":"lovers-hill","name":"Aşıklar Tepesi","type":"viewpoint","score":4},{"id":"mustafapasa","name":"Mustafapaşa","type":"historical_site","score":7}],"host":{"trip":{"startPoint":null,"days":[[{"id":"goreme-open-air-museum","name":"Göreme Açık Hava Müzesi","type":"museum","score":9},{"id":"keslik-monastery","name":"Keşlik Manastırı","type":"cave","score":7}],[]],"maxPerDay":4},"done":true},"guest":{"trip":{"startPoint":null,"days":[[],[]],"maxPerDay":4},"done":true},"first":"host","turn":null,"picks":4,"turnBegan":59}');
INSERT INTO public.records VALUES ('sAblswLGf6xpde', 'number-sort', 0, 1, 0, 1500, 350, 0.06);
INSERT INTO public.records VALUES ('7iehyMPy0HJzZ7', 'number-sort', 1, 0, 0, 1500, 350, 0.06);
INSERT INTO public.records VALUES ('7iehyMPy0HJzZ7', 'chess', 2, 0, 0, 1662.310893906298, 290.31896371798047, 0.05999967537233814);
INSERT INTO public.records VALUES ('7iehyMPy0HJzZ7', 'score-duel', 1, 1, 0, 1500, 350, 0.06);
INSERT INTO public.records VALUES ('sAblswLGf6xpde', 'score-duel', 1, 1, 0, 1500, 350, 0.06);
INSERT INTO public.records VALUES ('7iehyMPy0HJzZ7', 'trip-draft', 1, 0, 1, 1500, 350, 0.06);
INSERT INTO public.records VALUES ('sAblswLGf6xpde', 'trip-draft', 0, 1, 1, 1500, 350, 0.06);
INSERT INTO public.records VALUES ('sAblswLGf6xpde', 'chess', 1, 2, 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814);
INSERT INTO public.records VALUES ('EAwhT7rdkcc5RQ', 'chess', 0, 1, 0, 1500, 350, 0.06);
INSERT INTO public.tokens VALUES ('b48bdacc579d7c2566b9d477c4b6a04d4be22d19355e3f0efe339ca0e2416b4f', '7iehyMPy0HJzZ7', '2126-12-01 09:14:22.577815+00');
INSERT INTO public.tokens VALUES ('2b24fc11fd3a3bdd0088002fcb1fd2f44674098ee9761e94a8664ca57cd7f7f4', 'sAblswLGf6xpde', '2126-12-01 09:14:22.577815+00');
INSERT INTO public.tokens VALUES ('0421e0f7a46e8b4044740badff8f69462533fd56a3c1e94b4c164cc0f7ce79a2', 'o0S730uBCaofUH', '2126-12-01 09:14:22.577815+00');
INSERT INTO public.tokens VALUES ('e65b4d89922c23c02f7aa18c391510b542e839b08070b0f8e657d6f9127e10b1', 'QEYOBZxfuTra2m', '2126-12-01 09:14:22.577815+00');
INSERT INTO public.webhook_backlog OVERRIDING SYSTEM VALUE VALUES ('M18N9YNLW3n8Vx', 1, 0, NULL, '2026-12-25 09:14:22.59853+00', '2026-12-25 09:14:22.59853+00');
SELECT pg_catalog.setval('public.audit_id_seq', 3, true);
SELECT pg_catalog.setval('public.finished_counts_id_seq', 11, true);
SELECT pg_catalog.setval('public.games_seq_seq', 23, true);
SELECT pg_catalog.setval('public.levels_position_seq', 1000000, true);
SELECT pg_catalog.setval('public.players_seq_seq', 8, true);
SELECT pg_catalog.setval('public.tickets_seq_seq', 2, true);
SELECT pg_catalog.setval('public.webhook_backlog_seq_seq', 1, true);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.erased_subjects
    ADD CONSTRAINT erased_subjects_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.finished_counts
    ADD CONSTRAINT finished_counts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.forfeits
    ADD CONSTRAINT forfeits_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_position_key UNIQUE ("position");
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_seq_key UNIQUE (seq);
ALTER TABLE ONLY public.positions
    ADD CONSTRAINT positions_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (player_id, game_type);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.webhook_backlog
    ADD CONSTRAINT webhook_backlog_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.webhook_backlog
    ADD CONSTRAINT webhook_backlog_seq_key UNIQUE (seq);
CREATE INDEX audit_admin_id ON public.audit USING btree (admin_id);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX games_by_guest ON public.games USING btree (guest_id, seq) WHERE (guest_id IS NOT NULL);
CREATE INDEX games_by_host ON public.games USING btree (host_id, seq);
CREATE INDEX games_by_lobby ON public.games USING btree (lobby, seq);
CREATE INDEX games_by_type ON public.games USING btree (game_type, seq);
CREATE UNIQUE INDEX games_creation_key ON public.games USING btree (creation_key) WHERE (creation_key IS NOT NULL);
CREATE INDEX games_newest ON public.games USING btree (seq);
CREATE INDEX games_open_by_guest ON public.games USING btree (guest_id) WHERE (status = 'active'::text);
CREATE INDEX games_open_by_host ON public.games USING btree (host_id) WHERE (status = ANY (ARRAY['waiting'::text, 'active'::text]));
CREATE INDEX games_status_at ON public.games USING btree (status_at);
CREATE INDEX games_unfinished ON public.games USING btree (seq) WHERE (status <> 'finished'::text);
CREATE INDEX players_changed_at ON public.players USING btree (changed_at) WHERE (changed_at IS NOT NULL);
CREATE UNIQUE INDEX players_external_id ON public.players USING btree (external_id) WHERE (external_id IS NOT NULL);
CREATE UNIQUE INDEX players_name_key ON public.players USING btree (name_key) WHERE (name_key IS NOT NULL);
CREATE INDEX positions_wake_at ON public.positions USING btree (wake_at);
CREATE INDEX records_ranking ON public.records USING btree (game_type, rating DESC, wins DESC, losses, player_id);
CREATE INDEX tickets_waiting ON public.tickets USING btree (seq) WHERE (pairing IS NULL);
CREATE INDEX tokens_expires_at ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX webhook_backlog_next_attempt_at ON public.webhook_backlog USING btree (next_attempt_at);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_admin_id_fkey FOREIGN KEY (admin_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhook_backlog
    ADD CONSTRAINT webhook_backlog_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
