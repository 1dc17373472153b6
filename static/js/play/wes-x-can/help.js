// What to do in this very step. It never counts the cards for the child, or offers a name.

/** @import { StepHelp } from "../types.js" */
/** @import { Namer } from "./namer.js" */
/** @import { WesPlayer } from "./types.js" */
import { gettext } from "../../i18n.js";

/** @param {string} cards @param {string} title @param {string} text @returns {StepHelp} */
const step = (cards, title, text) => ({ cards, title, text });

/** By phase, for a child whom the table is waiting for. @type {Record<string, StepHelp>} */
const TO_DO = {
  levels: step(
    "???",
    gettext("Pick your level"),
    gettext("New to this game? Pick Level 1. You get more cards to use."),
  ),
  thinking: step(
    "BTM",
    gettext("Think of someone famous"),
    gettext("Look at the letters. Who has some of them in their name? Think of shows, books and sports. Type the name."),
  ),
  first_bid: step(
    "?",
    gettext("You bid first"),
    gettext("A bid says how many cards your name will win. No name yet? You can bid and keep thinking, or pass."),
  ),
  bidding: step(
    "???",
    gettext("Bid or pass"),
    gettext("Is your name worth more than the top bid? Then bid! If not, pass. Passing never loses cards."),
  ),
  last_call: step(
    "???",
    gettext("One more chance"),
    gettext("No bid has won yet. Bid what your name is worth, or pass."),
  ),
  finishing: step(
    "?",
    gettext("Show your name"),
    gettext("Your bid is the highest. Make sure your name is in the box. Then press “Show it”."),
  ),
  explaining: step(
    "*",
    gettext("Tell us who it is"),
    gettext("That name is not on our list, and that’s OK. Pick what they are famous for."),
  ),
  vote: step("*", gettext("Vote"), gettext("Do lots of people know this name? Then vote yes. Nobody sees your vote.")),
  results: step(
    "A*!",
    gettext("The round is over"),
    gettext("Cards that stay get a bonus card, so they are worth more. Press “Next round” to go on."),
  ),
};

const TAPPING = step(
  "BTM",
  gettext("Tap the cards it uses"),
  gettext("Is a card’s letter in the name you typed? Tap the card, or type its letter. Tap again to undo. Then press “Ready”."),
);
const STILL_NAMING = step(
  "?",
  gettext("Keep thinking"),
  gettext("You are the timekeeper. You can pick a new name while the others bid."),
);
const VERDICT = step(
  "?",
  gettext("That bid didn’t win"),
  gettext("That happens to everyone. Now the next bid gets its turn."),
);
const WAITING = step(
  "???",
  gettext("Watch the table"),
  gettext("You have nothing to do right now. The highest bid shows its name, and may win those cards."),
);

/** @param {WesPlayer} player @param {Namer} namer */
export function stepHelp({ table: { phase }, you }, namer) {
  if (phase === "verdict") return VERDICT;
  if (!you.awaited) return you.play?.can_edit ? STILL_NAMING : WAITING;
  return phase === "thinking" && namer.settled ? TAPPING : (TO_DO[phase] ?? null);
}
