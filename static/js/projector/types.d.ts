// The frames of classrooms/reports/projector/frames.py.

export type Total = { of: string; count: number };
export type Team = { number: number; students: string[]; award: string };
export type Story = { key: string; table: number; sentences: string[]; authors: string[] };
export type BestName = { name: string; letters: string; author: string };

export type Lobby = { type: "lobby"; joined: string[] };
export type Playing = {
  type: "playing";
  now: number;
  bell: number | null;
  paused_at: number | null;
  finishing: boolean;
  prompt: string;
  tables: Team[];
  arriving: string[];
  totals: Total[];
};
export type Finale = {
  type: "finale";
  behind: boolean;
  kept: boolean;
  totals: Total[];
  tables: Team[];
  names: BestName[];
  stories: Story[];
};
export type Frame = Lobby | Playing | Finale;
export type Link = "online" | "offline" | "not_allowed";
