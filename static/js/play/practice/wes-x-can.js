// What the guide says at each step of a round of WES X CAN.

/** @import { Player } from "../player.js" */
/** @import { Advice } from "./guide.js" */
import { gettext } from "../../i18n.js";

/** @param {Player<any, any>} player @returns {Advice} */
export function advise(player) {
  const { awaited, play: own } = player.you;
  switch (player.table.phase) {
    case "waiting":
    case "levels":
      return [1, gettext("We think of famous names that use the letter cards. New to this? Pick level 1.")];
    case "thinking":
      return inThinking(player);
    case "results":
      return [5, gettext("You did it! In the real game, the most points wins. Play another round if you like.")];
    case "verdict":
      return [4, gettext("That bid didn’t work out. Now the next highest bid gets its turn.")];
    case "finishing":
      if (awaited) return [4, gettext("Your bid is the highest! Press “Show it” to win the cards.")];
      return [4, gettext("The highest bidder must show a name that has enough letters.")];
    case "explaining":
    case "vote":
      return [4, gettext("That name is not on our list. In the real game, your table votes on it.")];
    default:
      if (!awaited) return [4, gettext("Now the others can bid higher, or pass. The highest bid shows its name.")];
      if (own.tapped > player.table.play.standing_bid) {
        const total = own.tapped;
        return [4, gettext("A bid says how many cards you can win. You counted %(total)s, so bid that!", { total })];
      }
      return [4, gettext("Bid only what you counted. If that is too low, pass.")];
  }
}

/** @param {Player<any, any>} player @returns {Advice} */
function inThinking({ table, you: { play: own } }) {
  if (own.stance !== "thinking") return [3, gettext("Good! The computers are still thinking. Then it’s time to bid.")];
  if (own.name && !own.returned) {
    if (own.taps.length) return [3, gettext("Any more cards in that name? If not, tap Ready.")];
    return [3, gettext("Look at each card. If its letter is in the name you typed, tap it.")];
  }
  if (table.deal > 1) return [2, gettext("Think of a famous name with lots of these letters, and type it.")];
  return [2, gettext("Type a famous name with lots of these letters. Stuck? Try “Santa Claus”.")];
}
