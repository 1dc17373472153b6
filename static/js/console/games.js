// How each game's table looks to the teacher. A mirrored screen may show this, so it names nobody.

import { capitalized, count } from "./wording.js";

/** @import { TableView } from "./frames.js" */

/**
 * @typedef {object} Glance
 * @property {string} stage
 * @property {{key: number, text: string, end: string, about: number | null}[]} words `about` is set if it can be taken back
 * @property {{key: number, letter: string, bonus: number, extra: boolean}[]} letters
 * @property {string} note
 * @property {string} moveOn the label of the button that ends the step
 */

const STAR = "*";
const MIDDLE_CARDS = 6;

/** @type {Record<string, string>} */
const STAGES = {
  waiting: "dealing",
  vote: "voting",
  results: "scores",
  writing: "writing",
  reading: "reading",
  levels: "choosing levels",
  thinking: "thinking of names",
  first_bid: "first bid",
  bidding: "bidding",
  last_call: "last call",
  finishing: "finishing a name",
  explaining: "explaining a name",
  verdict: "verdict",
};

/** @param {TableView} table @returns {Partial<Glance>} */
function story({ phase, play }) {
  if (phase === "recall") {
    const stage = `recalling ${Math.min(play.turned + 1, play.length)} of ${play.length}`;
    return { stage, note: "Story hidden during recall" };
  }
  /** @type {Glance["words"]} */
  const words = [];
  for (const { seq, card, word, taken_back: takenBack } of play.story) {
    const last = words.at(-1);
    if (card === STAR && last) last.end = ".";
    if (takenBack) words.push({ key: seq, text: "(taken back)", end: "", about: null });
    else if (word) words.push({ key: seq, text: !last || last.end ? capitalized(word) : word, end: "", about: seq });
  }
  const floorIsFree = phase === "writing" && play.writer === null && play.turn === null;
  return {
    words,
    note: play.opening ? `The story opens with ${play.opening}…` : "",
    ...(floorIsFree && words.length > 0 && { moveOn: "End the story and start recall" }),
  };
}

/** @param {TableView} table @returns {Partial<Glance>} */
function wesXCan({ play }) {
  /** @type {({card: string, bonus: string[]} | null)[]} */
  const slots = play.slots;
  /** @type {{about: number | null, name: string, taken_back: boolean, outcome: string | null, amount: number}[]} */
  const calls = play.calls;
  const winner = calls.find((call) => call.outcome === "accepted");
  const bid = play.standing_bid ? `The highest bid is ${play.standing_bid}` : "";
  return {
    letters: slots.flatMap((slot, key) =>
      slot ? [{ key, letter: slot.card, bonus: slot.bonus.length, extra: key >= MIDDLE_CARDS }] : [],
    ),
    words: calls
      .filter((call) => call.name)
      .map(({ about, name }, key, named) => ({ key, text: name, end: key < named.length - 1 ? "," : "", about })),
    note: winner ? `Won with a bid of ${winner.amount}` : bid,
  };
}

/**
 * @typedef {object} GameLook
 * @property {(table: TableView) => Partial<Glance>} glance
 * @property {string} scoreIn
 * @property {boolean} namesPeople
 * @property {string} leftOut what a player has missed, and what giving a turn does
 */

/** @type {Record<string, GameLook>} */
const GAMES = {
  story: {
    glance: story,
    scoreIn: "card",
    namesPeople: false,
    leftOut: "The others keep playing first. A turn makes them wait for one card.",
  },
  "wes-x-can": {
    glance: wesXCan,
    scoreIn: "point",
    namesPeople: true,
    leftOut: "No bid for three rounds. A turn is the first bid of the next round.",
  },
};

/** @param {TableView} table @returns {Glance} */
export function glanceAt(table) {
  const plain = { stage: STAGES[table.phase] ?? "", words: [], letters: [], note: "", moveOn: "Move the table on" };
  return { ...plain, ...GAMES[table.game].glance(table) };
}

/** @param {TableView} table @param {number} score */
export function scoreText(table, score) {
  return count(score, GAMES[table.game].scoreIn);
}

/** @param {TableView} table */
export function leftOutText(table) {
  return GAMES[table.game].leftOut;
}

/** Whether the game's plays are celebrities' names rather than words. @param {TableView} table */
export function playsNames(table) {
  return GAMES[table.game].namesPeople;
}
