// The server's frames (classrooms/hosting/visit.py and games/rules/snapshots.py), and what a game's screen provides.

import type { Child } from "../dom.js";
import type { Player } from "./player.js";

export type Standing =
  | "asking" | "late" | "denied" | "replaced" | "removed" | "signed_out"
  | "lobby" | "sat_out" | "seated" | "kept" | "ended";

export interface Teaching {
  prompt: string;
  target_words: string[];
}

export type ClassSound = "choice" | "on" | "off";

export interface RoomFrame {
  type: "room";
  standing: Standing;
  name: string;
  started: boolean;
  joined: number;
  avatar: string;
  crowd: string[];
  outage: boolean;
  sound: ClassSound;
  place: {
    table: number;
    number: number;
    names: string[];
    avatars: string[];
    computers: number[];
    practice: boolean;
  } | null;
  game: string;
  teaching: Teaching | null;
}

// games/rules/finale.py
export type Tale = { type: "story"; sentences: { seat: number; text: string }[][] };
export type BestName = { type: "name"; seat: number; name: string; letters: string; worth: number };
export type Honor = { seat: number; kind: string; text: string };
export type Feat = { kind: "words" | "remembered" | "names" | "counted" | "best_name"; count: number; text: string };

export interface Finale {
  reason: "cards" | "bell" | "teacher" | "stalled";
  again: boolean;
  again_until: number | null;
  keen: number[];
  celebration: { highlights: (Tale | BestName)[]; honors: Honor[] };
}

export interface TableView<Shared> {
  step: number;
  phase: string;
  deal: number;
  frozen: "paused" | "table_paused" | "too_few" | null;
  seats: ("playing" | "waiting" | "away" | "closed")[];
  leaders: number[];
  top_score: number;
  vote: { seat: number; about: number; text: string } | null;
  finale: Finale | null;
  play: Shared;
}

export interface SeatView<Own> {
  seat: number;
  score: number;
  awaited: boolean;
  clock: { start: number; end: number } | null;
  play: Own | null;
  feats?: Feat[];
}

export interface TableFrame<Shared = any, Own = any> {
  type: "table";
  id: number;
  table: TableView<Shared>;
  you: SeatView<Own>;
}

export interface Move {
  type: string;
  [field: string]: unknown;
}

export interface GameText {
  title: string;
  deal(number: number): string;
  score(score: number): string;
  scoreUnit(score: number): string;
  waitForDeal: string;
  nextDeal: string;
  help: { cards: string; title: string; text: string }[];
}

export interface StepHelp {
  title: string;
  text: string;
  /** Drawn as a fan above the title. */
  cards?: string;
}

/** A game's part of the page. The frame around it draws the seats, pauses and the finale. */
export interface Screen {
  /** The middle of the table. */
  stage(): Child;
  /** What this child can do now. */
  dock(): Child;
  /** What to do in this very step, for a seven-year-old. It leads the help, and never gives an answer away. */
  help?(): StepHelp | null;
  /** A few words under a seat's name, and whether all eyes are on it. */
  seat(seat: number): { note: string; lit: boolean };
  /** Called once a new snapshot is drawn, to move cards and say what happened. */
  changed(before: TableFrame): void;
  /** The clock is about to run out: send whatever is typed. */
  lastMoment(): Promise<unknown>;
  /** A key was pressed outside any text box. */
  key(event: KeyboardEvent): void;
}

export interface Game {
  text: GameText;
  Screen: new (player: Player<any, any>) => Screen;
}
