// Turns the change from one snapshot to the next into flights, sounds and the reveal of a name.

/** @import { TableFrame } from "../types.js" */
/** @import { Call, Slot, WesPlayer, WesXCanView } from "./types.js" */
import { find } from "../../dom.js";
import { BACK, fly, isLively } from "../cards.js";
import { seatElement } from "../seats.js";
import { play } from "../sound.js";
import { Reveal } from "./reveal.js";

export class Show {
  /** While a name is lighting up. @type {Reveal | null} */
  reveal = null;
  #player;
  /** @type {TableFrame<WesXCanView>} */
  #seen;
  /** Cards change hands once the reveal is over. @type {(() => void) | null} */
  #payOut = null;

  /** @param {WesPlayer} player */
  constructor(player) {
    this.#player = player;
    this.#seen = player.frame;
  }

  /** Comes before each drawing, or an outcome would be shown and announced ahead of its reveal. */
  catchUp() {
    const before = this.#seen.table.play;
    const { calls } = this.#player.table.play;
    const call = calls.at(-1);
    const earlier = this.#seen.table.deal === this.#player.table.deal ? before.calls[calls.length - 1] : undefined;
    this.#seen = this.#player.frame;
    if (call?.name && !earlier?.name && isLively()) this.reveal = new Reveal(this.#player, call, before.slots);
    if (call?.outcome && !earlier?.outcome) this.#payOut = () => this.#settle(call, before.slots);
    const onShow = call?.name && call.about === this.reveal?.about && this.#player.table.phase !== "last_call";
    if (!onShow || this.reveal?.over) this.reveal = null;
    if (this.reveal || !this.#payOut) return;
    queueMicrotask(this.#payOut);
    this.#payOut = null;
  }

  /** @param {TableFrame<WesXCanView>} before */
  changed(before) {
    const { table, you } = this.#player;
    const { standing_bid } = table.play;
    if (table.phase === "thinking" && table.deal !== before.table.deal) this.#deal(before.table.play.slots);
    else if (standing_bid > before.table.play.standing_bid) play("bid", standing_bid);
    else if (you.awaited && table.step !== before.table.step && !table.play.calls.at(-1)?.outcome) play("turn");
  }

  /** @param {(Slot | null)[]} before */
  #deal(before) {
    play("deal");
    this.#player.table.play.slots.forEach((slot, position) => {
      if (slot && !before[position]) fly(BACK, drawPile(), slotElement(position), position);
    });
  }

  /** A failed bid makes no sound. @param {Call} call @param {(Slot | null)[]} before */
  #settle({ seat, outcome, cards_lost }, before) {
    const winner = seatElement(seat);
    for (let place = 0; place < cards_lost; place++) fly(BACK, winner, drawPile(), place);
    if (outcome !== "accepted") return;
    play(this.#player.is(seat) ? "win" : "right");
    const { slots } = this.#player.table.play;
    const won = before.flatMap((slot, position) =>
      slot && !slots[position] ? [slot.card, ...slot.bonus].map((card) => ({ card, position })) : [],
    );
    won.forEach(({ card, position }, place) => fly(card, slotElement(position), winner, place));
  }
}

function drawPile() {
  return find(".piles p > *");
}

/** @param {number} position */
function slotElement(position) {
  return find(`[data-slot="${position}"] > *`);
}
