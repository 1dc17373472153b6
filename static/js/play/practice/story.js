// What the guide says at each step of a hand of Story.

/** @import { Player } from "../player.js" */
/** @import { Advice } from "./guide.js" */
import { gettext } from "../../i18n.js";

/** @param {Player<any, any>} player @returns {Advice} */
export function advise(player) {
  switch (player.table.phase) {
    case "reading":
      return [3, inReading(player)];
    case "recall":
      return [4, inRecall(player)];
    case "results":
      return [5, gettext("You did it! In the real game, the most cards wins. Play another hand if you like.")];
    default:
      return inWriting(player);
  }
}

/** @param {Player<any, any>} player @returns {Advice} */
function inWriting(player) {
  const { opening, story, turn, writer } = player.table.play;
  const own = player.you.play;
  const step = opening ? 1 : 2;
  if (own?.returned) return [step, gettext("Mistakes are OK! Fix the word, or try a new one.")];
  if (opening === "T") {
    return [1, gettext("We make a story, one word each. Type a word that starts with T, like “The”.")];
  }
  if (opening) return [1, gettext("The first word starts with %(letter)s. Anyone can play it.", { letter: opening })];
  if (!player.is(writer ?? turn)) {
    const name = player.nameOf(writer ?? turn);
    return [2, gettext("Now %(name)s, the computer, plays a card. Look at your cards while you wait.", { name })];
  }
  if (own.card) return [2, gettext("Type one word that starts with %(letter)s. Silly is fine!", { letter: own.card })];
  if (own.hand.includes("!")) return [2, gettext("You have a firecracker! Play it, and everyone passes their cards.")];
  if (own.hand.includes("*") && own.can_star) {
    return [2, gettext("Your star is a period. Play it to end the sentence.")];
  }
  if (story.length <= 2) {
    return [2, gettext("Your turn! What word could come next? Tap the card with its first letter.")];
  }
  return [2, gettext("Add another word. No card fits? You can draw a new one.")];
}

/** @param {Player<any, any>} player */
function inReading(player) {
  const { teller } = player.table.play;
  if (player.is(teller)) return gettext("You ran out of cards, so you are the teller. Read the story. It will hide!");
  const name = player.nameOf(teller);
  return gettext("%(name)s ran out of cards, and is the teller. Read the story. It will hide!", { name });
}

/** @param {Player<any, any>} player */
function inRecall(player) {
  const { turned, length } = player.table.play;
  if (!player.you.awaited) return gettext("The card turns over when everyone has answered.");
  if (player.you.play?.choices) return gettext("Now tell the story back. Tap the word that goes here.");
  if (turned === 0) return gettext("Now tell the story back. Type the first word.");
  if (turned === 1) return gettext("Words you remember can win cards. What came next?");
  if (turned === length - 1) return gettext("Last card! Was it a word, or a star? For a star, tap Period.");
  return gettext("Keep going. If you forget, tap Pass. You lose nothing.");
}
