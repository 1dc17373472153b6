// The dock while the story is being written: spelling help, the word box and the hand.

/** @import { Returned, StoryPlayer, WriterView } from "./types.js" */
/** @import { Writer } from "./writer.js" */
import { FIRECRACKER, STAR, cardView } from "../cards.js";
import { h } from "../../dom.js";
import { bar, button, moveButton, prompt, shareLeft } from "../parts.js";
import { text as common } from "../sentences.js";
import { ideaMark } from "./ideas.js";
import { text } from "./sentences.js";
import { PUT_BACK } from "./writer.js";

const WARN_BELOW = 0.2;
// A keyboard that slid up unasked would hide the cards.
const touchOnly = matchMedia("(hover: none)");

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer */
export function writingView(player, own, writer) {
  const { box } = writer;
  const left = shareLeft(player);
  const ending = !player.you.awaited && left !== null && left < WARN_BELOW;
  const input = box.view(text.writing.box, {
    is: { yours: own.card },
    placeholder: own.card && `${own.card.toLowerCase()}…`,
    "data-first": (own.card || !touchOnly.matches) && `word ${Boolean(own.card)}`,
    typed: () => writer.typed(),
    enter: () => writer.play(),
    escape: () => writer.putBack(),
  });
  return [
    own.returned && returnedView(player, own.returned, writer),
    h(
      "div.entry",
      {},
      guidance(player, own, writer, ending),
      h("div.timed", {}, input, bar(player.you.awaited || ending ? left : null)),
      h("div.answers", {}, buttons(player, own, writer)),
    ),
    h("div.holding", { "data-arrows": "" }, handView(player, own, writer), drawPile(player, own, writer)),
  ];
}

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer @param {boolean} ending */
function guidance(player, own, writer, ending) {
  const { writer: busy, turn, opening } = player.table.play;
  const say = text.writing;
  if (own.card) return prompt(say.yours(own.card), opening && say.first);
  if (busy !== null) return prompt(say.busy(player.nameOf(busy)), say.thinkAhead);
  if (own.opens_at === null) return prompt(say.turnOf(player.nameOf(turn)), say.thinkAhead);
  if (!writer.mayPlay) {
    const seconds = Math.ceil((own.opens_at - player.now()) / 1000);
    return h("div.prompt", {}, h("h2", { "data-say": "" }, say.wait), h("p", {}, say.waitFor(seconds)));
  }
  if (opening) return prompt(say.first, say.typeWord(opening));
  const headline = player.is(turn) ? say.yourTurn : say.free;
  if (writer.missingLetter) return prompt(headline, say.noCard(writer.missingLetter));
  if (writer.box.text && !writer.raised) return prompt(say.kept, say.keptHow);
  return prompt(headline, player.is(turn) ? say.turnHow : ending ? say.ending : say.freeHow);
}

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer */
function buttons(player, own, writer) {
  const typed = writer.box.text;
  const sending = player.isSending({ type: "play_word", text: typed });
  const ready = Boolean(typed) && writer.mayPlay;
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
      const props = { key: offer, is: { main: true, big: true }, "data-first": place === 0 && `offers ${typed}` };
      return moveButton(player, offer, { type: "play_word", text: offer }, props);
    }),
    moveButton(player, say.keep(typed), { type: "keep_mine" }),
  ];
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && writer.box.focus());
  return h(
    "div.sheet.returned",
    { key: typed, onkeydown },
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
  const cards = [...own.hand].map((card, place) =>
    cardView(card, {
      key: card,
      vars: { place },
      ...ideaMark(player, card),
      "aria-pressed": place === raisedAt,
      is: { resting: Boolean(opening) || !writer.mayPlay || mustWait(player, own, card) },
      onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || writer.tap(card, place),
    }),
  );
  const key = `${player.table.deal} ${passes}`;
  return h("div.hand", { key, role: "group", "aria-label": text.writing.hand, is: { passed: passes } }, cards);
}

/** @param {StoryPlayer} player @param {WriterView} own @param {string} card */
function mustWait(player, own, card) {
  return card === STAR ? !own.can_star : card === FIRECRACKER && player.now() < own.firecracker_opens_at;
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
