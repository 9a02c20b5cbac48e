/** The socket's messages, as docs/protocol.md describes them. */

export type VariantId = "cells" | "kings" | "classic";
export type Difficulty = "easy" | "medium" | "hard";
export type RoomKind = "race" | "practice" | "daily" | "ghost";
export type Phase = "lobby" | "dealing" | "countdown" | "racing" | "finished";
export type Status = "waiting" | "racing" | "won" | "resigned" | "timed_out" | "unfinished";
export type EndReason = "all_done" | "time_limit" | "grace" | "host";
export type BotLevel = "slow" | "steady" | "fast";
export type Reaction = "wave" | "clap" | "laugh" | "wow" | "think" | "cry" | "fire" | "gg";
export type RefusalCode =
  "illegal_move" | "out_of_order" | "not_racing" | "rate_limited" | "unavailable";

/** Seven column heights, seven face-down counts, cells in use and cards home. */
export type Shape = number[];

export interface Settings {
  variant: VariantId;
  difficulty: Difficulty;
  countdown_s: number;
  time_limit_s: number | null;
  grace_s: number;
  assists: boolean;
  open_boards: boolean;
  series: number;
}

export interface Race {
  id: string;
  number: number;
  variant: VariantId;
  starts_at_ms: number;
  ends_at_ms: number | null;
  seed_hash: string;
  seed: string | null;
  end_reason: EndReason | null;
}

export interface Player {
  id: string;
  name: string;
  bot: BotLevel | "ghost" | null;
  online: boolean;
  ready: boolean;
  status: Status;
  progress: number;
  best_progress: number | null;
  moves: number;
  place: number | null;
  elapsed_ms: number | null;
  shape: Shape | null;
  in_race: boolean;
  starts_at_ms: number | null;
  left: boolean;
  sitting_out: boolean;
  learning: boolean;
  rematch: boolean;
  assists: boolean;
  delay_s: number;
  suggested_delay_s: number;
  points: number;
}

export interface RoomMessage {
  type: "room";
  code: string;
  version: number;
  kind: RoomKind;
  variant: VariantId;
  host: string | null;
  phase: Phase;
  locked: boolean;
  day: string | null;
  club: string | null;
  settings: Settings;
  race: Race | null;
  series_played: number;
  spectators: number;
  players: Player[];
}

/** Cards are written as in the rules: `TD`, or `??` for one that lies face down. */
export interface BoardView {
  columns: string[][];
  cells: (string | null)[];
  foundations: Partial<Record<"S" | "H" | "D" | "C", number>>;
}

export interface HistoryEntry {
  move: string;
  from: string;
  turned: boolean;
}

export interface BoardMessage extends BoardView {
  type: "board";
  race: string;
  seq: number;
  history?: HistoryEntry[];
}

export interface RivalBoardMessage extends BoardView {
  type: "rival_board";
  race: string;
  player: string;
  seq: number;
}

export interface AckMessage {
  type: "ack";
  race: string;
  seq: number;
  turned: string | null;
}

export interface RefusedMessage {
  type: "refused";
  race: string;
  seq: number;
  code: RefusalCode;
  message: string;
}

export interface ProgressMessage {
  type: "progress";
  race: string;
  players: Pick<Player, "id" | "progress" | "moves" | "shape">[];
}

export interface ReactionMessage {
  type: "reaction";
  player: string;
  name: string;
  reaction: Reaction;
}

export interface HintMessage {
  type: "hint";
  race: string;
  seq: number;
  verdict: "winnable" | "lost" | "unknown";
  move: string | null;
  undo: number | null;
}

export interface LostMessage {
  type: "lost";
  race: string;
  seq: number;
  undo: number | null;
}

export interface PongMessage {
  type: "pong";
  t: number;
  now_at_ms: number;
}

export interface ErrorMessage {
  type: "error";
  code: string;
  message: string;
}

export type ServerMessage =
  | RoomMessage
  | BoardMessage
  | RivalBoardMessage
  | AckMessage
  | RefusedMessage
  | ProgressMessage
  | ReactionMessage
  | HintMessage
  | LostMessage
  | PongMessage
  | ErrorMessage;

export type ClientMessage =
  | { type: "move"; race: string; seq: number; move: string }
  | { type: "resign" | "rematch" | "hint" | "add_time" | "end_race"; race: string }
  | { type: "start" | "leave" | "sync" }
  | { type: "ready"; ready: boolean }
  | { type: "sit_out"; out: boolean }
  | { type: "learning"; learning: boolean }
  | { type: "react"; reaction: Reaction }
  | { type: "follow"; player: string | null }
  | { type: "ping"; t: number }
  | ({ type: "settings" } & Partial<Settings>)
  | { type: "handicap"; player: string; delay_s?: number; assists?: boolean }
  | { type: "add_bot"; level: BotLevel }
  | { type: "remove" | "make_host"; player: string }
  | { type: "lock"; locked: boolean };
