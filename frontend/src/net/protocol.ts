/** Generated from the server's types by scripts/generate. Do not edit. */

export type ServerFrame =
  | RoomFrame
  | ProgressFrame
  | BoardFrame
  | RivalBoardFrame
  | AckFrame
  | RefusedFrame
  | ErrorFrame
  | HintFrame
  | LostFrame
  | ReactionFrame
  | PongFrame;

export type Verdict = "lost" | "unknown" | "winnable";

export type ClientFrame =
  | Move
  | Ping
  | Sync
  | Resign
  | React
  | Follow
  | Hint
  | AddTime
  | EndRace
  | Ready
  | SitOut
  | Learning
  | Start
  | Rematch
  | Leave
  | Pause
  | Resume
  | ChangeSettings
  | Handicap
  | AddBot
  | Remove
  | MakeHost
  | Lock;

export type TournamentOutgoing = TournamentFrame | RoundFrame | ErrorFrame | PongFrame;

export type BoardKind = "all-time" | "daily" | "streaks" | "weekly";

export type BotLevel = "fast" | "slow" | "steady";

export type Difficulty = "easy" | "hard" | "medium";

export type EndReason = "all_done" | "grace" | "host" | "time_limit";

export type Mark = "too_fast" | "voided";

export type Phase = "countdown" | "dealing" | "finished" | "lobby" | "racing";

export type Reaction = "clap" | "cry" | "fire" | "gg" | "laugh" | "think" | "wave" | "wow";

export type RefusalCode =
  | "bad_message"
  | "bad_name"
  | "bad_request"
  | "club_full"
  | "future_day"
  | "illegal_move"
  | "invitation_needed"
  | "no_challenge"
  | "no_club"
  | "no_daily"
  | "no_device"
  | "no_player"
  | "no_race"
  | "no_room"
  | "no_run"
  | "not_allowed"
  | "not_found"
  | "not_host"
  | "not_now"
  | "not_owner"
  | "not_racing"
  | "out_of_order"
  | "rate_limited"
  | "room_full"
  | "server_error"
  | "too_large"
  | "too_many_clubs"
  | "unavailable"
  | "unknown_player"
  | "withheld"
  | "wrong_code"
  | "wrong_method";

export type RoomKind =
  "challenge" | "daily" | "ghost" | "heat" | "live_round" | "practice" | "race" | "round";

export type Scoring = "par" | "time";

export type Status = "racing" | "resigned" | "timed_out" | "unfinished" | "waiting" | "won";

export type VariantId = "cells" | "classic" | "kings";

export interface RoomFrame {
  type: "room";
  code: string;
  version: number;
  kind: RoomKind;
  variant: VariantId;
  host: string | null;
  host_is_stand_in: boolean;
  absent_hosts: string[];
  phase: Phase;
  locked: boolean;
  day: string | null;
  challenge: string | null;
  club: string | null;
  club_name: string | null;
  club_owner: string | null;
  settings: RoomSettings;
  race: RaceView | null;
  series_played: number;
  by_par: boolean;
  series_over: boolean;
  spectators: number;
  watchers: Watcher[];
  players: PlayerView[];
  tournament: string | null;
}

export interface RoomSettings {
  variant: VariantId;
  difficulty: Difficulty;
  countdown_s: number;
  time_limit_s: number | null;
  grace_s: number;
  assists: boolean;
  open_boards: boolean;
  series: number;
  even: boolean;
}
/**
 * `seed` is null until the race is over, and for as long after as its kind withholds it.
 */
export interface RaceView {
  id: string;
  number: number;
  variant: VariantId;
  starts_at_ms: number;
  ends_at_ms: number | null;
  seed_hash: string;
  seed: string | null;
  end_reason: EndReason | null;
  unplayed: boolean;
  taken_over: boolean;
  can_pause: boolean;
  paused_at_ms: number | null;
}
/**
 * Someone without a seat. A latecomer will have one in the next race.
 */
export interface Watcher {
  id: string;
  name: string;
  latecomer: boolean;
}

export interface PlayerView {
  id: string;
  name: string;
  bot: ("fast" | "ghost" | "slow" | "steady") | null;
  online: boolean;
  left: boolean;
  ready: boolean;
  sitting_out: boolean;
  learning: boolean;
  rematch: boolean;
  assists: boolean;
  delay_s: number;
  suggested_delay_s: number;
  points: number;
  in_race: boolean;
  status: Status;
  starts_at_ms: number | null;
  place: number | null;
  elapsed_ms: number | null;
  progress: number;
  furthest: number;
  best_progress: number | null;
  cut_short: ("left" | "removed") | null;
  absent: boolean;
  own_assists: boolean;
  par_ms: number | null;
  paused: boolean;
  paused_ms: number;
  moves: number;
  shape: number[] | null;
  live: boolean;
}

export interface ProgressFrame {
  type: "progress";
  race: string;
  players: PlayerProgress[];
}

export interface PlayerProgress {
  id: string;
  progress: number;
  furthest: number;
  moves: number;
  shape: number[];
}
/**
 * Cards are written as in the rules: `TD`, or `??` for one that lies face down.
 */
export interface BoardFrame {
  type: "board";
  race: string;
  seq: number;
  columns: string[][];
  cells: (string | null)[];
  foundations: {
    [k: string]: number;
  };
  history?: PastStep[];
}
/**
 * A card move that `undo` would take back.
 */
export interface PastStep {
  move: string;
  from: string;
  turned: boolean;
}

export interface RivalBoardFrame {
  type: "rival_board";
  race: string;
  player: string;
  seq: number;
  columns: string[][];
  cells: (string | null)[];
  foundations: {
    [k: string]: number;
  };
}

export interface AckFrame {
  type: "ack";
  race: string;
  seq: number;
  turned: string | null;
}

export interface RefusedFrame {
  type: "refused";
  race: string;
  seq: number;
  code: RefusalCode;
  message: string;
  reason: string;
  params: {
    [k: string]: number | string;
  };
}

export interface ErrorFrame {
  type: "error";
  code: RefusalCode;
  message: string;
  reason: string;
  params: {
    [k: string]: number | string;
  };
}

export interface HintFrame {
  type: "hint";
  race: string;
  seq: number;
  verdict: Verdict;
  move: string | null;
  undo: number | null;
  deal_lost: boolean;
  aim: Aim | null;
}
/**
 * What a hinted move achieves. If it only `prepares`, then `goal` is that of a later move.
 *
 * `card` is face up: the one whose move reaches the goal, or the one that is uncovered.
 */
export interface Aim {
  goal: "build_foundation" | "empty_column" | "free_cell" | "turn_card" | "uncover_card";
  card: string;
  prepares: boolean;
}

export interface LostFrame {
  type: "lost";
  race: string;
  seq: number;
  undo: number | null;
  deal_lost: boolean;
}

export interface ReactionFrame {
  type: "reaction";
  player: string;
  name: string;
  reaction: Reaction;
}

export interface PongFrame {
  type: "pong";
  t: number | null;
  now_at_ms: number;
}

export interface Move {
  type: "move";
  race: string;
  seq: number;
  move: string;
  auto?: boolean;
}

export interface Ping {
  type: "ping";
  t?: number | null;
}

export interface Sync {
  type: "sync";
}

export interface Resign {
  type: "resign";
  race: string;
}

export interface React {
  type: "react";
  reaction: Reaction;
}

export interface Follow {
  type: "follow";
  player: string | null;
}

export interface Hint {
  type: "hint";
  race: string;
}

export interface AddTime {
  type: "add_time";
  race: string;
}

export interface EndRace {
  type: "end_race";
  race: string;
}

export interface Ready {
  type: "ready";
  ready: boolean;
}

export interface SitOut {
  type: "sit_out";
  out: boolean;
}

export interface Learning {
  type: "learning";
  learning: boolean;
}

export interface Start {
  type: "start";
}

export interface Rematch {
  type: "rematch";
  race: string;
  want?: boolean;
}

export interface Leave {
  type: "leave";
}

export interface Pause {
  type: "pause";
  race: string;
}

export interface Resume {
  type: "resume";
  race: string;
}

export interface ChangeSettings {
  type: "settings";
  variant?: VariantId;
  difficulty?: Difficulty;
  countdown_s?: number;
  time_limit_s?: number;
  grace_s?: number;
  assists?: boolean;
  open_boards?: boolean;
  series?: number;
  even?: boolean;
}

export interface Handicap {
  type: "handicap";
  player: string;
  delay_s?: number | null;
  assists?: boolean | null;
}

export interface AddBot {
  type: "add_bot";
  level: BotLevel;
}

export interface Remove {
  type: "remove";
  player: string;
}

export interface MakeHost {
  type: "make_host";
  player: string;
}

export interface Lock {
  type: "lock";
  locked: boolean;
}

export interface TournamentFrame {
  type: "tournament";
  tournament: Tournament;
}
/**
 * `rounds` are those that have been started, and only closed ones give points.
 *
 * `entrants` counts the whole table, of which `entries` may be a part. A team's best `team_counts`
 * score for it in each round. `arrivals` are the latest to enter, until the first round.
 *
 * From `me` on, it is about the viewer. `can_play` is the round in which they still have their
 * attempt, and `playing` the room of their game under way. Only organisers get `removed`.
 */
export interface Tournament {
  id: string;
  name: string;
  club: string | null;
  club_name: string | null;
  organiser: TaggedPlayer | null;
  co_organiser: TaggedPlayer | null;
  variant: VariantId;
  difficulty: Difficulty;
  scoring: Scoring;
  time_limit_s: number;
  round_s: number;
  live: boolean;
  planned_rounds: number;
  schedule: RoundSchedule | null;
  next_round_at_ms: number | null;
  choose_team: boolean;
  entries_open: boolean;
  finished: boolean;
  drops_worst: boolean;
  entrants: number;
  rounds: TournamentRound[];
  entries: TournamentEntry[];
  teams: TournamentTeam[];
  team_counts: number;
  arrivals: Entrant[];
  go_on: GoOn | null;
  me: TournamentEntry | null;
  state: "in" | "left" | "out" | "removed";
  can_play: string | null;
  playing: string | null;
  asked_to_go_on: boolean;
  can_organise: boolean;
  removed: Entrant[];
}
/**
 * A player as others see them. `tag` tells two of one name apart.
 */
export interface TaggedPlayer {
  id: string;
  name: string;
  tag: string;
}
/**
 * The next round opens at `first_at_ms`. Whole days keep to the wall clock of `timezone`.
 */
export interface RoundSchedule {
  first_at_ms: number;
  every_s: number;
  timezone: string;
}
/**
 * A live round's shared countdown ends at `starts_at_ms`. Games may outlast `can_start`.
 */
export interface TournamentRound {
  number: number;
  challenge: string;
  starts_at_ms: number;
  closes_at_ms: number;
  can_start: boolean;
  closed: boolean;
}
/**
 * `rounds` has null for one that is open, or in which they did not move.
 *
 * Equal `points` go by more `wins`, and then by less `time_ms` over those. `tie_broken` marks
 * those whom that has parted from someone.
 */
export interface TournamentEntry {
  player: TaggedPlayer;
  namesake: boolean;
  team: string | null;
  rank: number;
  points: number;
  wins: number;
  time_ms: number;
  tie_broken: boolean;
  former: boolean;
  left: boolean;
  rounds: (RoundResult | null)[];
}
/**
 * `time_ms` is the playing time of a win. A `dropped` result's points do not count.
 */
export interface RoundResult {
  place: number;
  points: number;
  time_ms: number | null;
  par_ms: number | null;
  best_progress: number;
  race: string;
  dropped: boolean;
}

export interface TournamentTeam {
  rank: number;
  name: string;
  points: number;
  size: number;
}
/**
 * `player` has the name that the organiser gave them. A `namesake` needs their tag shown.
 */
export interface Entrant {
  player: TaggedPlayer;
  namesake: boolean;
  team: string | null;
}
/**
 * From `from_ms`, the next round starts without the organiser once `needed` have asked.
 */
export interface GoOn {
  from_ms: number;
  asked: number;
  needed: number;
}
/**
 * The latest round. `near` is `you` among your neighbours. A screen gets the `finishers`.
 */
export interface RoundFrame {
  type: "round";
  challenge: string;
  field: number;
  playing: number;
  done: number;
  yet_to_play: number;
  leaders: Runner[];
  finishers: Runner[];
  you: Runner | null;
  near: Runner[];
}
/**
 * Someone in a round. `progress` is their furthest, and `time_ms` a win's playing time.
 */
export interface Runner {
  id: string;
  name: string;
  tag: string;
  namesake: boolean;
  team: string | null;
  place: number;
  progress: number;
  status: Status;
  time_ms: number | null;
  par_ms: number | null;
}

export interface Changes {
  changed: boolean;
}
/**
 * `code` is for programs and `message` for people; `reason` and `params` say it as data.
 */
export interface ErrorAnswer {
  code: RefusalCode;
  message: string;
  reason: string;
  params: {
    [k: string]: number | string;
  };
}

export interface Watched {
  /**
   * @minItems 1
   * @maxItems 16
   */
  answers: Shown[];
}
/**
 * `path` begins `/api/` and has any query. `tag` is the `Live-Tag` header of its answer.
 */
export interface Shown {
  path: string;
  tag: string;
}

export interface ShownInvitation {
  invitation?: string;
}
/**
 * A player and this device's token, which is never shown again.
 */
export interface SignedIn {
  id: string;
  name: string;
  tag: string;
  token: string;
}

export interface NewPlayer {
  name: string;
  invitation?: string | null;
}

export interface Code {
  code: string;
}

export interface NewName {
  name: string;
}

export interface PlayerOptions {
  options: {
    [k: string]: boolean | number | string | null;
  };
}

export interface SignInCode {
  code: string;
  expires_at_ms: number;
}
/**
 * WebAuthn's options, as JSON. They hold a challenge, which is good once, for ten minutes.
 */
export interface PasskeyOptions {
  options: {
    [k: string]: unknown;
  };
}
/**
 * The browser's `PublicKeyCredential`, as JSON.
 */
export interface PasskeyAnswer {
  credential: {
    [k: string]: unknown;
  };
}
/**
 * `rating` is null before the first rated heat, and `rating_rank` while it is provisional.
 *
 * `rating_changes` are of the latest heats, oldest first, and `daily_ranks` the newest first.
 */
export interface Profile {
  player: TaggedPlayer;
  created_at_ms: number;
  variants: VariantRecord[];
  rating: Rating | null;
  rating_rank: number | null;
  rating_changes: RatingChange[];
  daily_ranks: DailyRank[];
}
/**
 * `raced` is the games against other people, and `first` those in which none placed higher.
 *
 * `best` has the fastest win at each difficulty, and `times` the latest wins, oldest first.
 * `par_ms` is on an easy deal, and `par_course` has it after each of the latest games.
 */
export interface VariantRecord {
  variant: VariantId;
  played: number;
  won: number;
  raced: number;
  first: number;
  streak: Streaks;
  best: PastGame[];
  times: PastGame[];
  par_ms: number | null;
  par_course: ParPoint[];
  practice: PracticeRecord;
}
/**
 * Days in a row. `kept_today` is false while today's deal is still to be won.
 */
export interface Streaks {
  current: number;
  best: number;
  kept_today: boolean;
}
/**
 * One player's part in a finished race. It is in their records only if it `counts`.
 *
 * `elapsed_ms` is from their own start, so it leaves out a head start that they gave. A win
 * is `checking` while it waits for the host. An attempt's `place` and `racers` are those of its
 * daily, challenge or heat, as it stands. Unless the game is `placed`, they mean nothing.
 */
export interface PastGame {
  race: string;
  kind: RoomKind;
  variant: VariantId;
  difficulty: Difficulty;
  day: string | null;
  starts_at_ms: number;
  place: number;
  racers: number;
  status: Status;
  elapsed_ms: number | null;
  moves: number;
  counts: boolean;
  mark: Mark | null;
  checking: boolean;
  placed: boolean;
  par_place: number | null;
  par_ms: number | null;
  paused_ms: number;
  personal_best: boolean;
  taken_over: boolean;
  removed: boolean;
}

export interface ParPoint {
  at_ms: number;
  par_ms: number;
}
/**
 * Of games at an unseen deal, played from its start without a hint.
 */
export interface PracticeRecord {
  played: number;
  won: number;
  best: PastGame[];
}

export interface Rating {
  value: number;
  provisional: boolean;
  heats: number;
}
/**
 * What one heat did to a player's rating, and the `rating` that it left.
 */
export interface RatingChange {
  change: number;
  rating: Rating;
  heat: string;
  closed_at_ms: number;
}
/**
 * A ranked win's place among all `of` that day's players. It can change while it is `open`.
 */
export interface DailyRank {
  variant: VariantId;
  day: string;
  rank: number;
  of: number;
  elapsed_ms: number;
  race: string;
  open: boolean;
}

export interface GameHistory {
  games: PastGame[];
  next: string | null;
}
/**
 * `offer_recovery_code` is true for a winner, a club's member or an admin with no way back.
 *
 * `recovery_code_made_here` is whether it would outlast signing out all the other devices.
 */
export interface Account {
  player: TaggedPlayer;
  created_at_ms: number;
  has_recovery_code: boolean;
  recovery_code_made_here: boolean;
  offer_recovery_code: boolean;
  news_seen_at_ms: number | null;
  devices: SignedInDevice[];
  passkeys: ListedPasskey[];
  admin: boolean;
  name_locked: boolean;
  sign_in_links: IssuedLink[];
}
/**
 * Signing it out from here also ends `ends_devices`, `ends_passkeys` and perhaps a code.
 */
export interface SignedInDevice {
  id: string;
  label: string;
  created_at_ms: number;
  seen_at_ms: number;
  current: boolean;
  ends_devices: string[];
  ends_passkeys: string[];
  ends_recovery_code: boolean;
}
/**
 * It works only at `domain`. `label` is that of the device that it was made on.
 */
export interface ListedPasskey {
  id: string;
  domain: string;
  label: string;
  created_at_ms: number;
  used_at_ms: number | null;
  made_here: boolean;
}
/**
 * A sign-in link that an admin made for the player.
 */
export interface IssuedLink {
  issued_at_ms: number;
  expires_at_ms: number;
  used_at_ms: number | null;
  withdrawn: boolean;
}

export interface Export {
  exported_at_ms: number;
  account: Account;
  options: {
    [k: string]: boolean | number | string | null;
  };
  invitation: string | null;
  clubs: ClubSummary[];
  webhooks: ClubWebhook[];
  challenges: ExportedChallenge[];
  games_under_way: ExportedGameUnderWay[];
  race_nights: ExportedNight[];
  reports_made: ExportedReport[];
  deals_watched: DealWatched[];
  admin_actions: AdminAction[];
  checked_wins: ExportedCheck[];
  rating_changes: RatingChange[];
  tournaments: ExportedTournament[];
  notifications: NotificationSettings;
  games: ExportedGame[];
}

export interface ClubSummary {
  id: string;
  name: string;
  owner: string;
  size: number;
}

export interface ClubWebhook {
  club: string;
  webhook: Webhook | null;
}
/**
 * `problem` is what went wrong with the last call, and `status` its HTTP status, if any.
 *
 * Once it is `stopped`, nothing is sent until a test succeeds or the address is set again.
 */
export interface Webhook {
  service: "discord" | "ntfy" | "other" | "slack";
  events: (
    | "challenge_closing"
    | "challenge_decided"
    | "challenge_opened"
    | "champion"
    | "day"
    | "waiting"
  )[];
  stopped: boolean;
  problem: ("busy" | "gone" | "not_allowed" | "redirected" | "rejected" | "unreachable") | null;
  status: number | null;
  sent_at_ms: number | null;
}
/**
 * One that the player made or entered, or a heat. Their attempt at it is among the games.
 */
export interface ExportedChallenge {
  id: string;
  club: string | null;
  made: boolean;
  opened_at_ms: number;
  closes_at_ms: number;
  heat: boolean;
  seated_at_ms: number | null;
}
/**
 * Its seed is still secret. Its run has no place yet, and says 0.
 */
export interface ExportedGameUnderWay {
  game: GameUnderWay;
  opening: string[];
  run: Run;
}
/**
 * `starts_at_ms` is the player's own start, and `moved_at_ms` their latest move, if any.
 */
export interface GameUnderWay {
  code: string;
  kind: RoomKind;
  variant: VariantId;
  difficulty: Difficulty;
  day: string | null;
  challenge: string | null;
  club_name: string | null;
  racers: number;
  starts_at_ms: number;
  ends_at_ms: number | null;
  moved_at_ms: number | null;
  moves: number;
  progress: number;
  paused: boolean;
}
/**
 * A racer's moves, each with its time since the race's start and the progress after it.
 */
export interface Run {
  place: number;
  moves: string[];
  times_ms: number[];
  progress: number[];
}
/**
 * The latest of a club's race nights that the player said they would come to.
 */
export interface ExportedNight {
  club: string;
  starts_at_ms: number;
}

export interface ExportedReport {
  player: string;
  race: string | null;
  reason: string;
  made_at_ms: number;
  outcome: string | null;
}
/**
 * `deal` is a challenge's id, or a daily's variant and day.
 */
export interface DealWatched {
  deal: string;
  at_ms: number;
}
/**
 * One that the player took or that was about them. Others' reasons stay with the admins.
 */
export interface AdminAction {
  at_ms: number;
  action:
    | "ban"
    | "claim"
    | "clear_win"
    | "close_report"
    | "delete_backup"
    | "demote"
    | "download_backup"
    | "invite"
    | "lock_name"
    | "make_backup"
    | "make_open"
    | "make_private"
    | "promote"
    | "recheck_win"
    | "rename"
    | "reopen_report"
    | "restore"
    | "restore_invitation"
    | "sign_in_link"
    | "site_text"
    | "unban"
    | "unlock_name"
    | "void"
    | "watch"
    | "withdraw_invitation"
    | "withdraw_sign_in_link";
  by_you: boolean;
  about_you: boolean;
  why: string | null;
  before: string | null;
  after: string | null;
}
/**
 * A win that the server marked for the host to check, and what it measured.
 */
export interface ExportedCheck {
  race: string;
  signs: (InhumanPace | EvenPace | UnseenCards | CopiedLine | SolverLine)[];
  marked_at_ms: number;
  outcome: ("cleared" | "voided") | null;
  decided_at_ms: number | null;
}
/**
 * `moves` that each need a hand were made in `took_ms`.
 */
export interface InhumanPace {
  sign: "inhuman_pace";
  moves: number;
  took_ms: number;
}
/**
 * Of `moves` that each need a hand, `even` came `pause_ms` after the last, or very nearly.
 */
export interface EvenPace {
  sign: "even_pace";
  moves: number;
  even: number;
  pause_ms: number;
}
/**
 * Of `used` cards that were turned up and then played, `early` were within `within_ms`.
 */
export interface UnseenCards {
  sign: "unseen_cards";
  used: number;
  early: number;
  within_ms: number;
}
/**
 * Of `choices` between several useful moves, `shared` followed the run in `race_id`.
 */
export interface CopiedLine {
  sign: "copied_line";
  race_id: string;
  choices: number;
  shared: number;
}
/**
 * Of `choices` between several useful moves, `shared` followed the solver's win.
 */
export interface SolverLine {
  sign: "solver_line";
  choices: number;
  shared: number;
}
/**
 * One that the player entered or helps to run. Its rounds are among the challenges.
 */
export interface ExportedTournament {
  id: string;
  name: string;
  organises: boolean;
  entry: ExportedEntry | null;
}
/**
 * `given_name` is what the organiser renamed them to.
 */
export interface ExportedEntry {
  entered_at_ms: number;
  state: "in" | "left" | "removed";
  team: string | null;
  given_name: string | null;
  asked_for_round: number | null;
}

export interface NotificationSettings {
  choices: Choices;
  devices: SubscribedDevice[];
}
/**
 * What a player hears of, on each of their subscribed devices. Hours are that device's own.
 *
 * Nothing comes from `quiet_from` until `quiet_until`, except the reminder at `daily_hour`. If the
 * two are equal, no hour is quiet.
 */
export interface Choices {
  opened: boolean;
  closing: boolean;
  ended: boolean;
  waiting: boolean;
  night: boolean;
  daily: boolean;
  daily_hour: number;
  quiet_from: number;
  quiet_until: number;
  per_day: number;
}
/**
 * `sent` is what it was sent lately.
 */
export interface SubscribedDevice {
  device: string;
  timezone: string;
  language: string;
  sent: Sent[];
}

export interface Sent {
  kind: "closing" | "daily" | "ended" | "night" | "opened" | "waiting";
  subject: string;
  at_ms: number;
}
/**
 * The seed is null while the game's day or challenge is open.
 */
export interface ExportedGame {
  game: PastGame;
  seed: string | null;
  opening: string[] | null;
  run: Run | null;
}
/**
 * A player's par on a deal of each difficulty, or null before three counted games.
 */
export interface OwnPar {
  easy: number | null;
  medium: number | null;
  hard: number | null;
}
/**
 * Challenges still to play come first, by their deadlines, and the latest news comes first.
 *
 * `heats` are the latest of the viewer's that are still open.
 * News that is later than `news_seen_at_ms` is new to the viewer.
 */
export interface Home {
  today: string;
  clubs: HomeClub[];
  challenges: OpenChallenge[];
  heats: OpenChallenge[];
  news: (ChallengeNews | DailyNews | HeatNews | GhostNews | CheckNews)[];
  news_seen_at_ms: number;
  tournaments: OpenTournament[];
}
/**
 * `played` of its `size` have played today's daily at `variant`, the first that it counts.
 *
 * `to_play` names up to five of the rest. `yesterday` is null until that daily has closed.
 * `in_room` leaves out the viewer, and `announcements_stopped` is true only for its owner.
 */
export interface HomeClub {
  id: string;
  name: string;
  size: number;
  played: number;
  room: string;
  in_room: TaggedPlayer[];
  night: RaceNight | null;
  announcements_stopped: boolean;
  variant: VariantId;
  to_play: TaggedPlayer[];
  yesterday: DailyNews | null;
}
/**
 * The night that is `under_way`, or else the next. `coming` is for this one alone.
 */
export interface RaceNight {
  day: string;
  time: string;
  timezone: string;
  weekly: boolean;
  starts_at_ms: number;
  ends_at_ms: number;
  under_way: boolean;
  coming: TaggedPlayer[];
}
/**
 * A daily has closed. Its fields are those of a challenge's news, among a club's members.
 *
 * Without a `club` it is the viewer's own place among everyone, and says nothing of the first.
 */
export interface DailyNews {
  kind: "daily";
  at_ms: number;
  day: string;
  variant: VariantId;
  played: number;
  place: number | null;
  club: string | null;
  club_name: string | null;
  first: TaggedPlayer[];
  tied: boolean;
  finished: boolean;
  under_par: number | null;
  fastest: TaggedPlayer[];
}
/**
 * `state` and `place` are the viewer's. `size` is the field of a club's challenge.
 */
export interface OpenChallenge {
  id: string;
  variant: VariantId;
  club_name: string | null;
  maker: TaggedPlayer | null;
  closes_at_ms: number;
  played: number;
  size: number | null;
  state: "interrupted" | "left_out" | "lost" | "playing" | "saved" | "unplayed" | "watched";
  place: number | null;
  difficulty: Difficulty;
  time_limit_s: number;
}
/**
 * A challenge has closed. `first` names up to three of those who share its first place.
 *
 * `finished` is whether they won the deal, and `place` is the viewer's, if they played.
 */
export interface ChallengeNews {
  kind: "challenge";
  at_ms: number;
  challenge: string;
  club_name: string | null;
  played: number;
  first: TaggedPlayer[];
  tied: boolean;
  finished: boolean;
  place: number | null;
  under_par: number | null;
  fastest: TaggedPlayer[];
}
/**
 * A heat of the viewer's has closed. `place` is null if they have no result in it.
 *
 * `finished` is whether they won the deal, and `rated` is null if it did not count for them.
 * `interrupted` is whether an outage is why they have no result.
 */
export interface HeatNews {
  kind: "heat";
  at_ms: number;
  heat: string;
  variant: VariantId;
  played: number;
  place: number | null;
  tied: boolean;
  finished: boolean;
  rated: RatingChange | null;
  interrupted: boolean;
}
/**
 * `player` raced one of the viewer's ghosts.
 */
export interface GhostNews {
  kind: "ghost";
  at_ms: number;
  race: string;
  player: TaggedPlayer;
  beaten: boolean;
}
/**
 * A win of the viewer's is being checked by the host, or has this `outcome`.
 */
export interface CheckNews {
  kind: "check";
  at_ms: number;
  race: string;
  outcome: ("cleared" | "voided") | null;
}
/**
 * `round` is the latest to have started, or 0. `closes_at_ms` is that of `can_play`.
 *
 * The rest is as in the tournament's own answer.
 */
export interface OpenTournament {
  id: string;
  name: string;
  variant: VariantId;
  difficulty: Difficulty;
  round: number;
  planned_rounds: number;
  live: boolean;
  can_play: string | null;
  playing: string | null;
  closes_at_ms: number | null;
  next_round_at_ms: number | null;
  can_organise: boolean;
  finished: boolean;
}

export interface NewsSeen {
  through_ms: number;
}

export interface RoomCode {
  code: string;
}
/**
 * A `seed` is used for the first race, as it is, and that race counts in no records.
 */
export interface NewRoom {
  variant?: VariantId;
  difficulty?: Difficulty;
  countdown_s?: number;
  time_limit_s?: number;
  grace_s?: number;
  assists?: boolean;
  open_boards?: boolean;
  series?: number;
  even?: boolean;
  seed?: string | null;
  /**
   * @maxItems 31
   */
  bots?: BotLevel[];
  start?: boolean;
}
/**
 * `players` is a count. `host` and `club_name` a private server keeps from strangers.
 *
 * `refusal` is what the caller would be told on asking for a seat, so a page need not ask a name
 * only to turn them away. Where it is `room_locked` or `seats_full`, they may still watch.
 */
export interface RoomGlimpse {
  code: string;
  kind: RoomKind;
  variant: VariantId;
  phase: Phase;
  host: string | null;
  players: number;
  club_name: string | null;
  refusal: ErrorAnswer | null;
}
/**
 * With `race`, the deal is that race's, and you go on from where you stood when it ended.
 *
 * With `moves` too, you start after that many moves of `player`'s run in it, by default your own.
 * A negative number goes back into its `opening`.
 */
export interface NewPractice {
  variant?: VariantId;
  difficulty?: Difficulty;
  seed?: string | null;
  race?: string | null;
  moves?: number | null;
  player?: string | null;
}

export interface GamesUnderWay {
  games: GameUnderWay[];
}
/**
 * `seed` is null, and `withheld_until_ms` set, while its day or challenge is open.
 *
 * `challenge` is an invitation, so only those who have entered it are told it. `admin_must`
 * tells an admin what stands between them and the replay.
 */
export interface FinishedRace {
  id: string;
  kind: RoomKind;
  variant: VariantId;
  difficulty: Difficulty;
  seed: string | null;
  seed_hash: string;
  seed_chosen: boolean;
  day: string | null;
  challenge: string | null;
  withheld_until_ms: number | null;
  can_replay: boolean;
  starts_at_ms: number;
  ended_at_ms: number;
  end_reason: EndReason;
  results: Placing[];
  taken_over: boolean;
  admin_must?: ("finish_attempt" | "give_up_attempt") | null;
  win_opens?: boolean;
  record_ms?: number | null;
}
/**
 * How one racer did, in `race`. `former` is a player who has since deleted themselves.
 *
 * `place` is the racer's own within the race, by which a run or a ghost is named. `rank` is where
 * they stand among `of`, which for an attempt is its whole contest. It is null if they have none.
 * `won` is a win that ranks.
 */
export interface Placing {
  player: TaggedPlayer;
  place: number;
  status: Status;
  elapsed_ms: number | null;
  moves: number;
  best_progress: number;
  bot: ("fast" | "ghost" | "slow" | "steady") | null;
  former: boolean;
  assists: boolean;
  delay_ms: number;
  counts: boolean;
  mark: Mark | null;
  can_ghost: boolean;
  checking: boolean;
  race: string;
  rank: number | null;
  of: number;
  par_rank: number | null;
  par_ms: number | null;
  paused_ms: number;
  personal_best: boolean;
  removed: boolean;
  won: boolean;
}
/**
 * `deal` is the seven columns, base first. `opening` is played on it before each run.
 */
export interface Replay {
  race: FinishedRace;
  deal: string[][];
  opening: string[];
  runs: Run[];
}

export interface GhostChoice {
  place?: number;
}
/**
 * One racer's game, judged with its face-down cards known.
 *
 * `line` is the card moves that stood at the end, from the deal. A win is proven to exist after
 * `last_winnable` of them, and `win` is one; it is proven not to after `first_lost`. Either count
 * is null where nothing is proven. `outcome` sums that up: `winnable` at the end; `lost` by
 * `losing_move`, in place of which `win` begins; `unwinnable` from the deal; or `not_proven`.
 *
 * `judgement` is of `losing_move`, and uses only the cards that the player had seen. A `mistake`
 * has `odds`, whose `other_move` is the better move. `bad_luck` says that no move was much
 * better, and `unclear` that the sample cannot tell.
 */
export interface GameAnalysis {
  race: string;
  player: string;
  outcome: "lost" | "not_proven" | "unwinnable" | "winnable" | "won";
  line: string[];
  last_winnable: number | null;
  first_lost: number | null;
  losing_move: string | null;
  win: string[];
  judgement?: ("bad_luck" | "mistake" | "unclear") | null;
  odds?: Odds | null;
}
/**
 * A mistake against the best other move, on what the player could see.
 *
 * The cards that they had never seen were dealt again at random. Of `deals` such deals, a win was
 * left in `played_wins` after the losing move, and in `other_wins` after `other_line`. That is
 * `other_move`, with any moves that it prepares.
 */
export interface Odds {
  deals: number;
  played_wins: number;
  other_move: string;
  other_line: string[];
  other_wins: number;
}
/**
 * A daily as the viewer finds it. `won` counts ranked wins; `has_won` is any of theirs.
 *
 * `week` is the seven days that end with this one, as the calendar has them. `opens_on` is the
 * day's leaderboard that pages show first.
 */
export interface Daily {
  variant: VariantId;
  day: string;
  today: string;
  timezone: string;
  difficulty: Difficulty;
  now_at_ms: number;
  next_at_ms: number;
  closes_at_ms: number;
  seed: string | null;
  min_win_ms: number;
  tried: number;
  won: number;
  state: "lost" | "playing" | "restored" | "saved" | "saving" | "unplayed" | "watched";
  code: string | null;
  result: AttemptResult | null;
  has_won: boolean;
  streak: Streaks;
  week: CalendarDay[];
  opens_on: "everyone" | "regulars";
}
/**
 * `rank` is null unless it is a ranked win; `mark` says why a win is not one.
 *
 * `rank` is among everyone. A win that is `new` or `checking` has no `regulars_rank`.
 * `place` is among all `of` who have played, winners or not.
 */
export interface AttemptResult {
  race: string;
  status: Status;
  elapsed_ms: number | null;
  moves: number;
  rank: number | null;
  mark: Mark | null;
  regulars_rank: number | null;
  new: boolean;
  checking: boolean;
  place: number | null;
  of: number;
  paused_ms: number;
  par_ms: number | null;
  personal_best: boolean;
}
/**
 * `won` is any win of the viewer's, and `on_the_day` one that kept their streak.
 */
export interface CalendarDay {
  day: string;
  difficulty: Difficulty;
  won: boolean;
  on_the_day: boolean;
}

export interface DailyRoom {
  code: string;
  day: string;
}

export interface DayChoice {
  day?: string | null;
}
/**
 * The month's days that can be played: those from `first_day` to today.
 */
export interface DailyMonth {
  variant: VariantId;
  month: string;
  today: string;
  first_day: string;
  days: CalendarDay[];
}
/**
 * `total` counts the board's rows, and is one of `everyone` and `regulars`, as `players` says.
 *
 * A viewer whom the regulars' board leaves out still has `me`, with their rank among everyone.
 * Only a day's board has `tried` and a histogram, and only a club's has `unfinished`, on the last
 * page of a day.
 */
export interface Leaderboard {
  kind: BoardKind;
  variant: VariantId;
  day: string;
  first_day: string | null;
  last_day: string | null;
  entries: BoardEntry[];
  next: string | null;
  total: number;
  tried: number | null;
  histogram: Bar[];
  me: BoardEntry | null;
  around: BoardEntry[];
  unfinished: Unfinished[];
  players: "everyone" | "regulars";
  everyone: number;
  regulars: number;
  scoring: Scoring;
}
/**
 * `days` is the days won in a week, or a streak's length. A week's time and moves are sums.
 *
 * `checking` is for a win that waits for the host. That, or `new`, keeps it off the regulars'.
 * `rank` goes by the whole time. The rest are only of a club's day: `place` goes by playing time,
 * and `par_place` by that divided by `par_ms`.
 */
export interface BoardEntry {
  rank: number;
  player: TaggedPlayer;
  elapsed_ms: number | null;
  moves: number | null;
  days: number;
  finished_at_ms: number;
  race: string | null;
  new: boolean;
  checking: boolean;
  place?: number | null;
  par_ms?: number | null;
  par_place?: number | null;
  paused_ms?: number;
  personal_best?: boolean;
}
/**
 * How many ranked wins took from `from_ms` up to, but not including, `to_ms`.
 */
export interface Bar {
  from_ms: number;
  to_ms: number;
  wins: number;
}
/**
 * A ranked attempt that was not won. Its `place` follows the club's winners'.
 */
export interface Unfinished {
  player: TaggedPlayer;
  status: Status;
  best_progress: number;
  moves: number;
  place: number;
  par_ms: number | null;
  paused_ms: number;
}

export interface ClubList {
  clubs: ClubSummary[];
}
/**
 * A club as a member sees it. A member is `online` while in its standing room.
 *
 * `language` is that of its link previews and announcements, or null for the site's.
 */
export interface Club {
  id: string;
  name: string;
  owner: string;
  invitation: string;
  room: string;
  members: ClubMember[];
  language: string | null;
}
/**
 * `ahead` and `behind` count the deals at which the viewer placed above and below them.
 *
 * Those are by time, and `par_ahead` and `par_behind` are against par.
 */
export interface ClubMember {
  player: TaggedPlayer;
  joined_at_ms: number;
  online: boolean;
  ahead: number;
  behind: number;
  par_ahead: number;
  par_behind: number;
}

export interface NewLanguage {
  language: string | null;
}
/**
 * What someone who holds the link sees before joining.
 */
export interface ClubInvitation {
  id: string;
  name: string;
  owner: TaggedPlayer;
  size: number;
  joined: boolean;
}

export interface ClubNight {
  night: RaceNight | null;
}
/**
 * On `day` at `time` on the wall clock of `timezone`, and if `weekly` every week from then.
 */
export interface NewRaceNight {
  day: string;
  time: string;
  timezone: string;
  weekly?: boolean;
}

export interface NightReply {
  starts_at_ms: number;
  coming: boolean;
}
/**
 * It is `decided` once its last daily and all of its challenges have closed.
 *
 * A member's `best_of` deals count, or all if that is null. Where the `scoring` is by par,
 * `by_time` is the same table without par. `scoring_chosen` is false for a club that is older than
 * par, until its owner chooses.
 */
export interface Season {
  month: string;
  first_month: string;
  this_month: string;
  decided: boolean;
  dailies: VariantId[];
  deals: number;
  entries: SeasonEntry[];
  most_improved: MostImproved[];
  most_played: SeasonEntry[];
  scoring: Scoring;
  best_of: number | null;
  scoring_chosen: boolean;
  by_time: SeasonEntry[];
}
/**
 * Those who are level on points share a `rank`.
 */
export interface SeasonEntry {
  rank: number;
  player: TaggedPlayer;
  points: number;
  played: number;
}
/**
 * Average marks out of 100. `since` says what `before` is the average of.
 */
export interface MostImproved {
  player: TaggedPlayer;
  before: number;
  after: number;
  since: "first_half" | "last_month";
}

export interface SeasonDeals {
  month: string;
  deals: SeasonDeal[];
}
/**
 * `id` is a daily's day, or a challenge's or a race's id. `place` is among `of` members.
 */
export interface SeasonDeal {
  kind: "challenge" | "daily" | "race";
  id: string;
  variant: VariantId;
  at_ms: number;
  race: string;
  status: Status;
  elapsed_ms: number | null;
  best_progress: number;
  mark: Mark | null;
  place: number;
  of: number;
  points: number;
  counted: boolean;
  par_ms: number | null;
  paused_ms: number;
}

export interface SeasonDailies {
  /**
   * @maxItems 3
   */
  dailies: VariantId[];
}

export interface SeasonScoring {
  scoring: Scoring;
}

export interface PastChampions {
  champions: ChampionsOfMonth[];
}

export interface ChampionsOfMonth {
  month: string;
  players: TaggedPlayer[];
  points: number;
}

export interface ClubRaces {
  races: ClubRace[];
  next: string | null;
}
/**
 * `winner` is the name of the first to finish whose result stands, if anyone did.
 */
export interface ClubRace {
  id: string;
  variant: VariantId;
  starts_at_ms: number;
  racers: number;
  winner: string | null;
  elapsed_ms: number | null;
}
/**
 * `waiting` is its club's members who have yet to play, and `playing` those at it now.
 *
 * If it is a `round` of a `tournament`, that has the entrants, and only they may play it.
 *
 * `seed` is null until it is `closed`. `state` and `code` are of the viewer's own attempt, and
 * `next` is the one that followed it on the same terms. `can_start` is false from `closes_at_ms`,
 * even while the last games keep it from being `closed`. It is always false for a `heat`, whose
 * `free_seats` only the server gives out. `leaders` are the ids of those in first place by its
 * `scoring`, and are nobody until someone has made a move that counts.
 */
export interface Challenge {
  id: string;
  variant: VariantId;
  difficulty: Difficulty;
  club: string | null;
  club_name: string | null;
  maker: TaggedPlayer | null;
  open_s: number;
  time_limit_s: number;
  opened_at_ms: number;
  closes_at_ms: number;
  closed: boolean;
  seed: string | null;
  entries: ChallengeEntry[];
  scoring: Scoring;
  leaders: string[];
  fastest: string[];
  waiting: TaggedPlayer[];
  playing: TaggedPlayer[];
  next: string | null;
  can_start: boolean;
  heat: boolean;
  free_seats: number | null;
  state?: "interrupted" | "left_out" | "lost" | "playing" | "saved" | "unplayed" | "watched";
  code?: string | null;
  can_close?: boolean;
  tournament?: string | null;
  round?: number | null;
}
/**
 * Those who are level share a `place`. A win is `checking` while it waits for the host.
 *
 * One that is not `placed` is listed, but its place means nothing. `won` is a win that ranks.
 * `rated` is what a closed heat did to the player's rating. `former` is a player who has since
 * deleted themselves. `place` goes by playing time, and `par_place` by that divided by `par_ms`.
 */
export interface ChallengeEntry {
  place: number;
  player: TaggedPlayer;
  status: Status;
  elapsed_ms: number | null;
  moves: number;
  best_progress: number;
  race: string;
  mark: Mark | null;
  checking: boolean;
  rated: RatingChange | null;
  former: boolean;
  par_ms: number | null;
  par_place: number;
  paused_ms: number;
  personal_best: boolean;
  placed: boolean;
  won: boolean;
}
/**
 * Without a `club`, it is for anyone who has its link.
 */
export interface NewChallenge {
  variant?: VariantId;
  difficulty?: Difficulty;
  open_s?: number;
  time_limit_s?: number;
  club?: string | null;
}

export interface ClubChallenges {
  challenges: Challenge[];
  next: string | null;
  schedule: Schedule | null;
  next_start_at_ms: number | null;
}
/**
 * At `time` on the wall clock of `timezone`, on each of `weekdays`, from 1 for Monday.
 */
export interface Schedule {
  variant?: VariantId;
  difficulty?: Difficulty;
  open_s?: number;
  time_limit_s?: number;
  /**
   * @minItems 1
   * @maxItems 7
   */
  weekdays: number[];
  time: string;
  timezone: string;
}
/**
 * `id` is the heat's, which reads as a challenge, and `code` is the player's own room.
 */
export interface HeatSeat {
  id: string;
  code: string;
}

export interface HeatWanted {
  variant?: VariantId;
}
/**
 * A round can be started for `round_s`: by default the time limit, or until the next round.
 *
 * Without a `schedule`, the organiser starts each round. Without `choose_team`, entrants are dealt
 * evenly into the `teams`.
 */
export interface NewTournament {
  name: string;
  rounds?: number;
  /**
   * @maxItems 20
   */
  teams?: string[];
  choose_team?: boolean;
  club?: string | null;
  scoring?: Scoring;
  variant?: VariantId;
  difficulty?: Difficulty;
  time_limit_s?: number;
  round_s?: number | null;
  schedule?: RoundSchedule | null;
}
/**
 * What is left out stays as it is. A `co_organiser` is an entrant's id.
 */
export interface TournamentChanges {
  name?: string;
  entries_open?: boolean;
  co_organiser?: string | null;
  rounds?: number;
  schedule?: RoundSchedule | null;
}
/**
 * Without a `team`, or where teams are dealt out, an entrant joins the smallest.
 */
export interface NewEntrant {
  team?: string | null;
}
/**
 * A null `name` gives them back their own. `removed: false` undoes a removal.
 */
export interface EntrantChanges {
  name?: string | null;
  team?: string;
  removed?: boolean;
}

export interface StartedRound {
  challenge: string;
}

export interface ClubTournaments {
  tournaments: TournamentSummary[];
}
/**
 * `round` is the number of the latest to have started, or 0.
 */
export interface TournamentSummary {
  id: string;
  name: string;
  finished: boolean;
  entrants: number;
  round: number;
  planned_rounds: number;
}
/**
 * `entries` and `total` leave out provisional players. A club lists them in `provisional`.
 *
 * `me` is the viewer, once they have had a rated heat. `updating` is true while ratings are being
 * worked out again, after a result was taken out or put back.
 */
export interface RatingsBoard {
  entries: RatedPlayer[];
  next: string | null;
  total: number;
  provisional: RatedPlayer[];
  updating: boolean;
  me?: RatedPlayer | null;
}
/**
 * `rank` is null while the rating is provisional.
 */
export interface RatedPlayer {
  rank: number | null;
  player: TaggedPlayer;
  rating: Rating;
}
/**
 * A `url` of null removes it.
 */
export interface NewWebhook {
  url: string | null;
}
/**
 * Those in `announce` are turned on, those in `mute` off, and the rest stay as they are.
 */
export interface EventChoice {
  announce?: (
    | "challenge_closing"
    | "challenge_decided"
    | "challenge_opened"
    | "champion"
    | "day"
    | "waiting"
  )[];
  mute?: (
    | "challenge_closing"
    | "challenge_decided"
    | "challenge_opened"
    | "champion"
    | "day"
    | "waiting"
  )[];
}
/**
 * A browser's `PushSubscription.toJSON()`, with the device's IANA time zone and language.
 */
export interface NewSubscription {
  endpoint: string;
  keys: PushKeys;
  timezone: string;
  language: string;
}

export interface PushKeys {
  p256dh: string;
  auth: string;
}
/**
 * Those that are left out stay as they are.
 */
export interface ChangedChoices {
  opened?: boolean | null;
  closing?: boolean | null;
  ended?: boolean | null;
  waiting?: boolean | null;
  night?: boolean | null;
  daily?: boolean | null;
  daily_hour?: number | null;
  quiet_from?: number | null;
  quiet_until?: number | null;
  per_day?: number | null;
}
/**
 * `token` is null for a caller who was a player already.
 */
export interface FirstAdmin {
  id: string;
  name: string;
  token: string | null;
}
/**
 * Only a caller who is no player yet needs a `name`.
 */
export interface AdminClaim {
  code: string;
  name?: string;
}
/**
 * `total` counts those on all pages.
 */
export interface FoundPlayers {
  players: ManagedPlayer[];
  total: number;
  next: string | null;
}
/**
 * A player as an admin sees them.
 */
export interface ManagedPlayer {
  player: TaggedPlayer;
  created_at_ms: number;
  seen_at_ms: number;
  admin: boolean;
  banned: boolean;
  name_locked: boolean;
  games: number;
}

export interface GivenName {
  name: string;
  lock?: boolean;
  why?: string;
}

export interface NameLockChange {
  locked: boolean;
  why?: string;
}

export interface BanChange {
  banned: boolean;
  why?: string;
}

export interface VoidChange {
  voided: boolean;
  why?: string;
}

export interface ClearChange {
  cleared: boolean;
  why?: string;
}

export interface RoleChange {
  admin: boolean;
  why?: string;
}
/**
 * `why` goes in the log.
 */
export interface Explained {
  why?: string;
}

export interface LoggedActions {
  entries: LoggedAction[];
  next: string | null;
}
/**
 * `admin` did it, and `player` is whom it was about. Either is null once they are deleted.
 *
 * `subject` is the id of a race, report, link or invitation, or the name of a text or a file.
 * `before` and `after` are the name or text that was changed. `undoes` is an earlier entry's id.
 * `undo_steps` is all that undoing it would take back: the steps of its action that still stand.
 */
export interface LoggedAction {
  id: string;
  at_ms: number;
  source: "command" | "console";
  admin: TaggedPlayer | null;
  action:
    | "ban"
    | "claim"
    | "clear_win"
    | "close_report"
    | "delete_backup"
    | "demote"
    | "download_backup"
    | "invite"
    | "lock_name"
    | "make_backup"
    | "make_open"
    | "make_private"
    | "promote"
    | "recheck_win"
    | "rename"
    | "reopen_report"
    | "restore"
    | "restore_invitation"
    | "sign_in_link"
    | "site_text"
    | "unban"
    | "unlock_name"
    | "void"
    | "watch"
    | "withdraw_invitation"
    | "withdraw_sign_in_link";
  player: TaggedPlayer | null;
  subject: string | null;
  before: string | null;
  after: string | null;
  why: string;
  undoes: string | null;
  undone: boolean;
  can_undo: boolean;
  undo_steps: UndoStep[];
}
/**
 * An entry that an undo takes back.
 */
export interface UndoStep {
  id: string;
  action:
    | "ban"
    | "claim"
    | "clear_win"
    | "close_report"
    | "delete_backup"
    | "demote"
    | "download_backup"
    | "invite"
    | "lock_name"
    | "make_backup"
    | "make_open"
    | "make_private"
    | "promote"
    | "recheck_win"
    | "rename"
    | "reopen_report"
    | "restore"
    | "restore_invitation"
    | "sign_in_link"
    | "site_text"
    | "unban"
    | "unlock_name"
    | "void"
    | "watch"
    | "withdraw_invitation"
    | "withdraw_sign_in_link";
  subject: string | null;
  before: string | null;
  after: string | null;
}

export interface Undoing {
  why?: string;
}

export interface PrivacyChange {
  private: boolean;
  why?: string;
}
/**
 * `shared_code` is the setting `YUKON_INVITATION`.
 */
export interface SiteInvitations {
  private: boolean;
  shared_code: string | null;
  invitations: ListedInvitation[];
}
/**
 * `joined` is the latest ten who joined by it. A search of the players finds them all.
 */
export interface ListedInvitation {
  id: string;
  code: string;
  note: string;
  admits: number;
  used: number;
  created_at_ms: number;
  withdrawn: boolean;
  expires_at_ms: number | null;
  expired: boolean;
  joined: TaggedPlayer[];
}

export interface NewInvitation {
  admits?: number;
  note?: string;
  days?: number;
  why?: string;
}

export interface InvitationChange {
  withdrawn: boolean;
  why?: string;
}
/**
 * `dismissed`: an admin has turned down this report of yours before, so it is not queued.
 */
export interface ReportReceipt {
  id: string;
  dismissed?: boolean;
}
/**
 * About `player`'s result in `race` or, without one, their name. `reason` may be empty.
 */
export interface NewReport {
  player: string;
  reason: string;
  race?: string | null;
}
/**
 * `total` counts the cases that wait, on all pages.
 */
export interface ReportQueue {
  cases: Case[];
  next: string | null;
  total: number;
}
/**
 * The open reports of one `result` or, where that is null, of a player's name.
 *
 * `reports` holds the latest ten of `size`, the latest first, and `id` is the latest's. A win
 * that is being checked has `evidence`, and may have no reports, and so no `id`.
 */
export interface Case {
  id: string | null;
  player: TaggedPlayer;
  banned: boolean;
  admin: boolean;
  name_locked: boolean;
  result: CaseResult | null;
  since_ms: number;
  size: number;
  reports: CaseReport[];
  evidence: Evidence | null;
}

export interface CaseResult {
  race: string;
  kind: RoomKind;
  variant: VariantId;
  day: string | null;
  starts_at_ms: number;
  status: Status;
  elapsed_ms: number | null;
  moves: number;
  mark: Mark | null;
}
/**
 * `reporter` is null once they have gone. `name` is what the player was called at the time.
 */
export interface CaseReport {
  reporter: TaggedPlayer | null;
  name: string | null;
  reason: string;
  made_at_ms: number;
}
/**
 * Why a win is being checked. `resembles` is the run that a `copied_line` sign names.
 *
 * That is null also once its player has deleted it.
 */
export interface Evidence {
  marked_at_ms: number;
  signs: (InhumanPace | EvenPace | UnseenCards | CopiedLine | SolverLine)[];
  resembles: ResembledRun | null;
}

export interface ResembledRun {
  player: TaggedPlayer;
  result: CaseResult;
}

export interface ReportClosing {
  outcome: "dealt_with" | "dismissed";
  why?: string;
}

export interface WatchChoice {
  why?: string;
}
/**
 * A text is null until an admin writes it. With no `backups_kept`, none are scheduled.
 */
export interface About {
  about: string | null;
  privacy: string | null;
  backups_kept: number;
}

export interface SiteTexts {
  default_name: string;
  texts: SiteText[];
}
/**
 * `text` is empty until an admin writes one. It may have `most` characters.
 */
export interface SiteText {
  name: "about" | "contact" | "language" | "name" | "notice" | "privacy";
  text: string;
  most: number;
}

export interface NewSiteText {
  text: string;
  why?: string;
}

export interface AdminWork {
  open_reports: number;
}
/**
 * `days` ends with today.
 */
export interface Usage {
  players: number;
  days: DayUsage[];
}
/**
 * Each person's part in a stored race is a game, on the day on which the race began.
 */
export interface DayUsage {
  day: string;
  players: number;
  games: number;
}
/**
 * `rooms` has the 20 fullest. Unless it is `complete`, some open rooms were not looked into.
 */
export interface Activity {
  online: number;
  open_rooms: number;
  occupied_rooms: number;
  rooms: OccupiedRoom[];
  complete: boolean;
}
/**
 * It has no code: being an admin is no invitation. `people` lists up to 32 of `online`.
 */
export interface OccupiedRoom {
  kind: RoomKind;
  variant: VariantId;
  phase: Phase;
  online: number;
  people: TaggedPlayer[];
}
/**
 * A part is null if its store does not answer. `failing` names other background work.
 */
export interface Health {
  live_store: "down" | "ok";
  database: "down" | "ok";
  solver: "down" | "ok";
  failing: string[];
  deals: DealsReady | null;
  results: ResultsWaiting | null;
  backup: BackupStatus | null;
}
/**
 * `kinds_out` is how many pairs of a game and a difficulty have none, though they should.
 */
export interface DealsReady {
  ready: number;
  kinds_out: number;
}
/**
 * Those on their way to the archive. They are `late` once the oldest has waited a minute.
 */
export interface ResultsWaiting {
  count: number;
  late: boolean;
}
/**
 * `held_at_ms` dates the latest backup that is held. While one is, no state is `fresh`.
 *
 * `copy` is null unless copies are kept off the machine.
 */
export interface BackupStatus {
  state: "data_lost" | "disk_full" | "failed" | "fresh" | "none_yet" | "off" | "stale";
  latest_at_ms: number | null;
  latest_bytes: number | null;
  held_at_ms: number | null;
  copy: CopyStatus | null;
}
/**
 * `latest_at_ms` is when the newest backup that is known to be at `url` was made.
 */
export interface CopyStatus {
  state: "copied" | "failed" | "waiting";
  url: string;
  latest_at_ms: number | null;
  problem: string | null;
}
/**
 * `problem` is the system's own words for why the latest try failed.
 */
export interface BackupList {
  status: BackupStatus;
  under_way: boolean;
  problem: string | null;
  folder: string;
  free_bytes: number | null;
  kept: number;
  backups: Backup[];
}
/**
 * One that is not `daily` was asked for by someone, and is never pruned.
 *
 * Nor is one that is `held`: the next daily one lacked much of what it has.
 */
export interface Backup {
  name: string;
  at_ms: number;
  bytes: number;
  daily: boolean;
  held: boolean;
}

export interface BackupReason {
  why?: string;
}
/**
 * `build` changes whenever the page does. A `private` server needs an invitation.
 */
export interface ServerInfo {
  version: string;
  build: string;
  public_url: string | null;
  private: boolean;
  name: string;
  contact: string | null;
  notice: string | null;
  push_key: string;
}
/**
 * An SVG path that fills the dark modules of a square `size` wide, its margin included.
 */
export interface QrModules {
  size: number;
  path: string;
}

export interface QrText {
  text: string;
}

export interface Routes {
  "POST changes": {
    takes: {
      body: Watched;
    };
    answer: Changes;
  };
  "POST door": {
    takes: {
      body?: ShownInvitation;
    };
    answer: null;
  };
  "POST players": {
    takes: {
      body: NewPlayer;
    };
    answer: SignedIn;
  };
  "POST sign-in": {
    takes: {
      body: Code;
    };
    answer: SignedIn;
  };
  "GET me": {
    takes: Record<string, never>;
    answer: TaggedPlayer;
  };
  "PATCH me": {
    takes: {
      body: NewName;
    };
    answer: TaggedPlayer;
  };
  "DELETE me": {
    takes: Record<string, never>;
    answer: null;
  };
  "GET me/options": {
    takes: Record<string, never>;
    answer: PlayerOptions;
  };
  "PATCH me/options": {
    takes: {
      body: PlayerOptions;
    };
    answer: null;
  };
  "POST me/sign-in-code": {
    takes: Record<string, never>;
    answer: SignInCode;
  };
  "POST me/recovery-code": {
    takes: Record<string, never>;
    answer: Code;
  };
  "DELETE me/devices/{device_id}": {
    takes: {
      device_id: string;
    };
    answer: null;
  };
  "POST me/passkey-options": {
    takes: Record<string, never>;
    answer: PasskeyOptions;
  };
  "POST me/passkeys": {
    takes: {
      body: PasskeyAnswer;
    };
    answer: null;
  };
  "DELETE me/passkeys/{passkey_id}": {
    takes: {
      passkey_id: string;
    };
    answer: null;
  };
  "POST sign-in/passkey-options": {
    takes: Record<string, never>;
    answer: PasskeyOptions;
  };
  "POST sign-in/passkey": {
    takes: {
      body: PasskeyAnswer;
    };
    answer: SignedIn;
  };
  "GET players/{player_id}": {
    takes: {
      player_id: string;
    };
    answer: Profile;
  };
  "GET players/{player_id}/games": {
    takes: {
      player_id: string;
      query?: {
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: GameHistory;
  };
  "GET me/account": {
    takes: Record<string, never>;
    answer: Account;
  };
  "GET me/export": {
    takes: Record<string, never>;
    answer: Export;
  };
  "GET me/par/{variant}": {
    takes: {
      variant: VariantId;
    };
    answer: OwnPar;
  };
  "GET me/home": {
    takes: Record<string, never>;
    answer: Home;
  };
  "POST me/news-seen": {
    takes: {
      body: NewsSeen;
    };
    answer: null;
  };
  "POST rooms": {
    takes: {
      body?: NewRoom;
    };
    answer: RoomCode;
  };
  "GET rooms/{code}": {
    takes: {
      code: string;
    };
    answer: RoomGlimpse;
  };
  "POST practice": {
    takes: {
      body?: NewPractice;
    };
    answer: RoomCode;
  };
  "GET me/games-under-way": {
    takes: Record<string, never>;
    answer: GamesUnderWay;
  };
  "GET races/{race_id}": {
    takes: {
      race_id: string;
    };
    answer: FinishedRace;
  };
  "GET races/{race_id}/replay": {
    takes: {
      race_id: string;
    };
    answer: Replay;
  };
  "GET races/{race_id}/seen": {
    takes: {
      race_id: string;
    };
    answer: Replay;
  };
  "POST races/{race_id}/ghost": {
    takes: {
      race_id: string;
      body?: GhostChoice;
    };
    answer: RoomCode;
  };
  "GET races/{race_id}/analysis/{player_id}": {
    takes: {
      race_id: string;
      player_id: string;
    };
    answer: GameAnalysis;
  };
  "GET daily/{variant}": {
    takes: {
      variant: VariantId;
      query?: {
        day?: string | null;
      };
    };
    answer: Daily;
  };
  "POST daily/{variant}": {
    takes: {
      variant: VariantId;
    };
    answer: DailyRoom;
  };
  "POST daily/{variant}/practice": {
    takes: {
      variant: VariantId;
      body?: DayChoice;
    };
    answer: DailyRoom;
  };
  "GET daily/{variant}/calendar": {
    takes: {
      variant: VariantId;
      query?: {
        month?: string | null;
      };
    };
    answer: DailyMonth;
  };
  "GET leaderboards/{board}/{variant}": {
    takes: {
      board: BoardKind;
      variant: VariantId;
      query?: {
        day?: string | null;
        club?: string | null;
        players?: ("auto" | "everyone" | "regulars") | null;
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: Leaderboard;
  };
  "GET clubs": {
    takes: Record<string, never>;
    answer: ClubList;
  };
  "POST clubs": {
    takes: {
      body: NewName;
    };
    answer: Club;
  };
  "GET clubs/{club_id}": {
    takes: {
      club_id: string;
    };
    answer: Club;
  };
  "PATCH clubs/{club_id}": {
    takes: {
      club_id: string;
      body: NewName;
    };
    answer: Club;
  };
  "DELETE clubs/{club_id}": {
    takes: {
      club_id: string;
    };
    answer: null;
  };
  "PUT clubs/{club_id}/language": {
    takes: {
      club_id: string;
      body: NewLanguage;
    };
    answer: Club;
  };
  "POST clubs/{club_id}/invitation": {
    takes: {
      club_id: string;
    };
    answer: Club;
  };
  "DELETE clubs/{club_id}/members/{player_id}": {
    takes: {
      club_id: string;
      player_id: string;
    };
    answer: null;
  };
  "POST clubs/{club_id}/room": {
    takes: {
      club_id: string;
    };
    answer: RoomCode;
  };
  "GET invitations/{invitation}": {
    takes: {
      invitation: string;
    };
    answer: ClubInvitation;
  };
  "POST invitations/{invitation}": {
    takes: {
      invitation: string;
    };
    answer: Club;
  };
  "GET clubs/{club_id}/night": {
    takes: {
      club_id: string;
    };
    answer: ClubNight;
  };
  "PUT clubs/{club_id}/night": {
    takes: {
      club_id: string;
      body: NewRaceNight;
    };
    answer: null;
  };
  "DELETE clubs/{club_id}/night": {
    takes: {
      club_id: string;
    };
    answer: null;
  };
  "PUT clubs/{club_id}/night/reply": {
    takes: {
      club_id: string;
      body: NightReply;
    };
    answer: null;
  };
  "GET clubs/{club_id}/season": {
    takes: {
      club_id: string;
      query?: {
        month?: string | null;
      };
    };
    answer: Season;
  };
  "GET clubs/{club_id}/season/players/{player_id}": {
    takes: {
      club_id: string;
      player_id: string;
      query?: {
        month?: string | null;
      };
    };
    answer: SeasonDeals;
  };
  "PUT clubs/{club_id}/season/dailies": {
    takes: {
      club_id: string;
      body: SeasonDailies;
    };
    answer: null;
  };
  "PUT clubs/{club_id}/season/scoring": {
    takes: {
      club_id: string;
      body: SeasonScoring;
    };
    answer: null;
  };
  "GET clubs/{club_id}/champions": {
    takes: {
      club_id: string;
    };
    answer: PastChampions;
  };
  "GET clubs/{club_id}/races": {
    takes: {
      club_id: string;
      query?: {
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: ClubRaces;
  };
  "POST challenges": {
    takes: {
      body?: NewChallenge;
    };
    answer: Challenge;
  };
  "GET challenges/{challenge_id}": {
    takes: {
      challenge_id: string;
    };
    answer: Challenge;
  };
  "POST challenges/{challenge_id}/attempt": {
    takes: {
      challenge_id: string;
    };
    answer: RoomCode;
  };
  "POST challenges/{challenge_id}/close": {
    takes: {
      challenge_id: string;
    };
    answer: Challenge;
  };
  "POST challenges/{challenge_id}/again": {
    takes: {
      challenge_id: string;
    };
    answer: Challenge;
  };
  "GET challenges/{challenge_id}/replay": {
    takes: {
      challenge_id: string;
    };
    answer: Replay;
  };
  "GET clubs/{club_id}/challenges": {
    takes: {
      club_id: string;
      query?: {
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: ClubChallenges;
  };
  "PUT clubs/{club_id}/challenge-schedule": {
    takes: {
      club_id: string;
      body: Schedule;
    };
    answer: null;
  };
  "DELETE clubs/{club_id}/challenge-schedule": {
    takes: {
      club_id: string;
    };
    answer: null;
  };
  "POST heats": {
    takes: {
      body?: HeatWanted;
    };
    answer: HeatSeat;
  };
  "POST tournaments": {
    takes: {
      body: NewTournament;
    };
    answer: Tournament;
  };
  "GET tournaments/{tournament_id}": {
    takes: {
      tournament_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
    };
    answer: Tournament;
  };
  "PATCH tournaments/{tournament_id}": {
    takes: {
      tournament_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
      body?: TournamentChanges;
    };
    answer: Tournament;
  };
  "DELETE tournaments/{tournament_id}": {
    takes: {
      tournament_id: string;
    };
    answer: null;
  };
  "POST tournaments/{tournament_id}/finish": {
    takes: {
      tournament_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
    };
    answer: Tournament;
  };
  "POST tournaments/{tournament_id}/entrants": {
    takes: {
      tournament_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
      body?: NewEntrant;
    };
    answer: Tournament;
  };
  "PATCH tournaments/{tournament_id}/entrants/{player_id}": {
    takes: {
      tournament_id: string;
      player_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
      body?: EntrantChanges;
    };
    answer: Tournament;
  };
  "DELETE tournaments/{tournament_id}/entrants/{player_id}": {
    takes: {
      tournament_id: string;
      player_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
    };
    answer: Tournament;
  };
  "POST tournaments/{tournament_id}/rounds": {
    takes: {
      tournament_id: string;
    };
    answer: StartedRound;
  };
  "POST tournaments/{tournament_id}/end-round": {
    takes: {
      tournament_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
    };
    answer: Tournament;
  };
  "POST tournaments/{tournament_id}/go-on": {
    takes: {
      tournament_id: string;
      query?: {
        limit?: number | null;
        offset?: number | null;
        q?: string | null;
      };
    };
    answer: Tournament;
  };
  "GET clubs/{club_id}/tournaments": {
    takes: {
      club_id: string;
    };
    answer: ClubTournaments;
  };
  "GET ratings": {
    takes: {
      query?: {
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: RatingsBoard;
  };
  "GET clubs/{club_id}/ratings": {
    takes: {
      club_id: string;
      query?: {
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: RatingsBoard;
  };
  "GET clubs/{club_id}/webhook": {
    takes: {
      club_id: string;
    };
    answer: ClubWebhook;
  };
  "PUT clubs/{club_id}/webhook": {
    takes: {
      club_id: string;
      body: NewWebhook;
    };
    answer: ClubWebhook;
  };
  "PATCH clubs/{club_id}/webhook": {
    takes: {
      club_id: string;
      body?: EventChoice;
    };
    answer: ClubWebhook;
  };
  "POST clubs/{club_id}/webhook/test": {
    takes: {
      club_id: string;
    };
    answer: ClubWebhook;
  };
  "PUT me/push": {
    takes: {
      body: NewSubscription;
    };
    answer: null;
  };
  "DELETE me/push": {
    takes: Record<string, never>;
    answer: null;
  };
  "GET me/notifications": {
    takes: Record<string, never>;
    answer: NotificationSettings;
  };
  "PATCH me/notifications": {
    takes: {
      body?: ChangedChoices;
    };
    answer: NotificationSettings;
  };
  "POST first-admin": {
    takes: {
      body: AdminClaim;
    };
    answer: FirstAdmin;
  };
  "GET admin/players": {
    takes: {
      query?: {
        q?: string | null;
        only?: ("admins" | "banned") | null;
        invitation?: string | null;
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: FoundPlayers;
  };
  "GET admin/players/{player_id}": {
    takes: {
      player_id: string;
    };
    answer: ManagedPlayer;
  };
  "POST admin/players/{player_id}/rename": {
    takes: {
      player_id: string;
      body: GivenName;
    };
    answer: null;
  };
  "PUT admin/players/{player_id}/name-lock": {
    takes: {
      player_id: string;
      body: NameLockChange;
    };
    answer: null;
  };
  "PUT admin/players/{player_id}/ban": {
    takes: {
      player_id: string;
      body: BanChange;
    };
    answer: null;
  };
  "PUT admin/players/{player_id}/games/{race_id}/void": {
    takes: {
      player_id: string;
      race_id: string;
      body: VoidChange;
    };
    answer: null;
  };
  "PUT admin/players/{player_id}/games/{race_id}/clear": {
    takes: {
      player_id: string;
      race_id: string;
      body: ClearChange;
    };
    answer: null;
  };
  "PUT admin/players/{player_id}/role": {
    takes: {
      player_id: string;
      body: RoleChange;
    };
    answer: null;
  };
  "POST admin/players/{player_id}/sign-in-link": {
    takes: {
      player_id: string;
      body?: Explained;
    };
    answer: SignInCode;
  };
  "GET admin/log": {
    takes: {
      query?: {
        player?: string | null;
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: LoggedActions;
  };
  "POST admin/log/{entry_id}/undo": {
    takes: {
      entry_id: string;
      body?: Undoing;
    };
    answer: null;
  };
  "PUT admin/private": {
    takes: {
      body: PrivacyChange;
    };
    answer: null;
  };
  "GET admin/invitations": {
    takes: Record<string, never>;
    answer: SiteInvitations;
  };
  "POST admin/invitations": {
    takes: {
      body?: NewInvitation;
    };
    answer: ListedInvitation;
  };
  "PATCH admin/invitations/{invitation_id}": {
    takes: {
      invitation_id: string;
      body: InvitationChange;
    };
    answer: null;
  };
  "POST reports": {
    takes: {
      body: NewReport;
    };
    answer: ReportReceipt;
  };
  "GET admin/reports": {
    takes: {
      query?: {
        after?: string | null;
        limit?: number | null;
      };
    };
    answer: ReportQueue;
  };
  "POST admin/reports/{report_id}/close": {
    takes: {
      report_id: string;
      body: ReportClosing;
    };
    answer: null;
  };
  "POST admin/races/{race_id}/watch": {
    takes: {
      race_id: string;
      body?: WatchChoice;
    };
    answer: null;
  };
  "GET about": {
    takes: Record<string, never>;
    answer: About;
  };
  "GET admin/site": {
    takes: Record<string, never>;
    answer: SiteTexts;
  };
  "PUT admin/site/{text_name}": {
    takes: {
      text_name: "about" | "contact" | "language" | "name" | "notice" | "privacy";
      body: NewSiteText;
    };
    answer: SiteText;
  };
  "GET admin/waiting": {
    takes: Record<string, never>;
    answer: AdminWork;
  };
  "GET admin/usage": {
    takes: Record<string, never>;
    answer: Usage;
  };
  "GET admin/now": {
    takes: Record<string, never>;
    answer: Activity;
  };
  "GET admin/health": {
    takes: Record<string, never>;
    answer: Health;
  };
  "GET admin/backups": {
    takes: Record<string, never>;
    answer: BackupList;
  };
  "POST admin/backups": {
    takes: {
      body?: BackupReason;
    };
    answer: BackupList;
  };
  "DELETE admin/backups/{name}": {
    takes: {
      name: string;
      query?: {
        why?: string | null;
      };
    };
    answer: null;
  };
  "GET server": {
    takes: Record<string, never>;
    answer: ServerInfo;
  };
  "POST qr-modules": {
    takes: {
      body: QrText;
    };
    answer: QrModules;
  };
}

export interface Downloads {
  "GET clubs/{club_id}/night.ics": {
    takes: {
      club_id: string;
    };
  };
  "GET challenges/{challenge_id}/results.csv": {
    takes: {
      challenge_id: string;
      query?: {
        locale?: string | null;
      };
    };
  };
  "GET clubs/{club_id}/season.csv": {
    takes: {
      club_id: string;
      query?: {
        locale?: string | null;
        month?: string | null;
      };
    };
  };
  "GET tournaments/{tournament_id}/results.csv": {
    takes: {
      tournament_id: string;
      query?: {
        locale?: string | null;
      };
    };
  };
  "GET admin/backups/{name}": {
    takes: {
      name: string;
      query?: {
        why?: string | null;
      };
    };
  };
}

export const KINDS = {
  race: {
    hosted: true,
    entry: "anyone",
    auto_start: false,
    deals: "fresh",
    counts: true,
    kept: {
      unraced_ms: 86400000,
      mid_game_ms: 1209600000,
      raced_ms: 21600000,
      deserted_ms: 120000,
    },
    matched: false,
    breaks: false,
  },
  practice: {
    hosted: false,
    entry: "maker",
    auto_start: true,
    deals: "fresh",
    counts: false,
    kept: {
      unraced_ms: 86400000,
      mid_game_ms: 1209600000,
      raced_ms: 21600000,
      deserted_ms: 120000,
    },
    matched: false,
    breaks: false,
  },
  daily: {
    hosted: false,
    entry: "maker",
    auto_start: false,
    deals: "attempt",
    counts: true,
    kept: {
      unraced_ms: 172800000,
      mid_game_ms: 172800000,
      raced_ms: 172800000,
      deserted_ms: 172800000,
    },
    matched: false,
    breaks: true,
  },
  ghost: {
    hosted: false,
    entry: "maker",
    auto_start: true,
    deals: "same",
    counts: false,
    kept: {
      unraced_ms: 86400000,
      mid_game_ms: 1209600000,
      raced_ms: 21600000,
      deserted_ms: 120000,
    },
    matched: false,
    breaks: false,
  },
  challenge: {
    hosted: false,
    entry: "maker",
    auto_start: false,
    deals: "attempt",
    counts: true,
    kept: {
      unraced_ms: 86400000,
      mid_game_ms: 1209600000,
      raced_ms: 21600000,
      deserted_ms: 120000,
    },
    matched: false,
    breaks: true,
  },
  heat: {
    hosted: false,
    entry: "maker",
    auto_start: true,
    deals: "attempt",
    counts: true,
    kept: {
      unraced_ms: 86400000,
      mid_game_ms: 1209600000,
      raced_ms: 21600000,
      deserted_ms: 120000,
    },
    matched: true,
    breaks: false,
  },
  round: {
    hosted: false,
    entry: "maker",
    auto_start: false,
    deals: "attempt",
    counts: true,
    kept: {
      unraced_ms: 86400000,
      mid_game_ms: 1209600000,
      raced_ms: 21600000,
      deserted_ms: 120000,
    },
    matched: false,
    breaks: true,
  },
  live_round: {
    hosted: false,
    entry: "maker",
    auto_start: false,
    deals: "attempt",
    counts: true,
    kept: {
      unraced_ms: 86400000,
      mid_game_ms: 1209600000,
      raced_ms: 21600000,
      deserted_ms: 120000,
    },
    matched: false,
    breaks: false,
  },
} as const;

export const VARIANTS = {
  cells: {
    id: "cells",
    name: "Yukon Cells",
    foundations: true,
    cells: 2,
    wraps: false,
  },
  kings: {
    id: "kings",
    name: "Yukon Kings",
    foundations: false,
    cells: 0,
    wraps: true,
  },
  classic: {
    id: "classic",
    name: "Classic Yukon",
    foundations: true,
    cells: 0,
    wraps: false,
  },
} as const;
