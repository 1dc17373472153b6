// The story itself: growing word by word, face down in recall, and turned up again card by card.

/** @import { Played, StoryPlayer } from "./types.js" */
/** @import { Writer } from "./writer.js" */
import { BACK, FIRECRACKER, STAR, cardName, cardView } from "../cards.js";
import { h } from "../../dom.js";
import "../fit-text.js";
import { flagBox, offerFlag } from "../flag.js";
import { colorOf, face, moveButton } from "../parts.js";
import { ideaMark, ideasView, promptView } from "./ideas.js";
import { text } from "./sentences.js";

/** @param {StoryPlayer} player @param {Writer} writer */
export function sheetView(player, writer) {
  const { phase, play } = player.table;
  const recalled = phase === "recall" || phase === "results";
  const flagged = play.story.find(({ seq }) => seq === player.flagging);
  const tiles = h(
    "div.story",
    { key: recalled, role: "group", "aria-label": text.sheet.label, "data-arrows": "", is: { recalled } },
    play.story.map((played, place) => playedView(player, played, place, recalled)),
    phase === "recall" && faceDown(player),
    phase === "writing" && play.writer !== null && pencil(player, play.writer),
    objectButton(player),
  );
  return [
    h(
      "div.sheet.page",
      {},
      !recalled && promptView(player),
      play.opening ? openingView(player, play.opening, writer) : h("fit-text", {}, tiles),
      ideasView(player, writer),
    ),
    flagged?.word && flagBox(player, flagged.seq, describe(player, flagged)),
  ];
}

/** What a card says in the story. @param {Played} played */
export function wordOf({ card, word, taken_back }) {
  if (taken_back) return text.sheet.takenBack;
  return word || (card === STAR ? text.sheet.period : cardName(card));
}

/** This child's own answer to a card that has been turned. @param {StoryPlayer} player @param {Played} played */
export function answerTo(player, { seq }) {
  const own = player.you.play;
  return own?.type === "recall" ? own.answers[seq] : undefined;
}

/** All that this child may know about a card in the story. @param {StoryPlayer} player @param {Played} played */
function describe(player, played) {
  const answer = answerTo(player, played);
  const facts = [
    text.sheet.by(wordOf(played), player.nameOf(played.seat)),
    played.winner !== undefined && text.sheet.wonBy(player.nameOf(played.winner)),
    answer?.result === "right" && text.sheet.remembered,
    answer?.result === "wrong" && text.sheet.youSaid(answer.typed),
  ];
  return facts.filter(Boolean).join(" ");
}

/** @param {StoryPlayer} player @param {string} card @param {Writer} writer */
function openingView(player, card, writer) {
  const props = { key: card, is: { turning: true }, "aria-pressed": writer.raised === card };
  return h(
    "div.opening",
    {},
    h("p", {}, text.sheet.opening),
    cardView(card, { ...props, ...ideaMark(player, card), onclick: () => writer.tap(card) }),
  );
}

/** @param {StoryPlayer} player @param {Played} played @param {number} place @param {boolean} recalled */
function playedView(player, played, place, recalled) {
  const { story } = player.table.play;
  const { seq, seat, card, word, winner } = played;
  const answer = answerTo(player, played);
  const label = describe(player, played);
  const latest = place === story.length - 1;
  const previous = story.slice(0, place).findLast((earlier) => earlier.word || earlier.card === STAR);
  const props = {
    key: seq,
    "data-seq": seq,
    "data-color": colorOf(seat),
    "data-about": player.nameOf(seat),
    "data-say": latest && !recalled && label,
    "aria-label": label,
    // One stop for Tab, and arrow keys from there.
    tabindex: latest ? 0 : -1,
    is: { sign: !word, capital: !previous?.word, questioned: seq === player.table.vote?.about },
    onclick: () => word && offerFlag(player, seq),
  };
  return h(
    "button.word",
    props,
    h("span.ink", {}, word || (card === STAR ? "." : card !== FIRECRACKER && "…")),
    (card === STAR || card === FIRECRACKER) &&
      h("span.emblem", { "data-picture": card === STAR ? "star" : "firecracker" }),
    recalled &&
      h("span.marks", {}, winner !== undefined && face(player, winner), answer?.result === "right" && h("span.check")),
  );
}

/** @param {StoryPlayer} player */
function faceDown(player) {
  const { length, turned } = player.table.play;
  return Array.from({ length: length - turned }, (_, ahead) =>
    cardView(BACK, {
      key: turned + ahead,
      "aria-hidden": true,
      vars: { place: turned + ahead },
      is: { asked: !ahead },
    }),
  );
}

/** @param {StoryPlayer} player @param {number} seat */
function pencil(player, seat) {
  return h(
    "span.pencil",
    { key: seat, "data-color": colorOf(seat), "aria-hidden": true },
    face(player, seat),
    h("i"),
    h("i"),
    h("i"),
  );
}

/** @param {StoryPlayer} player */
function objectButton(player) {
  const own = player.you.play;
  const about = own?.type === "writing" ? own.can_object : null;
  return about !== null && moveButton(player, text.sheet.object, { type: "object", about }, { is: { object: true } });
}
