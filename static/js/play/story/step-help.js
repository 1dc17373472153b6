/** @import { StepHelp } from "../types.js" */
/** @import { StoryPlayer, WriterView } from "./types.js" */
import { BACK, FIRECRACKER, STAR, isLetter } from "../cards.js";
import { text } from "./sentences.js";

const FACE_DOWN = BACK.repeat(3);

/** What to do in this very step. @param {StoryPlayer} player @returns {StepHelp} */
export function stepHelp(player) {
  const { phase, vote, play } = player.table;
  const own = player.you.play;
  const { steps } = text;
  if (phase === "results") return steps.results;
  if (vote) return steps.vote;
  if (!own) return { ...steps.watch, cards: FACE_DOWN };
  if (own.type === "writing") return phase === "writing" ? writingHelp(player, own) : steps.read;
  if (!player.you.awaited) return { ...steps.answered, cards: BACK };
  if (own.choices) return { ...steps.choose, cards: FACE_DOWN };
  return { ...(player.is(play.teller) ? steps.tell : steps.recall), cards: FACE_DOWN };
}

/** @param {StoryPlayer} player @param {WriterView} own @returns {StepHelp} */
function writingHelp(player, { returned, card, hand, opens_at }) {
  const { opening, turn } = player.table.play;
  const { steps } = text;
  const letters = [...hand].filter(isLetter).slice(0, 3).join("");
  if (returned) return returned.reason === "unknown" ? steps.spelling : steps.another;
  if (card) return { ...steps.write(card), cards: card };
  if (!player.reached(opens_at ?? Infinity)) return { ...steps.wait, cards: letters };
  if (opening) return { ...steps.write(opening), cards: opening };
  if (!letters) return { ...steps.noLetters, cards: STAR + FIRECRACKER };
  return { ...(player.is(turn) ? steps.turn : steps.pick), cards: letters };
}
