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
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.analyses (
    race_id text NOT NULL,
    place integer NOT NULL,
    last_winnable integer,
    first_lost integer,
    win text NOT NULL
);
CREATE TABLE public.attempts (
    player_id text NOT NULL,
    variant text NOT NULL,
    day text NOT NULL,
    room_code text NOT NULL,
    dealt_at_ms bigint,
    race_id text
);
CREATE TABLE public.club_members (
    club_id text NOT NULL,
    player_id text NOT NULL,
    joined_at_ms bigint NOT NULL
);
CREATE TABLE public.clubs (
    id text NOT NULL,
    name text NOT NULL,
    owner_id text NOT NULL,
    invitation text NOT NULL,
    room_code text NOT NULL,
    created_at_ms bigint NOT NULL
);
CREATE TABLE public.daily_deals (
    variant text NOT NULL,
    day text NOT NULL,
    seed text NOT NULL,
    difficulty text NOT NULL,
    tried integer NOT NULL
);
CREATE TABLE public.deal_stock (
    seed text NOT NULL,
    variant text NOT NULL,
    difficulty text NOT NULL
);
CREATE TABLE public.devices (
    id text NOT NULL,
    player_id text NOT NULL,
    token_hash text NOT NULL,
    label text NOT NULL,
    created_at_ms bigint NOT NULL,
    seen_at_ms bigint NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    created_at_ms bigint NOT NULL,
    seen_at_ms bigint NOT NULL,
    banned boolean NOT NULL,
    recovery_hash text
);
CREATE TABLE public.races (
    id text NOT NULL,
    room_code text NOT NULL,
    kind text NOT NULL,
    variant text NOT NULL,
    difficulty text NOT NULL,
    seed text NOT NULL,
    seed_chosen boolean NOT NULL,
    starts_at_ms bigint NOT NULL,
    ended_at_ms bigint NOT NULL,
    end_reason text NOT NULL,
    opening text NOT NULL,
    day text,
    club_id text
);
CREATE TABLE public.revocations (
    id text NOT NULL,
    player_id text NOT NULL,
    token_hash text NOT NULL
);
CREATE TABLE public.seats (
    race_id text NOT NULL,
    place integer NOT NULL,
    player_id text,
    bot text,
    bot_id text,
    bot_name text,
    status text NOT NULL,
    elapsed_ms bigint,
    moves integer NOT NULL,
    best_progress integer NOT NULL,
    assists boolean NOT NULL,
    starts_at_ms bigint NOT NULL,
    counts boolean NOT NULL,
    too_fast boolean NOT NULL,
    voided boolean NOT NULL,
    keeps_streak boolean NOT NULL,
    log text NOT NULL
);
CREATE TABLE public.sign_in_codes (
    player_id text NOT NULL,
    code_hash text NOT NULL,
    expires_at_ms bigint NOT NULL
);
CREATE TABLE public.standings (
    player_id text NOT NULL,
    board text NOT NULL,
    band bigint NOT NULL,
    score bigint NOT NULL,
    moves integer NOT NULL,
    finished_at_ms bigint NOT NULL,
    days integer NOT NULL,
    elapsed_ms bigint NOT NULL,
    race_id text
);
CREATE TABLE public.tallies (
    board text NOT NULL,
    band bigint NOT NULL,
    players integer NOT NULL
);
COPY public.alembic_version (version_num) FROM stdin;
0003
\.
COPY public.analyses (race_id, place, last_winnable, first_lost, win) FROM stdin;
7a7a2b3bf45f4556	2	4	\N	3H>3 5D>6 4S>C1 KS>C2 6S>4 4H>7 AH>2 JH>5 7S>4 TS>5 5C>2 4D>2 8D>5 KC>3 AD>6 3S>2 AS>4 AD>F 9S>7 5S>4 AH>F 2H>2 9C>7 JH>1 9D>1 JD>1 TH>5 TD>7 5D>5 5H>4 6D>5 KS>2 2C>C2 QS>6 8C>1 AS>F 2S>F 7H>1 KH>4 AC>F 2C>F 2H>F JS>6 2D>F 3C>F 3S>F TC>4 QD>2 8S>6 JC>7 7C>2 3D>F 4D>F 6H>2 9H>4 4S>F QH>3 7D>4 6C>4 3H>F 4C>F 5D>F 4H>F 5H>F 5C>F 6C>F 5S>F 6S>F 6D>F 7D>F 6H>F 7H>F 7C>F 8C>F 7S>F 8S>F 8D>F 9D>F 8H>F 9H>F 9C>F TC>F 9S>F TS>F TD>F JD>F TH>F JH>F JC>F QC>F JS>F QS>F QD>F KD>F QH>F KH>F KC>F KS>F
\.
COPY public.attempts (player_id, variant, day, room_code, dealt_at_ms, race_id) FROM stdin;
2d98873a5a51807c	cells	2031-06-02	7UNEB5	1938157200000	e15c9be9bc659f2a
\.
COPY public.club_members (club_id, player_id, joined_at_ms) FROM stdin;
727df27de999a4e9	2d98873a5a51807c	1938168000183
727df27de999a4e9	ee4a08186013c58b	1938168000208
\.
COPY public.clubs (id, name, owner_id, invitation, room_code, created_at_ms) FROM stdin;
727df27de999a4e9	Friends	2d98873a5a51807c	XXVQCSCUDF62	AMQXJT	1938168000173
\.
COPY public.daily_deals (variant, day, seed, difficulty, tried) FROM stdin;
cells	2031-06-02	157847dca78a936e37e4e7336936fff5	easy	1
\.
COPY public.deal_stock (seed, variant, difficulty) FROM stdin;
\.
COPY public.devices (id, player_id, token_hash, label, created_at_ms, seen_at_ms) FROM stdin;
dd38306429fbcdc3	2d98873a5a51807c	538f74c168e643de440ce10a5b5f86a74d7fd77900a7af4691f3d907c8f7d33d	A program	1938168000032	1938168000032
48bc479037273e6b	ee4a08186013c58b	623fff436b022b07ca1ad5e3b19e3a7e3df5eeb43f437e408633aca6a2e858ad	A program	1938168000043	1938168000043
f70627c83f4d9e45	020ea8f859fe727d	b16305ba84e992aa143b2a38bd1b4772d6c7e4a4054863b3f654c68e5e0fe15b	A program	1938168000378	1938168000378
4bf033be1000eccd	ead94c09858b9fb4	5298e40315c55e9b84423e731489f33efd37d6dc6c6f38c4202c4c82a9058d0a	A program	1938168000404	1938168000404
\.
COPY public.players (id, name, created_at_ms, seen_at_ms, banned, recovery_hash) FROM stdin;
ee4a08186013c58b	Zoë 🂡	1938168000039	1938168000039	f	\N
2d98873a5a51807c	Ann	1938168000023	1938168000023	f	18856a03a8091520b88cbee0f0ce47780d18522b534a8e48787d76ef368bccfe
020ea8f859fe727d	Cy	1938168000375	1938168000375	f	\N
ead94c09858b9fb4	Di	1938168000402	1938168000402	f	\N
\.
COPY public.races (id, room_code, kind, variant, difficulty, seed, seed_chosen, starts_at_ms, ended_at_ms, end_reason, opening, day, club_id) FROM stdin;
7a7a2b3bf45f4556	GBVYDC	race	cells	easy	157847dca78a936e37e4e7336936fff5	t	1938168000059	1938168000112	all_done		\N	\N
e15c9be9bc659f2a	9Y3HJR	daily	cells	easy	157847dca78a936e37e4e7336936fff5	f	1938157200000	1938157300000	all_done		2031-06-02	\N
\.
COPY public.revocations (id, player_id, token_hash) FROM stdin;
\.
COPY public.seats (race_id, place, player_id, bot, bot_id, bot_name, status, elapsed_ms, moves, best_progress, assists, starts_at_ms, counts, too_fast, voided, keeps_streak, log) FROM stdin;
7a7a2b3bf45f4556	1	2d98873a5a51807c	\N	\N	\N	won	41	94	100	f	1938168000059	f	f	f	f	[["QC>1",8,0],["8H>3",9,0],["4C>3",9,0],["3C>1",9,0],["JH>5",10,0],["7S>3",10,0],["TS>5",10,2],["5C>2",11,4],["3S>3",11,4],["AS>4",11,4],["AD>F",12,5],["2H>3",12,5],["4D>7",13,7],["8D>1",13,7],["KC>3",14,9],["3H>2",14,11],["9S>7",14,11],["5S>2",15,11],["AH>F",15,12],["5H>6",16,12],["6H>7",16,12],["6S>2",16,14],["2C>C1",17,17],["KH>C2",17,19],["AC>F",17,22],["2C>F",18,23],["QD>3",18,25],["8C>6",18,25],["AS>F",19,26],["2S>F",19,27],["2H>F",20,28],["7D>6",20,28],["4S>2",20,30],["KS>C1",21,32],["6C>4",21,32],["3H>F",21,34],["9C>4",22,34],["3C>F",22,35],["4H>F",22,36],["JH>1",23,36],["9D>1",23,38],["JD>1",23,40],["TH>5",24,42],["JS>3",24,44],["2D>F",24,47],["3S>F",25,48],["TC>1",25,51],["TD>3",25,51],["9H>1",26,51],["KH>6",26,51],["QS>6",26,51],["8S>1",27,53],["JC>7",27,55],["7C>3",27,57],["3D>F",28,58],["4C>F",28,59],["4D>F",28,60],["4S>F",29,61],["5H>F",29,62],["5S>F",29,63],["5D>F",30,64],["6S>F",30,65],["5C>F",30,67],["6C>F",31,68],["6H>F",31,69],["6D>F",31,70],["7C>F",32,71],["7H>F",32,72],["7D>F",32,73],["7S>F",33,74],["8S>F",33,75],["8D>F",33,76],["8C>F",34,77],["8H>F",34,78],["9D>F",34,79],["9C>F",35,80],["9H>F",35,81],["9S>F",36,82],["TS>F",36,84],["TD>F",36,85],["TC>F",37,86],["TH>F",37,87],["JH>F",37,88],["JS>F",38,89],["JD>F",38,90],["JC>F",38,91],["QC>F",39,92],["QD>F",39,93],["QS>F",39,94],["QH>F",40,95],["KS>F",40,96],["KD>F",40,97],["KC>F",41,98],["KH>F",41,100]]
7a7a2b3bf45f4556	2	ee4a08186013c58b	\N	\N	\N	resigned	\N	6	0	f	1938168000059	f	f	f	f	[["QC>1",4,0],["8H>3",4,0],["4C>3",5,0],["3C>1",5,0],["JH>5",5,0],["undo",6,0]]
e15c9be9bc659f2a	1	2d98873a5a51807c	\N	\N	\N	won	100000	3	0	f	1938157200000	t	f	f	t	[["QC>1",1,0],["8H>3",1,0],["4C>3",1,0]]
\.
COPY public.sign_in_codes (player_id, code_hash, expires_at_ms) FROM stdin;
\.
COPY public.standings (player_id, board, band, score, moves, finished_at_ms, days, elapsed_ms, race_id) FROM stdin;
2d98873a5a51807c	streaks/cells/2031-06-02	-8957603	-8061842700000	0	1938157300000	1	0	\N
2d98873a5a51807c	daily/cells/2031-06-02	10	100000	3	1938157300000	1	100000	e15c9be9bc659f2a
2d98873a5a51807c	weekly/cells/2031-06-02	-166666665	-9999999900000	3	1938157300000	1	100000	\N
2d98873a5a51807c	streaks/cells/2031-06-03	-8957603	-8061842700000	0	1938157300000	1	0	\N
2d98873a5a51807c	all-time/cells/	10	100000	3	1938157300000	1	100000	e15c9be9bc659f2a
\.
COPY public.tallies (board, band, players) FROM stdin;
all-time/cells/	10	1
daily/cells/2031-06-02	10	1
streaks/cells/2031-06-02	-8957603	1
streaks/cells/2031-06-03	-8957603	1
weekly/cells/2031-06-02	-166666665	1
\.
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT pk_analyses PRIMARY KEY (race_id, place);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT pk_attempts PRIMARY KEY (player_id, variant, day);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT pk_club_members PRIMARY KEY (club_id, player_id);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT pk_clubs PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_deals
    ADD CONSTRAINT pk_daily_deals PRIMARY KEY (variant, day);
ALTER TABLE ONLY public.deal_stock
    ADD CONSTRAINT pk_deal_stock PRIMARY KEY (seed);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT pk_devices PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT pk_races PRIMARY KEY (id);
ALTER TABLE ONLY public.revocations
    ADD CONSTRAINT pk_revocations PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (race_id, place);
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT pk_sign_in_codes PRIMARY KEY (player_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT pk_tallies PRIMARY KEY (board, band);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT uq_clubs_invitation UNIQUE (invitation);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT uq_devices_token_hash UNIQUE (token_hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_recovery_hash UNIQUE (recovery_hash);
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT uq_sign_in_codes_code_hash UNIQUE (code_hash);
CREATE INDEX ix_club_members_player_id ON public.club_members USING btree (player_id);
CREATE INDEX ix_clubs_owner_id ON public.clubs USING btree (owner_id);
CREATE INDEX ix_clubs_room_code ON public.clubs USING btree (room_code);
CREATE INDEX ix_deal_stock_variant_difficulty ON public.deal_stock USING btree (variant, difficulty);
CREATE INDEX ix_devices_player_id ON public.devices USING btree (player_id);
CREATE INDEX ix_seats_player_id_starts_at_ms ON public.seats USING btree (player_id, starts_at_ms);
CREATE INDEX ix_standings_order ON public.standings USING btree (board, band, score, moves, finished_at_ms, player_id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT fk_analyses_race_id_place FOREIGN KEY (race_id, place) REFERENCES public.seats(race_id, place) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT fk_attempts_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT fk_club_members_club_id FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT fk_club_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT fk_clubs_owner_id FOREIGN KEY (owner_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT fk_devices_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_race_id FOREIGN KEY (race_id) REFERENCES public.races(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT fk_sign_in_codes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
