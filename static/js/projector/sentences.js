// All that the projector says.

const all = new Intl.ListFormat("en");

export const text = {
  links: {
    online: "",
    offline: "No connection. Trying again…",
    not_allowed: "The teacher has signed out. Sign in again to go on.",
  },
  fullScreen: "Full screen",
  table: (/** @type {number} */ number) => `Table ${number}`,
  here: (/** @type {number} */ number) =>
    ["Who will be first?", "1 player is here"][number] ?? `${number} players are here`,
  timeLeft: "Time left",
  paused: "Paused. Eyes up here!",
  finishing: "Last one!",
  timeUp: "Time’s up!",
  findingSeats: "Finding a seat",
  /** @type {Record<string, [string, string]>} one, and several */
  totals: {
    words: ["word", "words"],
    sentences: ["sentence", "sentences"],
    stories: ["story", "stories"],
    names: ["name", "names"],
    letters: ["letter used", "letters used"],
    rounds: ["round", "rounds"],
  },
  together: "Look what we made together!",
  cheer: "WOW*",
  everyTable: "A cheer for every table",
  bestNames: "Our hall of fame",
  from: (/** @type {string} */ name) => `from ${name}`,
  story: (/** @type {number} */ number, /** @type {number} */ of) => `Story ${number} of ${of}`,
  by: (/** @type {string[]} */ names) => `by ${all.format(names)}`,
  moment: "One moment…",
  end: "Thanks for playing!",
  kept: "To be continued…",
  bye: "BYE*",
  previous: "Back",
  next: "Next",
  /** @type {Record<string, [string, string]>} the award, and what it is for */
  awards: {
    long_words: ["Word Wizards", "for big words"],
    long_sentences: ["Sentence Stretchers", "for a long sentence"],
    teamwork: ["Dream Team", "for sharing the play"],
    different_words: ["Word Collectors", "for choosing new words"],
    characters: ["Name Inventors", "for bringing in names"],
    long_stories: ["Tale Spinners", "for keeping a story going"],
    many_sentences: ["Sentence Builders", "for building sentences"],
    many_words: ["Busy Pens", "for word after word"],
    many_letters: ["Letter Wizards", "for packing in letters"],
    bids: ["Bold Bidders", "for daring to bid"],
    cards: ["Card Collectors", "for winning cards"],
    long_names: ["Name Stretchers", "for a long name"],
    counting: ["Sharp Eyes", "for careful counting"],
    different_names: ["Star Spotters", "for finding new names"],
    many_names: ["Quick Thinkers", "for name after name"],
    good_sports: ["Good Sports", "for playing together"],
  },
};
