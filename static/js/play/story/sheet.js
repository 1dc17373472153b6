// The story itself: growing word by word, face down in recall, and turned up again card by card.

/** @import { Played, StoryPlayer } from "./types.js" */
/** @import { Writer } from "./writer.js" */
import { BACK, FIRECRACKER, STAR, cardView } from "../cards.js";
import { h } from "../../dom.js";
import "../fit-text.js";
import { flagBox, offerFlag } from "../flag.js";
import { colorOf, face, moveButton } from "../parts.js";
import { readAloudButton } from "../speech.js";
import { ideaMark, ideasView, promptView } from "./ideas.js";
import { text } from "./sentences.js";
import { answerTo, describe, prose } from "./telling.js";

const TILTS = [-9, 5, -3, 10];

/** @param {StoryPlayer} player @param {Writer} writer */
export function sheetView(player, writer) {
  const { phase, play } = player.table;
  const recalled = phase === "recall" || phase === "results";
  const flagged = play.story.find(({ seq }) => seq === player.flagging);
  const { coming } = writer;
  const opening = !coming && play.opening;
  const tiles = h(
    "div.story",
    { key: recalled, role: "group", "aria-label": text.sheet.label, "data-arrows": "", is: { recalled } },
    play.story.map((played, place) => playedView(player, played, place, recalled)),
    phase === "recall" && faceDown(player),
    coming ? comingView(player, coming) : phase === "writing" && play.writer !== null && pencil(player, play.writer),
    objectButton(player),
  );
  return [
    h(
      "div.sheet.page",
      { is: { stacked: !recalled && !opening } },
      !recalled && promptView(player),
      opening ? openingView(player, opening, writer) : h("fit-text", {}, tiles),
      !recalled && !opening && stackView(player),
      readAloudButton(prose(player), { label: text.sheet.readAloud }),
      ideasView(player, writer),
    ),
    flagged?.word && flagBox(player, flagged.seq, describe(player, flagged)),
  ];
}

/** The story's cards lie on a stack beside it, until recall spreads them out. @param {StoryPlayer} player */
function stackView({ table }) {
  const cards = table.play.story.map(({ seq, card }, place) =>
    cardView(card, { key: seq, vars: { tilt: TILTS[place % TILTS.length] } }),
  );
  return h("div.stack", { "aria-hidden": true }, cards.slice(-TILTS.length));
}

/** Its writer sees a word land before the server has answered. @param {StoryPlayer} player @param {string} word */
function comingView(player, word) {
  const { story } = player.table.play;
  const props = { "data-color": colorOf(player.you.seat), "aria-hidden": true, is: { capital: opens(story) } };
  return h("span.coming", props, h("span.ink", {}, word));
}

/** Whether a word after these cards starts a sentence. @param {Played[]} earlier */
function opens(earlier) {
  return !earlier.findLast(({ word, card }) => word || card === STAR)?.word;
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
  const props = {
    key: seq,
    "data-seq": seq,
    "data-color": colorOf(seat),
    "data-about": player.nameOf(seat),
    "data-say": latest && !recalled && label,
    "aria-label": label,
    // One stop for Tab, and arrow keys from there.
    tabindex: latest ? 0 : -1,
    is: {
      sign: !word,
      capital: opens(story.slice(0, place)),
      questioned: seq === player.table.vote?.about,
      mine: player.is(seat) && word,
    },
    onclick: () => word && offerFlag(player, seq),
  };
  return h(
    "button.word",
    props,
    h("span.ink", { lang: "en" }, word || (card === STAR ? "." : card !== FIRECRACKER && "…")),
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
    { key: seat, "data-color": colorOf(seat), "aria-hidden": true, is: { own: player.is(seat) } },
    face(player, seat),
    h("i"),
    h("i"),
    h("i"),
  );
}

/** A word stays open to objection after a star, and then the button names it. @param {StoryPlayer} player */
function objectButton(player) {
  const own = player.you.play;
  const about = own?.type === "writing" ? own.can_object : null;
  if (about === null) return null;
  const [before, last] = player.table.play.story.slice(-2);
  const label = last?.card === STAR ? text.sheet.objectTo(before.word ?? "") : text.sheet.object;
  return moveButton(player, label, { type: "object", about }, { is: { object: true } });
}
