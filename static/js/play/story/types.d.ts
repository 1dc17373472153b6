// games/rules/story/views.py

import type { Player } from "../player.js";

export interface Played {
  seq: number;
  seat: number;
  card: string;
  word?: string;
  taken_back?: boolean;
  winner?: number;
}

export interface StoryView {
  order: "fair" | "open" | "turns";
  story: Played[];
  length: number;
  turned: number;
  opening: string | null;
  hand_sizes: number[];
  draw_pile: number;
  writer: number | null;
  turn: number | null;
  teller: number | null;
}

export interface Returned {
  reason: "unknown" | "impossible" | "unsuitable" | "classmate";
  typed: string;
  offers: string[];
  likelier: string;
}

export interface Ideas {
  offered: { word: string; meaning: string }[];
  more: boolean;
}

export interface WriterView {
  type: "writing";
  hand: string;
  card: string | null;
  returned: Returned | null;
  opens_at: number | null;
  firecracker_opens_at: number;
  can_star: boolean;
  can_draw: boolean;
  can_object: number | null;
  ideas: Record<string, Ideas> | null;
}

export interface RecallerView {
  type: "recall";
  answers: Record<number, { typed: string; result: "right" | "wrong" | "passed" }>;
  given: string | null;
  letter: string | null;
  choices: string[] | null;
}

export type StoryPlayer = Player<StoryView, WriterView | RecallerView>;
