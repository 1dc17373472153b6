// A child's name for this round and the cards tapped for it. Every name is logged, so it is sent at each chance.

/** @import { Move } from "../types.js" */
/** @import { WesPlayer } from "./types.js" */
import { letterOf } from "../cards.js";
import { find } from "../../dom.js";
import { isTyping } from "../keyboard.js";
import { play } from "../sound.js";
import { TextBox } from "../text-box.js";
import { totalOf } from "./reveal.js";
import { text } from "./sentences.js";

export class Namer {
  #player;
  /** Taps that the server has yet to confirm. @type {number[] | null} */
  #tapping = null;
  /** The server tidies what it gets, so the snapshot alone cannot tell whether this text went. */
  #sent = "";
  /** @type {Move | null} */
  #following = null;

  /** @param {WesPlayer} player */
  constructor(player) {
    this.#player = player;
    this.box = new TextBox(player, "name", () => player.table.deal);
  }

  get #own() {
    return this.#player.you.play;
  }

  /** The latest name that the server has seen, whether it took it or sent it back. */
  get #given() {
    return (this.#own?.returned ?? this.#own?.name)?.typed ?? "";
  }

  get shown() {
    return this.box.draft ?? this.#given;
  }

  get unsent() {
    const typed = this.box.text;
    return Boolean(typed) && typed !== this.#given && `${typed} ${this.#given}` !== this.#sent;
  }

  get giving() {
    return this.#player.isSending({ type: "give_name", text: this.box.text });
  }

  get taps() {
    return this.#tapping ?? this.#own?.taps ?? [];
  }

  /** What the tapped cards add up to, without waiting for the server. */
  get tapped() {
    return totalOf(this.#player.table.play.slots, this.taps);
  }

  /** Whether this move is on its way, or waits for the name to go first. @param {Move} move */
  isBusyWith(move) {
    return this.#following?.type === move.type;
  }

  /** Whether the name in the box has been checked and can be played. */
  get settled() {
    return Boolean(this.#own?.name && !this.#own.returned && this.shown && !this.unsent);
  }

  /** @param {Record<string, string>} wording */
  async give(wording = {}) {
    if (!this.unsent || !this.#own?.can_edit) return null;
    const typed = this.box.text;
    const refusal = await this.#player.send({ type: "give_name", text: typed }, { already_done: "", ...wording });
    if (refusal && refusal !== "already_done") return refusal;
    this.#sent = `${typed} ${this.#given}`;
    this.#player.redraw();
    return null;
  }

  /** Check the name, and go on to its cards. */
  async check() {
    if (!this.shown.trim()) this.#player.tell(text.naming.typeFirst);
    await this.give();
    if (this.settled && this.#own?.name?.listed) play("right");
    if (this.settled) find(".board button")?.focus();
    else this.box.focus();
  }

  /**
   * Send the name and then the move, unless the name comes back or the step ends meanwhile.
   * @param {Move} move @param {Record<string, string>} wording for the move's refusals
   */
  async giveThen(move, wording = {}) {
    const { step } = this.#player.table;
    this.#following = move;
    const refusal = await this.give();
    const stopped = move.type === "ready" && (refusal || this.#own?.returned);
    if (stopped) this.box.focus();
    else if (step === this.#player.table.step) await this.#player.send(move, wording);
    this.#following = null;
    this.#player.redraw();
  }

  /** @param {number[]} positions */
  async toggle(...positions) {
    if (!positions.every((position) => this.#own?.reach.includes(position)))
      return this.#player.tell(text.board.notYours);
    const { taps } = this;
    const slots = [...taps, ...positions].filter(
      (position) => taps.includes(position) !== positions.includes(position),
    );
    this.#tapping = slots;
    play(slots.length > taps.length ? "tap" : "card", slots.length);
    if (!this.giving) this.give();
    await this.#player.send({ type: "tap", slots });
    if (this.#tapping === slots) this.#tapping = null;
    this.#player.redraw();
  }

  /**
   * Once the name is checked, a letter taps its card. Until then, typing goes to the box.
   * @param {KeyboardEvent} event
   */
  key(event) {
    if (!this.#own?.can_edit || !isTyping(event)) return;
    if (!this.settled || event.key.length > 1) return this.box.focus();
    const { slots } = this.#player.table.play;
    const matching = this.#own.reach.filter((position) => slots[position]?.card === letterOf(event.key));
    const untapped = matching.filter((position) => !this.taps.includes(position));
    if (matching.length) this.toggle(...(untapped.length ? untapped.slice(0, 1) : matching));
    find(".dock .big")?.focus();
  }
}
