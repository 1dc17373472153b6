import { gettext, ngettext } from "../../i18n.js";

/** @typedef {(word: string) => string} About */
/** @typedef {(number: number) => string} Counted */

export const text = {
  title: "Story",
  /** @type {Counted} */ deal: (number) => gettext("Hand %(number)s", { number }),
  /** @type {Counted} */ score: (number) => ngettext("%(count)s card", "%(count)s cards", number),
  scoreUnit: () => gettext("won"),
  waitForDeal: gettext("You’ll get cards in the next hand."),
  nextDeal: gettext("Next hand"),
  watch: gettext("Watch the story for now!"),
  seat: {
    /** @type {Counted} */ holds: (number) => ngettext("%(count)s card", "%(count)s cards", number),
    writing: gettext("Writing…"),
    teller: gettext("Teller"),
  },
  sheet: {
    label: gettext("The story"),
    opening: gettext("Our story starts with…"),
    period: gettext("period"),
    takenBack: gettext("taken back"),
    by: (/** @type {string} */ word, /** @type {string} */ name) => gettext("“%(word)s” by %(name)s.", { word, name }),
    /** @type {About} */ wonBy: (name) => gettext("%(name)s won it.", { name }),
    remembered: gettext("You remembered it."),
    /** @type {About} */ youSaid: (word) => gettext("You said “%(word)s”.", { word }),
    object: gettext("Doesn’t fit?"),
    /** @type {About} */ objectTo: (word) => gettext("“%(word)s” doesn’t fit?", { word }),
    readAloud: gettext("Read the story aloud"),
  },
  narrator: {
    keys: gettext("Type 1 to hear the story, or 2 to hear your cards."),
    /** @type {About} */ opening: (letter) => gettext("Our story starts with %(letter)s.", { letter }),
    hand: (/** @type {string[]} */ cards) => gettext("Your cards: %(cards)s.", { cards: cards.join(", ") }),
    /** @type {About} */ story: (story) => gettext("The story so far: %(story)s", { story }),
    noStory: gettext("No words yet."),
    holds: (/** @type {string} */ name, /** @type {number} */ cards) =>
      ngettext("%(name)s holds %(count)s card.", "%(name)s holds %(count)s cards.", cards, { name }),
    /** @type {Counted} */ won: (cards) =>
      ngettext("You have won %(count)s card.", "You have won %(count)s cards.", cards),
  },
  ideas: {
    label: gettext("Ideas:"),
    are: (/** @type {string[]} */ words) => gettext("Ideas: %(words)s.", { words: words.join(", ") }),
    /** @type {About} */ prompt: (prompt) => gettext("Today’s story: %(prompt)s", { prompt }),
  },
  writing: {
    box: gettext("Your word"),
    hand: gettext("Your cards"),
    play: gettext("Play it"),
    putBack: gettext("Put back"),
    clear: gettext("Clear"),
    draw: gettext("Draw"),
    /** @type {Counted} */ left: (number) => ngettext("%(count)s left", "%(count)s left", number),
    free: gettext("Add the next word!"),
    freeHow: gettext("Tap a card, or just start typing."),
    first: gettext("Start the story!"),
    kept: gettext("Does your word still fit?"),
    keptHow: gettext("Then play it!"),
    /** @type {About} */ yours: (letter) => gettext("Your word starts with %(letter)s", { letter }),
    /** @type {About} */ busy: (name) => gettext("%(name)s is writing…", { name }),
    /** @type {About} */ turnOf: (name) => gettext("It’s %(name)s’s turn.", { name }),
    yourTurn: gettext("Your turn!"),
    turnHow: gettext("Play a card, draw or pass."),
    thinkAhead: gettext("Think of your next word."),
    wait: gettext("Give the others a turn."),
    /** @type {Counted} */ waitFor: (seconds) => gettext("You can play in %(seconds)s…", { seconds }),
    ending: gettext("Play soon, or the story ends."),
    /** @type {About} */ noCard: (letter) => gettext("You have no %(letter)s card. Try another word.", { letter }),
    pickCard: gettext("Tap a card, then type a word."),
    /** @type {About} */ typeWord: (letter) => gettext("Type a word that starts with %(letter)s.", { letter }),
    putBackFirst: gettext("Play your word or put your card back first."),
    timeUp: gettext("Time ran out. You keep your card and your word."),
    /** @type {About} */ bang: (name) =>
      gettext("Bang! %(name)s played a firecracker. All cards go left!", { name }),
    yourBang: gettext("Bang! All cards go left!"),
    bangSound: gettext("BANG!"),
    /** @type {About} */ handFrom: (name) => gettext("You got %(name)s’s cards.", { name }),
    noLetters: gettext("No letters left!"),
    playStar: gettext("Tap your star to end the sentence."),
    playFirecracker: gettext("Tap your firecracker, or draw a card."),
    starMustWait: gettext("A star comes after a word. Wait for one, or draw a card."),
    /** @type {About} */ getReady: (name) =>
      gettext("%(name)s is writing. Get your word ready, and play it next!", { name }),
    /** @type {About} */ notYourTurn: (name) => gettext("It’s %(name)s’s turn. Get your word ready!", { name }),
    beatenToIt: gettext("Someone got there first. Keep your word, and play it next!"),
    waitToPlay: gettext("Almost! Get your word ready, and play it in a moment."),
    waitToBang: gettext("The fuse is still burning! Try again in a moment."),
    noStar: gettext("You have no star. Add a word instead."),
    noFirecracker: gettext("You have no firecracker. Add a word instead."),
    pileEmpty: gettext("No more cards to draw. Play one of yours."),
  },
  returned: {
    didYouMean: gettext("Did you mean…"),
    /** @type {About} */ unknown: (word) => gettext("I don’t know “%(word)s”. Fix it, or keep it.", { word }),
    impossible: gettext("That doesn’t look like a word. Try again!"),
    unsuitable: gettext("That word isn’t for our story. Try another one."),
    classmate: gettext("Let’s leave classmates out of the story. Try another word."),
    /** @type {About} */ likelier: (word) =>
      gettext("Thinking of “%(word)s”? That one starts with %(letter)s.", { word, letter: word[0].toUpperCase() }),
    /** @type {About} */ keep: (word) => gettext("Keep mine: %(word)s", { word }),
    offers: (/** @type {string[]} */ words) => gettext("Suggestions: %(words)s.", { words: words.join(", ") }),
    /** @type {About} */ hear: (word) => gettext("Hear “%(word)s”", { word }),
    private: gettext("Your table can’t see this."),
  },
  vote: {
    /** @type {About} */ question: (word) => gettext("Does “%(word)s” fit the story?", { word }),
    yes: gettext("It fits"),
    no: gettext("It doesn’t fit"),
    stands: gettext("The word stays!"),
    falls: gettext("The table voted. That card goes back."),
  },
  reading: {
    headline: gettext("Read it and remember!"),
    /** @type {About} */ teller: (name) => gettext("%(name)s is the teller.", { name }),
    youTell: gettext("You are the teller!"),
  },
  recall: {
    box: gettext("The word you remember"),
    first: gettext("What was the first word?"),
    next: gettext("What came next?"),
    place: (/** @type {number} */ card, /** @type {number} */ cards) =>
      gettext("Card %(card)s of %(cards)s.", { card, cards }),
    youTell: gettext("Get it right and the card is yours."),
    /** @type {About} */ challenge: (name) => gettext("If %(name)s misses it, you can win it.", { name }),
    /** @type {About} */ cue: (letter) => gettext("It starts with %(letter)s.", { letter }),
    starCue: gettext("This card is a star."),
    answer: gettext("That’s it"),
    period: gettext("Period"),
    typeFirst: gettext("Type the word, or pass."),
    answered: gettext("Your answer is in!"),
    passed: gettext("You passed."),
    /** @type {About} */ wins: (name) => gettext("%(name)s wins it.", { name }),
    youWin: gettext("You win it!"),
    nobodyWins: gettext("Nobody wins it."),
    right: gettext("You remembered!"),
    /** @type {Counted} */ streak: (number) => gettext("You remembered %(number)s in a row!", { number }),
    tooLate: gettext("That card just turned. Try this one!"),
    /** @type {About} */ wrong: (word) => gettext("You said “%(word)s”.", { word }),
  },
  results: {
    /** @type {Counted} */ won: (number) =>
      (number ? ngettext("You won %(count)s card!", "You won %(count)s cards!", number) : gettext("What a story!")),
    empty: gettext("No story this time."),
    remembered: (/** @type {number} */ right, /** @type {number} */ asked) =>
      right
        ? gettext("You remembered %(right)s of %(asked)s.", { right, asked })
        : gettext("Next time, say the story in your head as it grows."),
  },
  steps: {
    pick: {
      title: gettext("Add a word to the story"),
      text: gettext("Read the story. What could come next? Tap a card, and type one word that starts with its letter."),
    },
    turn: {
      title: gettext("Your turn!"),
      text: gettext("Tap a card, and type one word that starts with its letter. No word? Tap Draw or Pass."),
    },
    write: (/** @type {string} */ letter) => ({
      title: gettext("Your word starts with %(letter)s", { letter }),
      text: gettext("Type one word, then tap Play it. Not sure how to spell it? Just try! No word? Tap Put back."),
    }),
    wait: {
      title: gettext("Get ready"),
      text: gettext("Someone else goes now. Look at your cards and think of a word. You can type it while you wait."),
    },
    noLetters: {
      title: gettext("No letters left!"),
      text: gettext("A star ends a sentence. A firecracker makes everyone pass their cards. Tap one, or tap Draw."),
    },
    spelling: {
      title: gettext("Check your word"),
      text: gettext("Do you see your word? Tap it. You can also fix it in the box. Is it a name? Tap Keep mine."),
    },
    another: {
      title: gettext("Try another word"),
      text: gettext("You still have your card. Type a new word, or tap Put back."),
    },
    vote: {
      title: gettext("Time to vote"),
      text: gettext("Read the story with the yellow word. Does it make sense? Silly is fine! Nobody sees your vote."),
    },
    read: {
      title: gettext("Read it and remember!"),
      text: gettext("The story is about to hide. Say it in your head, and picture it like a movie."),
    },
    tell: {
      title: gettext("You are the teller!"),
      text: gettext("Type the next word of the story to win its card. Spelling does not count. Forgot? Tap Pass."),
    },
    recall: {
      title: gettext("Remember the story"),
      text: gettext("Type the next word. If the teller misses it, you can win the card. Spelling does not count."),
    },
    choose: {
      title: gettext("Remember the story"),
      text: gettext("Which word came next in the story? Tap it. Forgot? Tap Pass."),
    },
    answered: {
      title: gettext("Wait for the card to turn"),
      text: gettext("It turns when everyone has answered. Think of the word that comes after it!"),
    },
    results: {
      title: gettext("The hand is over"),
      text: gettext("You keep the cards you won. Tap Next hand to make a new story."),
    },
    watch: {
      title: gettext("Watch the story for now!"),
      text: gettext("Each player adds one word at a time. You’ll get cards in the next hand."),
    },
  },
  help: [
    {
      cards: "CAT",
      title: gettext("Make a story together"),
      text: gettext("Tap a card. Type one word that starts with its letter and fits the story."),
    },
    {
      cards: "*",
      title: gettext("A star is a period"),
      text: gettext("Play it to end a sentence. Then a new one starts."),
    },
    { cards: "!", title: gettext("Firecracker!"), text: gettext("Bang! Everyone passes all their cards to the left.") },
    {
      cards: "??",
      title: gettext("Stuck? Draw a card"),
      text: gettext("But try to run out of cards. The first one out is the teller."),
    },
    {
      cards: "?D?",
      title: gettext("Remember the story"),
      text: gettext("The story hides. Everyone types it back, one word at a time."),
    },
    {
      cards: "WIN",
      title: gettext("Win the cards"),
      text: gettext("The teller wins each card they remember. If they miss, you can win it. Most cards wins!"),
    },
  ],
};
