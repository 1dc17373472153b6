import { gettext, ngettext } from "../i18n.js";

/** @param {string} title @param {string} deed a word or a name follows one that ends in a colon */
const honor = (title, deed) => ({ title, deed });

export const text = {
  story: gettext("You made this story together!"),
  another: (/** @type {number} */ number, /** @type {number} */ total) =>
    gettext("Next story (%(number)s of %(total)s)", { number, total }),
  names: gettext("Your table’s best names"),
  worth: (/** @type {number} */ worth) => gettext("Worth %(worth)s", { worth }),
  awards: gettext("Awards"),
  yourAward: gettext("Your award:"),
  onlyYou: gettext("Just for you"),
  /** One for each kind in games/rules/finale.py. @type {Record<string, {title: string, deed: string}>} */
  honors: {
    rare_word: honor(gettext("Letter tamer"), gettext("Played a tricky card:")),
    long_word: honor(gettext("Word wizard"), gettext("Played a big word:")),
    remembered: honor(gettext("Super memory"), gettext("Remembered:")),
    opening: honor(gettext("Story starter"), gettext("Began a story with:")),
    ending: honor(gettext("Grand finish"), gettext("Had the last word:")),
    firecracker: honor(gettext("Big bang"), gettext("Set off a firecracker")),
    star: honor(gettext("Shining star"), gettext("Finished a sentence")),
    word: honor(gettext("Story builder"), gettext("Added the word:")),
    rare_name: honor(gettext("Letter tamer"), gettext("Won a tricky card with:")),
    new_name: honor(gettext("Talent scout"), gettext("Told us about:")),
    exact_bid: honor(gettext("Bull’s-eye"), gettext("Bid just right for:")),
    name: honor(gettext("Name finder"), gettext("Won cards with:")),
    bid: honor(gettext("Brave bidder"), gettext("Jumped into the bidding")),
    timekeeper: honor(gettext("Clock captain"), gettext("Kept time for the table")),
    team: honor(gettext("Team player"), gettext("Was part of this game")),
  },
  /** @type {Record<import("./types.js").Feat["kind"], (count: number) => string>} */
  feats: {
    words: (count) => ngettext("You wrote %(count)s word.", "You wrote %(count)s words.", count),
    remembered: (count) => ngettext("You remembered %(count)s word.", "You remembered %(count)s words.", count),
    names: (count) => ngettext("You found %(count)s famous name.", "You found %(count)s famous names.", count),
    counted: (count) => ngettext("You counted just right once.", "You counted just right %(count)s times.", count),
    best_name: (worth) => gettext("Your best name was worth %(worth)s:", { worth }),
  },
};
