// games/rules/wes_x_can/views.py

import type { Player } from "../player.js";

export interface Slot {
  card: string;
  bonus: string[];
}

export type Field =
  | "sports"
  | "music"
  | "film"
  | "books"
  | "cartoons"
  | "games"
  | "internet"
  | "history"
  | "leaders"
  | "science"
  | "art"
  | "myth";

export interface Call {
  seat: number;
  amount: number;
  about: number | null;
  name: string;
  listed: boolean;
  initials: boolean;
  slots: number[];
  letters: string;
  worth: number;
  field: Field | null;
  spelled_out: string;
  taken_back: boolean;
  outcome: "accepted" | "no_name" | "too_few" | "voted_down" | "repeat" | null;
  cards_won: string;
  cards_lost: number;
}

export interface WesXCanView {
  slots: (Slot | null)[];
  draw_pile: number;
  bonus_pile: number;
  top_bonus: string | null;
  timekeeper: number | null;
  ready: number[];
  bids: { seat: number; amount: number }[];
  standing_bid: number;
  calls: Call[];
}

export interface BidderView {
  level: 1 | 2;
  reach: number[];
  can_edit: boolean;
  name: { typed: string; form: string; listed: boolean } | null;
  returned: { reason: "unsuitable" | "classmate" | "first_name" | "repeat"; typed: string } | null;
  taps: number[];
  tapped: number;
  most_to_bid: number;
  stance: "thinking" | "ready" | "passed";
  score: { letters: string; worth: number; tapped: number; counted_right: boolean } | null;
}

export type WesPlayer = Player<WesXCanView, BidderView>;
