// The dock while the story is being written: spelling help, the word box and the hand.

/** @import { Returned, StoryPlayer, WriterView } from "./types.js" */
/** @import { Narrator } from "./narrator.js" */
/** @import { Writer } from "./writer.js" */
import { FIRECRACKER, STAR, cardView, isLetter } from "../cards.js";
import { h } from "../../dom.js";
import { button, clock, isRunningOut, moveButton, prompt, stoppedClock } from "../parts.js";
import { text as common } from "../sentences.js";
import { readAloudButton } from "../speech.js";
import { guidance } from "./guidance.js";
import { ideaMark } from "./ideas.js";
import { text } from "./sentences.js";
import { KEEP_MINE, PUT_BACK, wordMove } from "./writer.js";

const WARN_BELOW = 0.2;
// A keyboard that slid up unasked would hide the cards.
const touchOnly = matchMedia("(hover: none)");

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer @param {Narrator} narrator */
export function writingView(player, own, writer, narrator) {
  const { box, raised } = writer;
  const ending = !player.you.awaited && isRunningOut(player, WARN_BELOW);
  const input = box.view(text.writing.box, {
    is: { yours: own.card },
    lang: "en",
    "aria-description": text.narrator.keys,
    placeholder: raised && isLetter(raised) ? `${raised.toLowerCase()}…` : null,
    "data-first": (own.card || !touchOnly.matches) && `word ${Boolean(own.card)}`,
    typed: () => narrator.answer(box) || writer.typed(),
    enter: () => writer.play(),
    escape: () => writer.putBack(),
  });
  return [
    own.returned && returnedView(player, own.returned, writer),
    h(
      "div.entry",
      {},
      guidance(player, own, writer, ending),
      h("div.timed", {}, input, player.you.awaited || ending ? clock(player) : stoppedClock()),
      h("div.answers", {}, buttons(player, own, writer)),
    ),
    h("div.holding", { "data-arrows": "" }, handView(player, own, writer), drawPile(player, own, writer)),
  ];
}

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer */
function buttons(player, own, writer) {
  const typed = writer.box.text;
  const sending = player.isSending(wordMove(typed));
  const ready = Boolean(typed) && typed !== own.returned?.typed && writer.mayPlay;
  return [
    button(text.writing.play, () => writer.play(), { is: { go: ready, quiet: !ready }, "aria-busy": sending }),
    (own.card || typed) &&
      button(own.card ? text.writing.putBack : text.writing.clear, () => writer.putBack(), {
        is: { quiet: true },
        "aria-busy": player.isSending(PUT_BACK),
      }),
    player.is(player.table.play.turn) &&
      !own.card &&
      moveButton(player, common.pass, { type: "pass" }, { is: { quiet: true } }),
  ];
}

/** @param {StoryPlayer} player @param {Returned} returned @param {Writer} writer */
function returnedView(player, { reason, typed, offers, likelier }, writer) {
  const say = text.returned;
  const unknown = reason === "unknown";
  const headline = !unknown ? say[reason] : offers.length ? say.didYouMean : say.unknown(typed);
  const choices = unknown && [
    offers.map((offer, place) => {
      const props = { lang: "en", is: { main: true, big: true }, "data-first": place === 0 && `offers ${typed}` };
      const hear = readAloudButton(offer, { label: say.hear(offer) });
      return h("span.offer", { key: offer }, moveButton(player, offer, wordMove(offer), props), hear);
    }),
    moveButton(player, say.keep(typed), KEEP_MINE),
  ];
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && writer.box.focus());
  // The focus goes to the first suggestion, so a screen reader would not know of the others.
  const said = unknown && offers.length > 0 && say.offers(offers);
  return h(
    "div.sheet.returned",
    { key: typed, onkeydown, "data-say": said },
    prompt(headline, likelier ? say.likelier(likelier) : say.private),
    h("div.answers", { "data-arrows": "" }, choices),
  );
}

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer */
function handView(player, own, writer) {
  const { opening, story } = player.table.play;
  const passes = story.filter(({ card }) => card === FIRECRACKER).length;
  const raised = opening ? null : writer.raised;
  const raisedAt = own.hand[writer.tappedAt] === raised ? writer.tappedAt : own.hand.indexOf(raised ?? " ");
  const nextAt = raised || opening ? -1 : own.hand.indexOf(writer.inMind ?? " ");
  /** @param {Event} event @param {string} card @param {number} place */
  const tap = (event, card, place) =>
    player.answerTap(event, () => {
      writer.tap(card, place);
      return !opening && writer.raised === card;
    });
  const cards = [...own.hand].map((card, place) =>
    cardView(card, {
      key: card,
      vars: { place },
      ...ideaMark(player, card),
      "aria-pressed": place === raisedAt,
      is: { resting: Boolean(opening) || !writer.mayPlay || mustWait(player, own, card), next: place === nextAt },
      // The focus goes to the box anyway, and a keyboard on the screen would drop and rise again.
      onmousedown: (/** @type {MouseEvent} */ event) => void (isLetter(card) && event.preventDefault()),
      onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || tap(event, card, place),
    }),
  );
  const key = `${player.table.deal} ${passes}`;
  const eager = writer.mayPlay && !opening && !raised && !writer.box.text;
  const look = { is: { passed: passes, eager }, vars: { count: cards.length } };
  return h("div.hand", { key, role: "group", "aria-label": text.writing.hand, ...look }, cards);
}

/** @param {StoryPlayer} player @param {WriterView} own @param {string} card */
function mustWait(player, own, card) {
  return card === STAR ? !own.can_star : card === FIRECRACKER && !player.reached(own.firecracker_opens_at);
}

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer */
function drawPile(player, own, writer) {
  const props = {
    "data-picture": "back",
    is: { resting: !own.can_draw },
    "aria-busy": player.isSending({ type: "draw" }),
    onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || writer.draw(),
  };
  const left = h("span", {}, text.writing.left(player.table.play.draw_pile));
  return h("button.card.pile", props, h("b", {}, text.writing.draw), " ", left);
}
