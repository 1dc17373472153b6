// The teacher's prompt and target words. They show only while the story is open, as either could give recall away.

/** @import { StoryPlayer } from "./types.js" */
/** @import { Writer } from "./writer.js" */
import { letterOf } from "../cards.js";
import { h } from "../../dom.js";
import { ideasPanel } from "./ideas-panel.js";
import { text } from "./sentences.js";

const MOST_SHOWN = 5;

/** The target words for a card, with those that the story lacks first. @param {StoryPlayer} player @param {string} card */
function ideasFor(player, card) {
  const played = new Set(player.table.play.story.map(({ word }) => word?.toLowerCase()));
  const isPlayed = (/** @type {string} */ word) => Number(played.has(word.toLowerCase()));
  const words = player.teaching.target_words.filter((word) => letterOf(word) === card);
  // A long list starts at another word in each hand and for each child, so that every word has its turn.
  const start = words.length > MOST_SHOWN ? ((player.table.deal + player.you.seat) * MOST_SHOWN) % words.length : 0;
  const turned = [...words.slice(start), ...words.slice(0, start)];
  return turned.sort((one, other) => isPlayed(one) - isPlayed(other)).slice(0, MOST_SHOWN);
}

/** What marks a card that starts a target word. @param {StoryPlayer} player @param {string} card */
export function ideaMark(player, card) {
  const ideas = player.table.phase === "writing" ? ideasFor(player, card) : [];
  return ideas.length ? { "data-ideas": "", "aria-description": text.ideas.are(ideas) } : {};
}

/** @param {StoryPlayer} player */
export function promptView({ teaching: { prompt } }) {
  return prompt && h("p.story-prompt", { "data-say": text.ideas.prompt(prompt) }, prompt);
}

/** @param {StoryPlayer} player @param {Writer} writer */
export function ideasView(player, writer) {
  const views = [targetsView(player, writer), ideasPanel(player, writer)];
  return views.some(Boolean) && h("div.idea-shelf", {}, views);
}

/** They are to read and not to tap, since typing the word is the practice. @param {StoryPlayer} player @param {Writer} writer */
function targetsView(player, writer) {
  const card = player.table.phase === "writing" && writer.inMind;
  const ideas = card ? ideasFor(player, card) : [];
  const words = ideas.map((word) => [" ", h("b", { key: word }, word)]);
  return ideas.length > 0 && h("p.ideas", { key: card, "data-say": text.ideas.are(ideas) }, text.ideas.label, words);
}
