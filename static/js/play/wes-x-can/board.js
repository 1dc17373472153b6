// The consonants in the middle of the table, with their bonus cards.

/** @import { Namer } from "./namer.js" */
/** @import { WesPlayer } from "./types.js" */
import { cardView } from "../cards.js";
import { h } from "../../dom.js";
import { text } from "./sentences.js";

const MIDDLE = 6;
const MOST_BONUS_SHOWN = 6;

/** @param {WesPlayer} player @param {Namer} namer */
export function boardView(player, namer) {
  const { slots } = player.table.play;
  const views = slots.map((_, position) => slotView(player, namer, position));
  return h(
    "div.board",
    { role: "group", "aria-label": text.board.label, "data-arrows": "" },
    h("div.middle", {}, views.slice(0, MIDDLE)),
    slots.slice(MIDDLE).some(Boolean) && h("div.extras", {}, h("p", {}, text.board.extras), views.slice(MIDDLE)),
  );
}

/** @param {WesPlayer} player @param {Namer} namer @param {number} position */
function slotView(player, namer, position) {
  const { phase, play } = player.table;
  const slot = play.slots[position];
  const own = player.you.play;
  if (!slot) return h("div.slot", { key: position }, h("div.gap"));
  const call = ["explaining", "vote", "verdict"].includes(phase) ? play.calls.at(-1) : undefined;
  const raised = (call?.slots ?? namer.taps).includes(position);
  const card = cardView(slot.card, {
    key: slot.card,
    vars: { place: position },
    is: { resting: call ? !raised : own && !own.reach.includes(position) },
    "aria-label": text.board.slot(slot.card, slot.bonus.length),
    "aria-pressed": raised,
    "aria-disabled": !own?.can_edit,
    tabindex: own?.can_edit ? null : -1,
    onclick: () => own?.can_edit && !call && namer.toggle(position),
  });
  const bonus = slot.bonus.slice(-MOST_BONUS_SHOWN).map((under) => cardView(under));
  return h(
    "div.slot",
    { key: position },
    card,
    bonus.length > 0 && h("span.plus", { key: slot.bonus.length, "aria-hidden": true }, `+${slot.bonus.length}`),
    h("div.bonus", {}, bonus),
  );
}
