/** @import { Namer } from "./namer.js" */
/** @import { BidderView, WesPlayer } from "./types.js" */
import { h } from "../../dom.js";
import { ask, button, clock, obvious, prompt } from "../parts.js";
import { text as common } from "../sentences.js";
import { play } from "../sound.js";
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
      nameRow(this.#namer, { "data-first": !awaited && "name" }),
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
    if (phase === "first_bid") {
      const advice = own.name && own.tapped ? say.yours(own.name.form, own.tapped) : say.bluff;
      return prompt(say.first, own.returned && note ? note : advice);
    }
    const headline = play.standing_bid ? say.beat(play.standing_bid) : phase === "last_call" ? say.lastCall : say.open;
    const outbid = own.tapped > 0 && own.tapped <= play.standing_bid;
    const advice = outbid ? say.safeToPass : say.careful;
    return prompt(headline, [own.name && `${say.yours(own.name.form, own.tapped)} `, advice]);
  }

  #checkButton() {
    return this.#namer.unsent && button(text.naming.check, () => this.#namer.check(), { is: { go: true } });
  }

  /** The amount never changes under the child's finger, whatever the others bid. @param {BidderView} own */
  #buttons(own) {
    const player = this.#player;
    const { step } = player.table;
    const { standing_bid } = player.table.play;
    if (this.#choice.step !== step) this.#choice = { step, amount: null, over: standing_bid };
    const choice = this.#choice;
    const amount = choice.amount ?? Math.max(this.#namer.tapped, 1);
    const beats = amount > standing_bid;
    if (beats) choice.over = standing_bid;
    const move = { type: "place_bid", amount, over: choice.over };
    /** @param {string} sign @param {string} label @param {number} next */
    const stepper = (sign, label, next) => {
      const possible = next >= 1 && next <= own.most_to_bid;
      const onclick = () => {
        if (!possible) return player.tell(next < 1 ? text.bidding.lowest : text.bidding.highest);
        choice.amount = next;
        play("tap", next);
        player.redraw();
      };
      return h("button.stepper", { "aria-label": label, "aria-disabled": !possible, onclick }, sign);
    };
    const look = (/** @type {boolean} */ best) => (best ? obvious("bid") : { is: { big: true } });
    const worthTrying = beats && (Boolean(own.name) || choice.amount !== null);
    return [
      stepper("−", text.bidding.less, amount - 1),
      button(text.bidding.bid(amount), () => this.#namer.giveThen(move, { bid_too_low: text.bidding.tooLow }), {
        key: "bid",
        "data-say": "",
        "aria-busy": this.#namer.isBusyWith(move),
        ...look(worthTrying),
      }),
      stepper("+", text.bidding.more, amount + 1),
      passButton(this.#namer, common.pass, look(!worthTrying)),
    ];
  }
}
