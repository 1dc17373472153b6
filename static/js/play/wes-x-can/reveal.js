// A called name lights its letters one by one. The snapshot already holds the outcome, so the screen keeps it back.

/** @import { Call, Slot, WesPlayer } from "./types.js" */
import { matches } from "../lit-name.js";
import { play } from "../sound.js";

// All of it takes at most a third of the time that the server gives to a failed bid.
const DRUMROLL_MS = 650;
const LETTER_MS = 280;
const ALL_LETTERS_MS = 1200;
const LAST_LOOK_MS = 150;

export class Reveal {
  #player;
  /** The cards' positions, in the name's order, each with the time at which it lights. */
  #lights;
  #end;

  /** @param {WesPlayer} player @param {Call} call @param {(Slot | null)[]} slots as they were before any was won */
  constructor(player, call, slots) {
    const order = matches(call.name, call.letters);
    const gap = Math.min(LETTER_MS, ALL_LETTERS_MS / Math.max(1, order.length));
    const first = player.now() + DRUMROLL_MS;
    this.#player = player;
    this.about = call.about;
    this.slots = slots;
    this.#lights = order.map(({ inLetters }, step) => ({ position: call.slots[inLetters], at: first + step * gap }));
    this.#end = first + order.length * gap + LAST_LOOK_MS;
    play("drumroll");
    this.#lights.forEach(({ at }, step) => setTimeout(() => play("letter", step), player.left(at)));
  }

  get over() {
    return this.#player.reached(this.#end);
  }

  /** The positions of the cards that have lit so far. */
  get lit() {
    return this.#lights.filter(({ at }) => this.#player.reached(at)).map(({ position }) => position);
  }
}

/** A card counts one, and so does each card under it. @param {(Slot | null)[]} slots @param {number[]} positions */
export function totalOf(slots, positions) {
  return positions.reduce((total, position) => total + 1 + (slots[position]?.bonus.length ?? 0), 0);
}
