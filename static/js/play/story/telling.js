// The story in words, for the page, a voice or a screen reader. In recall the snapshot holds only the turned cards.

/** @import { Played, StoryPlayer } from "./types.js" */
import { STAR, cardName } from "../cards.js";
import { text } from "./sentences.js";

/** What a card says in the story. @param {Played} played */
export function wordOf({ card, word, taken_back }) {
  if (taken_back) return text.sheet.takenBack;
  return word || (card === STAR ? text.sheet.period : cardName(card));
}

/** The story as it would be read out. @param {StoryPlayer} player */
export function prose({ table }) {
  const pieces = table.play.story.map(({ card, word }) => (word ? ` ${word}` : card === STAR ? "." : ""));
  return pieces.join("").trim();
}

/** This child's own answer to a card that has been turned. @param {StoryPlayer} player @param {Played} played */
export function answerTo(player, { seq }) {
  const own = player.you.play;
  return own?.type === "recall" ? own.answers[seq] : undefined;
}

/** The cards that recall asks about: firecrackers and words taken back are free. @param {StoryPlayer} player */
export function askedCards({ table }) {
  return table.play.story.filter(({ word, card }) => word || card === STAR);
}

/** All that this child may know about a card in the story. @param {StoryPlayer} player @param {Played} played */
export function describe(player, played) {
  const answer = answerTo(player, played);
  const facts = [
    text.sheet.by(wordOf(played), player.nameOf(played.seat)),
    played.winner !== undefined && text.sheet.wonBy(player.nameOf(played.winner)),
    answer?.result === "right" && text.sheet.remembered,
    answer?.result === "wrong" && text.sheet.youSaid(answer.typed),
  ];
  return facts.filter(Boolean).join(" ");
}
