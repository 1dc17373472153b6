import { gettext, ngettext, pgettext } from "../../i18n.js";

/** @typedef {(name: string) => string} About */
/** @typedef {(number: number) => string} Counted */
/** @typedef {(name: string, number: number) => string} Both */

export const text = {
  title: "WES X CAN",
  /** @type {Counted} */ deal: (number) => gettext("Round %(number)s", { number }),
  /** @type {Counted} */ score: (number) => ngettext("%(count)s point", "%(count)s points", number),
  /** @type {Counted} */ scoreUnit: (number) => ngettext("point", "points", number),
  waitForDeal: gettext("You’ll play in the next round."),
  nextDeal: gettext("Next round"),
  watch: gettext("Watch how it goes!"),
  seat: {
    timekeeper: gettext("Timekeeper"),
    ready: gettext("Ready"),
    thinking: gettext("Thinking…"),
    /** @type {Counted} */ bid: (amount) => pgettext("a bid made", "Bid %(amount)s", { amount }),
  },
  levels: {
    question: gettext("Pick your level"),
    detail: gettext("You keep it for the whole game."),
    waiting: gettext("The others are picking their levels…"),
    1: { title: gettext("Level 1"), detail: gettext("Use all 9 cards") },
    2: { title: gettext("Level 2"), detail: gettext("Use just 6 cards") },
  },
  board: {
    label: gettext("The cards"),
    extras: gettext("Extra cards for level 1"),
    notYours: gettext("Those extra cards are for level 1."),
    /** @type {Both} */ slot: (card, bonus) =>
      (bonus ? ngettext("%(card)s, with %(count)s bonus card", "%(card)s, with %(count)s bonus cards", bonus, { card }) : card),
    /** @type {Counted} */ drawPile: (number) => ngettext("%(count)s left", "%(count)s left", number),
    /** @type {Counted} */ bonusPile: (number) => gettext("%(number)s bonus", { number }),
    countdowns: [gettext("First countdown"), gettext("Second countdown"), gettext("Third countdown")],
    noClock: gettext("Take your time"),
    noBids: gettext("No bids yet"),
    /** @type {Both} */ bid: (name, amount) => gettext("%(name)s bids %(amount)s", { name, amount }),
    /** @type {Counted} */ yourBid: (amount) => gettext("You bid %(amount)s", { amount }),
  },
  naming: {
    box: gettext("A famous name"),
    question: gettext("Who uses the most of these letters?"),
    detail: gettext("Type a famous person or character. The others can’t see it yet."),
    tapThem: gettext("Now tap the cards in that name!"),
    check: gettext("Check it"),
    ready: gettext("Ready!"),
    /** @type {Counted} */ readyWith: (total) => gettext("Ready with %(total)s", { total }),
    isReady: gettext("You’re ready! Your name is locked in."),
    passed: gettext("You passed."),
    waiting: gettext("The others are still thinking."),
    change: gettext("Change my mind"),
    /** @type {About} */ listed: (name) => gettext("We know this one: %(name)s", { name }),
    /** @type {About} */ countsAs: (name) => gettext("It counts as “%(name)s”.", { name }),
    unlisted: gettext("That name isn’t on our list. If your bid is the highest, the table votes."),
    tapped: (/** @type {number} */ letters, /** @type {number} */ bonus) =>
      ngettext("%(count)s letter", "%(count)s letters", letters) +
      (bonus ? ` + ${ngettext("%(count)s bonus card", "%(count)s bonus cards", bonus)}` : ""),
    keepWorking: gettext("You’re the timekeeper, so you can still work on your name."),
    /** @type {Counted} */ finish: (amount) =>
      gettext("Your bid is the highest! Show a name worth %(amount)s.", { amount }),
    finishHow: gettext("This is your last chance to change it."),
    show: gettext("Show it"),
    giveUp: gettext("Stop here"),
  },
  returned: {
    unsuitable: gettext("That name isn’t for our game. Try another one."),
    classmate: gettext("Let’s leave classmates out. Try someone famous."),
    first_name: gettext("That’s a first name. Add the last name too."),
    repeat: gettext("That one has already won in this game. Try someone new."),
  },
  bidding: {
    first: gettext("You bid first, timekeeper!"),
    bluff: gettext("You may bluff, and find a better name while the others bid."),
    open: gettext("How much is your name worth?"),
    /** @type {Counted} */ beat: (amount) => gettext("Can you beat %(amount)s?", { amount }),
    lastCall: gettext("Last call! Want to bid now?"),
    /** @type {Both} */ yours: (name, tapped) =>
      tapped ? gettext("You tapped %(tapped)s for %(name)s.", { tapped, name }) : gettext("Count the cards in %(name)s.", { name }),
    careful: gettext("Bid too much and you lose cards."),
    /** @type {Counted} */ bid: (amount) => gettext("Bid %(amount)s", { amount }),
    less: gettext("Bid less"),
    more: gettext("Bid more"),
    /** @type {About} */ waitForFirst: (name) => gettext("%(name)s bids first…", { name }),
    getReady: gettext("Get ready."),
    waiting: gettext("Waiting for the bids…"),
  },
  call: {
    /** @type {Counted} */ worth: (worth) => gettext("Worth %(worth)s", { worth }),
    takenBack: gettext("The teacher took this name back."),
    /** @type {About} */ finishing: (name) => gettext("%(name)s is finishing a name…", { name }),
    bluffing: gettext("Was it a bluff?"),
    /** @type {About} */ explaining: (name) => gettext("%(name)s is telling us who that is…", { name }),
    thenVote: gettext("Then the table votes."),
    /** @type {About} */ explain: (name) => gettext("What is %(name)s famous for?", { name }),
    spellOut: gettext("Type the whole name, then pick one."),
    wholeName: gettext("The whole name"),
    /** @type {About} */ vote: (name) => gettext("Is %(name)s famous?", { name }),
    /** @type {About} */ famousFor: (field) =>
      gettext("Famous for: %(field)s. Famous characters count too.", { field }),
    yes: gettext("Yes, famous"),
    no: gettext("No"),
  },
  fields: {
    sports: gettext("Sports"),
    music: gettext("Music"),
    film: gettext("Movies and TV"),
    books: gettext("Books"),
    cartoons: gettext("Cartoons"),
    games: gettext("Games"),
    internet: gettext("Internet"),
    history: gettext("History"),
    leaders: gettext("Leaders"),
    science: gettext("Science"),
    art: gettext("Art"),
    myth: gettext("Myths"),
  },
  verdict: {
    no_name: gettext("There was no name for that bid."),
    too_few: (/** @type {number} */ worth, /** @type {number} */ amount) =>
      gettext("That name is worth %(worth)s, not %(amount)s.", { worth, amount }),
    voted_down: gettext("That name doesn’t count this time."),
    repeat: gettext("That one has already won in this game."),
    /** @type {Both} */ loses: (name, cards) =>
      ngettext("%(name)s gives back %(count)s card.", "%(name)s gives back %(count)s cards.", cards, { name }),
    /** @type {Counted} */ youLose: (cards) =>
      ngettext("You give back %(count)s card.", "You give back %(count)s cards.", cards),
    noLoss: gettext("No cards are lost."),
  },
  results: {
    /** @type {Both} */ wins: (name, cards) =>
      ngettext("%(name)s wins %(count)s card!", "%(name)s wins %(count)s cards!", cards, { name }),
    /** @type {Counted} */ youWin: (cards) => ngettext("You win %(count)s card!", "You win %(count)s cards!", cards),
    nobody: gettext("Nobody won, so the cards are worth more now!"),
    /** @type {Counted} */ worth: (worth) => gettext(" was worth %(worth)s.", { worth }),
    countedRight: gettext(" You counted just right!"),
    /** @type {Counted} */ counted: (tapped) => gettext(" You tapped %(tapped)s.", { tapped }),
    noName: gettext("Try a name next round. Every name helps!"),
  },
  help: [
    {
      cards: "PKCH",
      title: gettext("Think of someone famous"),
      text: gettext("Real or made up! Find a name with lots of the letters, like Pikachu."),
    },
    {
      cards: "BT",
      title: gettext("Tap the cards it uses"),
      text: gettext("Each card needs its own letter in the name. Other letters don’t matter."),
    },
    { cards: "AE*", title: gettext("Bonus cards add up"), text: gettext("Each little card under a letter adds 1 more to your bid.") },
    { cards: "?", title: gettext("Bid or pass"), text: gettext("The timekeeper bids first, and may bluff. Then you can bid higher.") },
    {
      cards: "WIN",
      title: gettext("The top bid shows its name"),
      text: gettext("If it’s worth the bid, it wins those cards. If not, you give cards back."),
    },
    {
      cards: "A*!",
      title: gettext("Most points wins"),
      text: gettext("A letter is 1 point. A star is 2. Watch out: a firecracker takes 2 away!"),
    },
  ],
};
