/** @import { Connection } from "../connection.js" */
/** @import { Move, TableFrame, Teaching } from "./types.js" */
import { touchUp } from "../dom.js";
import { refusals, text } from "./sentences.js";

// Long enough for a slow reader.
const TIP_MS = 4000;
const TIP_MS_A_LETTER = 80;
const TICK_MS = 250;

/**
 * This child at one table: the newest snapshot, and the way to make a move.
 * @template Shared, Own
 */
export class Player {
  /** @type {string[]} */
  names = [];
  /** By seat. @type {string[]} */
  avatars = [];
  /** The seats of computer players. @type {number[]} */
  computers = [];
  /** @type {Teaching} */
  teaching = { prompt: "", target_words: [] };
  /** The word or name that the child may want to show the teacher. @type {number | null} */
  flagging = null;
  #connection;
  #draw;
  #isTapping = false;
  /** Oldest first, which is how they are answered. @type {{key: string, answer: Promise<string | null>}[]} */
  #sending = [];
  #tip = { sentence: "", until: 0 };
  /** When, in the server's time, what was last drawn goes out of date. */
  #staleAt = Infinity;

  /** @param {Connection} connection @param {TableFrame<Shared, Own>} frame @param {() => void} redraw */
  constructor(connection, frame, redraw) {
    this.#connection = connection;
    this.frame = frame;
    this.#draw = redraw;
  }

  redraw() {
    if (!this.#isTapping) this.#draw();
  }

  /**
   * The card answers in this frame and the rest of the screen in the next, which halves the wait on a slow computer.
   * @param {Event} tap @param {() => boolean} act it returns whether the card is now raised
   */
  answerTap({ currentTarget }, act) {
    this.#isTapping = true;
    try {
      touchUp(/** @type {HTMLElement} */ (currentTarget), "aria-pressed", act());
    } finally {
      this.#isTapping = false;
      requestAnimationFrame(() => setTimeout(this.#draw));
    }
  }

  get table() {
    return this.frame.table;
  }

  get you() {
    return this.frame.you;
  }

  get tip() {
    return this.reached(this.#tip.until) ? "" : this.#tip.sentence;
  }

  /** @param {TableFrame<Shared, Own>} frame */
  see(frame) {
    if (frame.table.phase !== this.table.phase) this.flagging = null;
    if (frame.table.step !== this.table.step) this.#tip.until = 0;
    this.frame = frame;
  }

  /** A view that reads this is drawn again four times a second. `reached` and `left` cost less. */
  now() {
    const now = this.#connection.now();
    this.#staleAt = Math.min(this.#staleAt, now + TICK_MS);
    return now;
  }

  /** The milliseconds until a moment. It asks for no redraw. @param {number} moment */
  left(moment) {
    return moment - this.#connection.now();
  }

  /** Whether the moment has come. If it has not, the screen is drawn again when it does. @param {number} moment */
  reached(moment) {
    if (this.left(moment) <= 0) return true;
    this.#staleAt = Math.min(this.#staleAt, moment);
    return false;
  }

  startPicture() {
    this.#staleAt = Infinity;
  }

  /** How long what was drawn since `startPicture` stays true, in milliseconds. */
  freshFor() {
    return Math.ceil(this.left(this.#staleAt));
  }

  /** @param {number | null | undefined} seat */
  is(seat) {
    return seat === this.you.seat;
  }

  /** @param {number | null} seat */
  nameOf(seat) {
    return this.names[seat ?? -1] || text.someone;
  }

  /** Say something to this child alone, for a few seconds. @param {string} sentence */
  tell(sentence) {
    const until = this.#connection.now() + TIP_MS + TIP_MS_A_LETTER * sentence.length;
    this.#tip = { sentence, until: sentence ? until : 0 };
    this.redraw();
  }

  /** @param {Move} move */
  isSending(move) {
    const key = JSON.stringify(move);
    return this.#sending.some((request) => request.key === key);
  }

  /**
   * Resolves with the reason for a refusal, or null once the move is in the snapshot. A double tap sends it once.
   * @param {Move} move
   * @param {Record<string, string>} wording other sentences for some refusals; an empty one says nothing
   */
  send(move, wording = {}) {
    const key = JSON.stringify(move);
    const latest = this.#sending.at(-1);
    if (latest?.key === key) return latest.answer;
    const answer = this.#request(move, wording);
    this.#sending.push({ key, answer });
    this.tell("");
    return answer;
  }

  /** @param {Move} move @param {Record<string, string>} wording */
  async #request(move, wording) {
    const refusal = await this.#connection.request({ type: "move", table: this.frame.id, step: this.table.step, move });
    this.#sending.shift();
    const sentence = refusal && (wording[refusal] ?? refusals[refusal]);
    if (sentence) this.tell(sentence);
    else this.redraw();
    return refusal;
  }
}
