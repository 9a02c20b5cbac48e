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
907d970a325eeda7	2	4	\N	3H>3 5D>6 4S>C1 KS>C2 6S>4 4H>7 AH>2 JH>5 7S>4 TS>5 5C>2 4D>2 8D>5 KC>3 AD>6 3S>2 AS>4 AD>F 9S>7 5S>4 AH>F 2H>2 9C>7 JH>1 9D>1 JD>1 TH>5 TD>7 5D>5 5H>4 6D>5 KS>2 2C>C2 QS>6 8C>1 AS>F 2S>F 7H>1 KH>4 AC>F 2C>F 2H>F JS>6 2D>F 3C>F 3S>F TC>4 QD>2 8S>6 JC>7 7C>2 3D>F 4D>F 6H>2 9H>4 4S>F QH>3 7D>4 6C>4 3H>F 4C>F 5D>F 4H>F 5H>F 5C>F 6C>F 5S>F 6S>F 6D>F 7D>F 6H>F 7H>F 7C>F 8C>F 7S>F 8S>F 8D>F 9D>F 8H>F 9H>F 9C>F TC>F 9S>F TS>F TD>F JD>F TH>F JH>F JC>F QC>F JS>F QS>F QD>F KD>F QH>F KH>F KC>F KS>F
\.
COPY public.attempts (player_id, variant, day, room_code, dealt_at_ms, race_id) FROM stdin;
5597d9aca8f8ebc2	cells	2031-06-02	MXCDH2	1938157200000	86ddd3a46827db30
\.
COPY public.club_members (club_id, player_id, joined_at_ms) FROM stdin;
4e64c5d33d18d756	5597d9aca8f8ebc2	1938168000174
4e64c5d33d18d756	9f357a815e1eb513	1938168000196
\.
COPY public.clubs (id, name, owner_id, invitation, room_code, created_at_ms) FROM stdin;
4e64c5d33d18d756	Friends	5597d9aca8f8ebc2	5CDAN98SUG9K	GBP29S	1938168000166
\.
COPY public.daily_deals (variant, day, seed, difficulty, tried) FROM stdin;
cells	2031-06-02	157847dca78a936e37e4e7336936fff5	easy	1
\.
COPY public.deal_stock (seed, variant, difficulty) FROM stdin;
\.
COPY public.devices (id, player_id, token_hash, label, created_at_ms, seen_at_ms) FROM stdin;
0f17a05765b6a923	5597d9aca8f8ebc2	0f94162d84d2244305c2bf0042bf7962e5b17db9af2c1f494055645faada3802	A program	1938168000024	1938168000024
29d538e0b8480af2	9f357a815e1eb513	765c927801065b8cb99a3bbe1ad1a8e657628e913062f40d22de7eec98d404f7	A program	1938168000035	1938168000035
82bd18bc568b397b	4387f747a84999a8	f95a92eadb04a8f5786b482e305b86e3a3dae3452e03d45d7be6ee266d395357	A program	1938168000410	1938168000410
1ac8a22abe2eef68	36aea60c4c88ee66	aeb94c4219d5238186c21ce4da7c28bc1a491e86684631b382c821122708ff75	A program	1938168000444	1938168000444
\.
COPY public.players (id, name, created_at_ms, seen_at_ms, banned, recovery_hash) FROM stdin;
9f357a815e1eb513	Zoë 🂡	1938168000031	1938168000031	f	\N
5597d9aca8f8ebc2	Ann	1938168000018	1938168000018	f	5718ee49a546cce99cb62c273ddc896d1d7b0b3687103961b05f2681aa8d497f
4387f747a84999a8	Cy	1938168000408	1938168000408	f	\N
36aea60c4c88ee66	Di	1938168000442	1938168000442	f	\N
\.
COPY public.races (id, room_code, kind, variant, difficulty, seed, seed_chosen, starts_at_ms, ended_at_ms, end_reason, opening, day, club_id) FROM stdin;
907d970a325eeda7	F8HC82	race	cells	easy	157847dca78a936e37e4e7336936fff5	t	1938168000051	1938168000102	all_done		\N	\N
86ddd3a46827db30	GSRVUC	daily	cells	easy	157847dca78a936e37e4e7336936fff5	f	1938157200000	1938157300000	all_done		2031-06-02	\N
\.
COPY public.revocations (id, player_id, token_hash) FROM stdin;
\.
COPY public.seats (race_id, place, player_id, bot, bot_id, bot_name, status, elapsed_ms, moves, best_progress, assists, starts_at_ms, counts, too_fast, voided, keeps_streak, log) FROM stdin;
907d970a325eeda7	1	5597d9aca8f8ebc2	\N	\N	\N	won	44	94	100	f	1938168000051	f	f	f	f	[["QC>1",9,0],["8H>3",10,0],["4C>3",10,0],["3C>1",10,0],["JH>5",10,0],["7S>3",11,0],["TS>5",11,2],["5C>2",11,4],["3S>3",11,4],["AS>4",12,4],["AD>F",13,5],["2H>3",13,5],["4D>7",14,7],["8D>1",14,7],["KC>3",15,9],["3H>2",16,11],["9S>7",16,11],["5S>2",16,11],["AH>F",17,12],["5H>6",17,12],["6H>7",17,12],["6S>2",17,14],["2C>C1",18,17],["KH>C2",18,19],["AC>F",18,22],["2C>F",18,23],["QD>3",19,25],["8C>6",19,25],["AS>F",20,26],["2S>F",20,27],["2H>F",21,28],["7D>6",21,28],["4S>2",22,30],["KS>C1",22,32],["6C>4",23,32],["3H>F",23,34],["9C>4",23,34],["3C>F",24,35],["4H>F",24,36],["JH>1",24,36],["9D>1",24,38],["JD>1",25,40],["TH>5",26,42],["JS>3",26,44],["2D>F",26,47],["3S>F",26,48],["TC>1",27,51],["TD>3",28,51],["9H>1",28,51],["KH>6",29,51],["QS>6",29,51],["8S>1",29,53],["JC>7",30,55],["7C>3",30,57],["3D>F",30,58],["4C>F",31,59],["4D>F",31,60],["4S>F",32,61],["5H>F",32,62],["5S>F",32,63],["5D>F",33,64],["6S>F",33,65],["5C>F",33,67],["6C>F",33,68],["6H>F",34,69],["6D>F",34,70],["7C>F",34,71],["7H>F",34,72],["7D>F",34,73],["7S>F",35,74],["8S>F",35,75],["8D>F",35,76],["8C>F",35,77],["8H>F",36,78],["9D>F",37,79],["9C>F",37,80],["9H>F",37,81],["9S>F",38,82],["TS>F",38,84],["TD>F",39,85],["TC>F",39,86],["TH>F",39,87],["JH>F",40,88],["JS>F",40,89],["JD>F",40,90],["JC>F",40,91],["QC>F",41,92],["QD>F",41,93],["QS>F",42,94],["QH>F",42,95],["KS>F",42,96],["KD>F",43,97],["KC>F",43,98],["KH>F",44,100]]
907d970a325eeda7	2	9f357a815e1eb513	\N	\N	\N	resigned	\N	6	0	f	1938168000051	f	f	f	f	[["QC>1",4,0],["8H>3",4,0],["4C>3",5,0],["3C>1",5,0],["JH>5",5,0],["undo",6,0]]
86ddd3a46827db30	1	5597d9aca8f8ebc2	\N	\N	\N	won	100000	3	0	f	1938157200000	t	f	f	t	[["QC>1",1,0],["8H>3",1,0],["4C>3",1,0]]
\.
COPY public.sign_in_codes (player_id, code_hash, expires_at_ms) FROM stdin;
\.
COPY public.standings (player_id, board, band, score, moves, finished_at_ms, days, elapsed_ms, race_id) FROM stdin;
5597d9aca8f8ebc2	weekly/cells/2031-06-02	-666666660	-9999999900000	3	1938157300000	1	100000	\N
5597d9aca8f8ebc2	all-time/cells/	20	100000	3	1938157300000	1	100000	86ddd3a46827db30
5597d9aca8f8ebc2	streaks/cells/2031-06-03	-26872809	-8061842700000	0	1938157300000	1	0	\N
5597d9aca8f8ebc2	daily/cells/2031-06-02	20	100000	3	1938157300000	1	100000	86ddd3a46827db30
5597d9aca8f8ebc2	streaks/cells/2031-06-02	-26872809	-8061842700000	0	1938157300000	1	0	\N
\.
COPY public.tallies (board, band, players) FROM stdin;
all-time/cells/	20	1
daily/cells/2031-06-02	20	1
streaks/cells/2031-06-02	-26872809	1
streaks/cells/2031-06-03	-26872809	1
weekly/cells/2031-06-02	-666666660	1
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
