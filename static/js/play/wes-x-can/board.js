// The consonants in the middle of the table, with their bonus cards.

/** @import { Namer } from "./namer.js" */
/** @import { Reveal } from "./reveal.js" */
/** @import { Slot, WesPlayer } from "./types.js" */
import { h } from "../../dom.js";
import { cardView } from "../cards.js";
import { text } from "./sentences.js";

const MIDDLE = 6;
const MOST_BONUS_SHOWN = 6;

/** @param {WesPlayer} player @param {Namer} namer @param {Reveal | null} reveal */
export function boardView(player, namer, reveal) {
  const { phase, play } = player.table;
  const slots = reveal?.slots ?? play.slots;
  const call = ["explaining", "vote", "verdict"].includes(phase) ? play.calls.at(-1) : undefined;
  const called = reveal?.lit ?? call?.slots;
  const views = slots.map((slot, position) => slotView(player, namer, slot, position, called));
  const inviting = player.you.play?.can_edit && namer.settled && !namer.taps.length;
  return h(
    "div.board",
    { role: "group", "aria-label": text.board.label, "data-arrows": "", "data-say": readOut(player), is: { inviting } },
    h("div.middle", {}, views.slice(0, MIDDLE)),
    slots.slice(MIDDLE).some(Boolean) && h("div.extras", {}, h("p", {}, text.board.extras), views.slice(MIDDLE)),
  );
}

/** @param {WesPlayer} player */
function cardsInReach(player) {
  const { slots } = player.table.play;
  return (player.you.play?.reach ?? []).flatMap((position) => slots[position] ?? []);
}

/** The cards that this child may use, in one breath. @param {WesPlayer} player */
function readOut(player) {
  const cards = cardsInReach(player).map(({ card, bonus }) => text.board.briefly(card, bonus.length));
  return player.table.phase === "thinking" && cards.length > 0 && text.board.yourCards(cards.join(", "));
}

/**
 * @param {WesPlayer} player @param {Namer} namer @param {Slot | null} slot @param {number} position
 * @param {number[] | undefined} called the cards of the name that is on show, if one is
 */
function slotView(player, namer, slot, position, called) {
  const own = player.you.play;
  const place = { key: position, "data-slot": position, vars: { place: position } };
  if (!slot) return h("div.slot", place, h("div.gap"));
  const raised = (called ?? namer.taps).includes(position);
  const open = Boolean(own?.can_edit) && !called;
  const toggle = () => {
    namer.toggle(position);
    return namer.taps.includes(position);
  };
  const card = cardView(slot.card, {
    key: slot.card,
    is: { resting: called ? !raised : own && !own.reach.includes(position) },
    "aria-label": text.board.slot(slot.card, slot.bonus.length),
    "aria-pressed": raised,
    "aria-disabled": !open,
    tabindex: open ? null : -1,
    onclick: (/** @type {Event} */ tap) => (open ? player.answerTap(tap, toggle) : player.tell(whyLocked(player))),
  });
  const bonus = slot.bonus.slice(-MOST_BONUS_SHOWN).map((under) => cardView(under));
  return h(
    "div.slot",
    place,
    card,
    bonus.length > 0 && h("span.plus", { key: slot.bonus.length, "aria-hidden": true }, `+${slot.bonus.length}`),
    h("div.bonus", {}, bonus),
  );
}

/** @param {WesPlayer} player */
function whyLocked({ table, you }) {
  if (!you.play) return text.waitForDeal;
  return table.phase === "thinking" ? text.board.lockedIn : text.board.nextRound;
}
