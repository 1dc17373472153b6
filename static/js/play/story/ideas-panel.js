// "Need an idea?": three words for a card, which only this child sees. They are to read and type, not to tap.

/** @import { Ideas, StoryPlayer } from "./types.js" */
/** @import { Writer } from "./writer.js" */
import { h } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { isLetter } from "../cards.js";
import { button } from "../parts.js";
import { hush, readAloudButton } from "../speech.js";

const SHORTCUT = { "aria-keyshortcuts": "Alt+I" };

/** What each child has open: a card's ideas, or the choice of a card. @type {WeakMap<Writer, {card: string, turn: string}>} */
const opened = new WeakMap();

/** @param {StoryPlayer} player @param {Writer} writer */
export function ideasPanel(player, writer) {
  const own = player.you.play;
  if (own?.type !== "writing" || !own.ideas) return null;
  const asked = own.ideas;
  const letters = [...new Set(player.table.play.opening ?? own.hand)].filter(isLetter);
  const inMind = letters.length === 1 ? letters[0] : letters.find((letter) => letter === writer.inMind);
  const card = openCard(player, writer, letters, inMind);

  /** @param {string} card */
  const show = (card) => {
    opened.set(writer, { card, turn: turnOf(player, inMind) });
    if (card && !asked[card]) player.send(askFor(card));
    else player.redraw();
  };
  const close = () => {
    opened.delete(writer);
    hush();
    player.redraw();
  };

  // Asked which card, a child may well tap the real one.
  if (card === "" && inMind) queueMicrotask(() => show(inMind));

  if (card === null) {
    const props = { is: { "need-idea": true }, ...SHORTCUT };
    return letters.length > 0 && button(gettext("Need an idea?"), () => show(inMind ?? ""), props);
  }
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && close());
  const more = card && asked[card]?.more && moreButton(player, card);
  const closer = button("×", close, { key: "close", is: { closer: true }, "aria-label": gettext("Close the ideas"), ...SHORTCUT });
  return h(
    "section.idea-panel",
    { "aria-label": gettext("Ideas that only you can see"), onkeydown },
    card ? offeredView(player, writer, card, asked[card]) : chooser(letters, show),
    h("div.idea-buttons", {}, more, closer),
  );
}

/** @param {string} card */
const askFor = (card) => ({ type: "ask_ideas", card });

/** Changes when the child plays a word or turns to another card. @param {StoryPlayer} player @param {string} [inMind] */
function turnOf(player, inMind = "") {
  return `${player.table.deal} ${player.table.play.story.findLast(({ seat }) => player.is(seat))?.seq}|${inMind}`;
}

/**
 * Empty while the card is being chosen, and null if the ideas are closed.
 * @param {StoryPlayer} player @param {Writer} writer @param {string[]} letters @param {string} [inMind]
 */
function openCard(player, writer, letters, inMind) {
  const open = opened.get(writer);
  if (!open || (open.card && !letters.includes(open.card))) return null;
  const sameCard = open.turn === turnOf(player, inMind) || !inMind || !open.card || inMind === open.card;
  return sameCard && open.turn.startsWith(turnOf(player)) ? open.card : null;
}

/** @param {string[]} letters @param {(card: string) => void} show */
function chooser(letters, show) {
  const choices = letters.map((letter, place) =>
    button(letter, () => show(letter), { key: letter, lang: "en", "data-first": place === 0 && "ideas" }),
  );
  return h("div.idea-cards", { "data-arrows": "" }, h("p", { "data-say": "" }, gettext("For which card?")), choices);
}

/** @param {StoryPlayer} player @param {Writer} writer @param {string} card @param {Ideas | undefined} ideas */
function offeredView(player, writer, card, ideas) {
  if (!ideas) {
    const waiting = player.isSending(askFor(card));
    return h("p", {}, waiting ? gettext("Thinking…") : gettext("That didn’t work. Close this and try again."));
  }
  if (!ideas.offered.length) {
    return h("p", { "data-say": "" }, gettext("No ideas are left for %(card)s. Try another card.", { card }));
  }
  const askToType = () => {
    writer.box.focus();
    player.tell(gettext("Like it? Type it in the box."));
  };
  const tiles = ideas.offered.map((idea, place) => ideaView(idea, place, askToType));
  return h("ul", {}, tiles);
}

/** @param {Ideas["offered"][number]} idea @param {number} place @param {() => void} onclick */
function ideaView({ word, meaning }, place, onclick) {
  const props = { lang: "en", "data-say": `${word}: ${meaning}.`, onclick };
  return h(
    "li",
    { key: word, vars: { place } },
    h("p", props, h("b", {}, word), " ", h("span", {}, meaning)),
    readAloudButton(`${word}. ${meaning}.`, { label: gettext("Hear “%(word)s”", { word }) }),
  );
}

/** @param {StoryPlayer} player @param {string} card */
function moreButton(player, card) {
  const props = { key: "more", "aria-busy": player.isSending(askFor(card)) };
  return button(gettext("More"), () => player.send(askFor(card)), props);
}
