/** @import { Namer } from "./namer.js" */
/** @import { BidderView, WesPlayer } from "./types.js" */
import { h } from "../../dom.js";
import { ask, button, clock, obvious, prompt } from "../parts.js";
import { text as common } from "../sentences.js";
import { nameNote, nameRow, passButton } from "./naming.js";
import { text } from "./sentences.js";

export class Bidding {
  #player;
  #namer;
  /** `amount` is null until the child changes it; `over` is the last standing bid that it was seen to beat. */
  #choice = { step: -1, amount: /** @type {number | null} */ (null), over: 0 };

  /** @param {WesPlayer} player @param {Namer} namer */
  constructor(player, namer) {
    this.#player = player;
    this.#namer = namer;
  }

  /** @param {BidderView} own */
  view(own) {
    const player = this.#player;
    const { awaited } = player.you;
    if (!own.can_edit) return ask(player, this.#prompt(own), awaited && this.#buttons(own));
    return h(
      "div.sheet.ask.naming",
      {},
      this.#prompt(own),
      nameRow(own, this.#namer, { "data-first": !awaited && "name" }),
      h("div.answers", { "data-arrows": "" }, awaited ? this.#buttons(own) : this.#checkButton()),
      clock(player),
    );
  }

  /** @param {BidderView} own */
  #prompt(own) {
    const player = this.#player;
    const { phase, play } = player.table;
    const say = text.bidding;
    const note = own.can_edit ? nameNote(own, this.#namer) : null;
    if (!player.you.awaited) {
      if (phase === "first_bid") return prompt(say.waitForFirst(player.nameOf(play.timekeeper)), say.getReady);
      return prompt(say.waiting, own.can_edit && (own.returned && note ? note : text.naming.keepWorking));
    }
    if (phase === "first_bid") return prompt(say.first, own.returned && note ? note : say.bluff);
    const headline = play.standing_bid ? say.beat(play.standing_bid) : phase === "last_call" ? say.lastCall : say.open;
    return prompt(headline, [own.name && `${say.yours(own.name.form, own.tapped)} `, say.careful]);
  }

  #checkButton() {
    return this.#namer.unsent && button(text.naming.check, () => this.#namer.check(), { is: { go: true } });
  }

  /** The amount never changes under the child's finger, whatever the others bid. @param {BidderView} own */
  #buttons(own) {
    const player = this.#player;
    const { step, play } = player.table;
    if (this.#choice.step !== step) this.#choice = { step, amount: null, over: play.standing_bid };
    const choice = this.#choice;
    const amount = choice.amount ?? Math.max(own.tapped, 1);
    const beats = amount > play.standing_bid;
    if (beats) choice.over = play.standing_bid;
    const move = { type: "place_bid", amount, over: choice.over };
    /** @param {string} sign @param {string} label @param {number} next */
    const stepper = (sign, label, next) => {
      const possible = next >= 1 && next <= own.most_to_bid;
      const onclick = () => {
        if (possible) choice.amount = next;
        player.redraw();
      };
      return h("button.stepper", { "aria-label": label, "aria-disabled": !possible, onclick }, sign);
    };
    const look = (/** @type {boolean} */ best) => (best ? obvious("bid") : { is: { big: true } });
    const worthTrying = beats && (Boolean(own.name) || choice.amount !== null);
    return [
      stepper("−", text.bidding.less, amount - 1),
      button(text.bidding.bid(amount), () => this.#namer.giveThen(move), {
        key: "bid",
        "data-say": "",
        "aria-busy": player.isSending(move),
        ...look(worthTrying),
      }),
      stepper("+", text.bidding.more, amount + 1),
      passButton(player, this.#namer, common.pass, look(!worthTrying)),
    ];
  }
}
