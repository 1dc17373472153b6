// The dock while a child works on a name: during the countdowns, or as a timekeeper making good a bluff.

/** @import { Namer } from "./namer.js" */
/** @import { BidderView, Call, WesPlayer } from "./types.js" */
import { h } from "../../dom.js";
import { ask, button, clock, prompt } from "../parts.js";
import { text as common } from "../sentences.js";
import { text } from "./sentences.js";

const READY = { type: "ready" };
const THINK_AGAIN = { type: "think_again" };
const PASS = { type: "pass" };

/** @param {WesPlayer} player @param {BidderView} own @param {Namer} namer */
export function thinkingView(player, own, namer) {
  const say = text.naming;
  if (own.stance !== "thinking") return decidedView(player, own, namer);
  const checking = namer.unsent ? !namer.taps.length : !namer.settled;
  const readyLabel = namer.tapped ? say.readyWith(namer.tapped) : say.ready;
  const stage = checking ? 0 : namer.tapped ? 2 : 1;
  const next = checking ? () => namer.check() : () => namer.giveThen(READY);
  return h(
    "div.sheet.ask.naming",
    {},
    prompt(namer.settled ? say.tapThem : say.question, nameNote(own, namer) ?? say.detail),
    trail(stage),
    nameRow(namer, { "data-first": "name", enter: namer.unsent ? () => namer.check() : next }),
    h(
      "div.answers",
      { "data-arrows": "" },
      button(checking ? say.check : readyLabel, next, {
        key: "next",
        is: { go: stage !== 1, big: true },
        "aria-busy": namer.isBusyWith(READY) || namer.giving,
      }),
      passButton(namer, common.pass),
    ),
  );
}

/** Name, tap, ready: where the child has got to. The prompt says as much to a screen reader. @param {number} stage */
function trail(stage) {
  const steps = text.naming.trail.map((label, at) =>
    h("li", { is: { here: at === stage } }, at < stage ? h("span.check") : h("b", {}, `${at + 1}`), label),
  );
  return h("ol.trail", { "aria-hidden": true }, steps);
}

/**
 * The table no longer waits for this child, so the step could end in the middle of an edit.
 * @param {WesPlayer} player @param {BidderView} own @param {Namer} namer
 */
function decidedView(player, own, namer) {
  const say = text.naming;
  const change = () => player.send(THINK_AGAIN);
  return h(
    "div.sheet.ask.naming",
    {},
    prompt(own.stance === "ready" ? say.isReady : say.passed, nameNote(own, namer) ?? say.waiting),
    nameRow(namer, { "data-first": "name", readonly: true, enter: () => {} }),
    h("div.answers", {}, button(say.change, change, { key: "change", "aria-busy": player.isSending(THINK_AGAIN) })),
  );
}

/** @param {WesPlayer} player @param {BidderView} own @param {Namer} namer @param {Call} call */
export function finishingView(player, own, namer, call) {
  const say = text.naming;
  if (!player.you.awaited)
    return ask(player, prompt(text.call.finishing(player.nameOf(call.seat)), text.call.bluffing));
  const show = () => namer.giveThen(READY);
  return h(
    "div.sheet.ask.naming",
    {},
    prompt(say.finish(call.amount), nameNote(own, namer) ?? say.finishHow),
    nameRow(namer, { "data-first": "name", enter: namer.unsent ? () => namer.check() : show }),
    h(
      "div.answers",
      { "data-arrows": "" },
      button(say.show, show, { key: "next", is: { go: true, big: true }, "aria-busy": namer.isBusyWith(READY) }),
      !namer.settled && passButton(namer, say.giveUp),
    ),
    clock(player),
  );
}

/** @param {Namer} namer @param {import("../../dom.js").Props} props */
export function nameRow(namer, props) {
  const letters = namer.taps.length;
  return h(
    "div.name-row",
    {},
    namer.box.view(text.naming.box, {
      value: namer.shown,
      placeholder: text.naming.box,
      is: { yours: true },
      vars: { length: namer.shown.length || 1 },
      enter: () => namer.check(),
      ...props,
    }),
    letters > 0 && tally(letters, namer.tapped),
  );
}

/** @param {number} letters @param {number} total */
function tally(letters, total) {
  const sum = text.naming.tapped(letters, total - letters);
  return h("p.tally", { "data-say": total === letters ? sum : "" }, `${sum} = `, h("b", { key: total }, `${total}`));
}

/** What the server made of the name, for this child's eyes only. @param {BidderView} own @param {Namer} namer */
export function nameNote({ name, returned }, namer) {
  if (namer.unsent || !namer.shown) return null;
  if (returned) return h("span.problem", {}, text.returned[returned.reason]);
  if (!name) return null;
  if (name.listed) return h("b.known", {}, h("span.check"), text.naming.listed(name.form));
  const shortened = letterCount(name.form) < letterCount(name.typed);
  return [shortened && h("b", {}, text.naming.countsAs(name.form), " "), text.naming.unlisted];
}

/** @param {string} name */
function letterCount(name) {
  return name.match(/\p{L}/gu)?.length ?? 0;
}

/** @param {Namer} namer @param {string} label @param {import("../../dom.js").Props} props */
export function passButton(namer, label, props = {}) {
  return button(label, () => namer.giveThen(PASS), { key: "pass", "aria-busy": namer.isBusyWith(PASS), ...props });
}
