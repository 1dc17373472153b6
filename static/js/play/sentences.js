// What the play page says in every game. Each game's folder has a sentences.js too.

import { gettext, listed, ngettext } from "../i18n.js";

/** @param {string | ((name: string) => string)} title @param {string} detail */
const notice = (title, detail) => ({ title: typeof title === "string" ? () => title : title, detail });

export const text = {
  you: gettext("You"),
  someone: gettext("A player"),
  players: gettext("Players"),
  hurry: gettext("Five seconds left."),
  notYou: gettext("Not you?"),
  startOver: gettext("Back to the start"),
  pass: gettext("Pass"),
  waitingForOthers: gettext("Waiting for the others…"),
  offline: gettext("No connection. Trying again… Your cards are safe."),
  table: (/** @type {number} */ number) => gettext("Table %(number)s", { number }),
  moved: gettext("Your teacher moved you to this table. Have fun!"),
  joined: (/** @type {number} */ number) =>
    number === 1 ? gettext("You’re the first one here!") : gettext("%(number)s players are here", { number }),
  cards: { star: gettext("Star"), firecracker: gettext("Firecracker"), back: gettext("Face-down card") },
  seat: {
    computer: gettext("Computer"),
    away: gettext("Away"),
    closed: gettext("Moved"),
    waiting: gettext("Joining"),
    score: (/** @type {string} */ score, /** @type {boolean} */ leads) =>
      (leads ? gettext("In the lead: %(score)s", { score }) : score),
  },
  standings: {
    connecting: notice(gettext("Getting the cards…"), gettext("This takes just a moment.")),
    lobby: notice((name) => gettext("You’re in, %(name)s!", { name }), gettext("The game starts soon.")),
    seated: notice((name) => gettext("You’re in, %(name)s!", { name }), gettext("Finding a table for you…")),
    asking: notice(
      (name) => gettext("Is that you, %(name)s?", { name }),
      gettext("Raise your hand, and your teacher can let you in."),
    ),
    late: notice((name) => gettext("Hi, %(name)s! Just a moment", { name }), gettext("The door is closed. Your teacher knows you’re here.")),
    removed: notice(
      (name) => gettext("Time for something else, %(name)s", { name }),
      gettext("Please go and see your teacher, who can bring you back in."),
    ),
    denied: notice(gettext("Let’s try that again"), gettext("Your teacher didn’t OK that name. Go back and tap your own name.")),
    replaced: notice(gettext("You moved to another computer"), gettext("Your seat and your cards are over there now.")),
    signed_out: notice(gettext("You’re signed out"), gettext("Go back to the start to join.")),
    sat_out: notice((name) => gettext("Take a break, %(name)s", { name }), gettext("Your teacher will bring you back. You keep what you won.")),
    kept: notice(gettext("To be continued…"), gettext("Your game is saved for another day.")),
    ended: notice(gettext("That’s all for today"), gettext("Thanks for playing!")),
  },
  halts: {
    paused: { title: gettext("Paused"), detail: gettext("Eyes on your teacher. The clock has stopped.") },
    table_paused: { title: gettext("Your table is paused"), detail: gettext("Your teacher stopped the clock. Your cards are safe.") },
    too_few: { title: gettext("Waiting for more players"), detail: gettext("It takes two to play. Your teacher knows.") },
    outage: {
      title: gettext("The class lost its connection"),
      detail: gettext("The clock has stopped. We’ll go on when everyone is back."),
    },
  },
  vote: {
    yours: gettext("The table is voting."),
    holdOn: gettext("Hold on a moment."),
    secret: gettext("Nobody sees your vote."),
    waiting: gettext("Waiting for the votes…"),
  },
  flag: {
    offer: gettext("Not OK?"),
    private: gettext("Is it mean or not OK? Only your teacher will know you told."),
    tell: gettext("Tell the teacher"),
    cancel: gettext("Never mind"),
    sent: gettext("Thanks. Your teacher will take a look."),
  },
  help: {
    open: gettext("How to play"),
    title: (/** @type {string} */ game) => gettext("How to play %(game)s", { game }),
    credit: gettext("Toutilix is a card game by Christine Larquetout."),
  },
  finale: {
    reasons: {
      cards: gettext("The cards have run out!"),
      bell: gettext("Time is up!"),
      teacher: gettext("Your teacher ended the game."),
      stalled: gettext("Nobody won a card for a while, so the game is over."),
    },
    youWin: gettext("You win!"),
    nobody: gettext("Good game!"),
    winners: (/** @type {string[]} */ names) =>
      ngettext("%(names)s wins!", "%(names)s win!", names.length, { names: listed(names) }),
    yours: (/** @type {string} */ score) => gettext("You got %(score)s. Well played!", { score }),
    again: gettext("Play again"),
    keen: (/** @type {string[]} */ names) =>
      ngettext("%(names)s wants to play again.", "%(names)s want to play again.", names.length, { names: listed(names) }),
    thanks: gettext("Thanks for playing!"),
    done: gettext("All done"),
  },
};

/** One for each reason in games/rules/refusals.py. @type {Record<string, string>} */
export const refusals = {
  bad_frame: gettext("That didn’t work. Try again."),
  too_big: gettext("That’s too much. Try something shorter."),
  too_fast: gettext("Whoa, so fast! Try again."),
  not_seated: gettext("You’re not at this table now."),
  not_saved: gettext("That didn’t save. Try again."),
  too_late: gettext("The game just moved on."),
  not_now: gettext("You can’t do that right now."),
  not_your_turn: gettext("It’s not your turn yet."),
  not_playing: gettext("You’ll get cards next time. Watch for now!"),
  paused: gettext("The game is paused."),
  voting: gettext("Wait for the vote to end."),
  already_done: gettext("You already did that."),
  no_such_thing: gettext("That isn’t there anymore."),
  no_time_left: gettext("There’s no time for another game."),
  table_full: gettext("That table is full."),
  list_full: gettext("That list is full."),
  too_long: gettext("That’s too long. Try a shorter one."),
  one_word: gettext("Just one word, please."),
  letters_only: gettext("Use letters, please."),
  no_such_card: gettext("You don’t have that card."),
  floor_taken: gettext("Someone got there first. You keep your card and your word."),
  wait_a_moment: gettext("Wait just a moment, then try again."),
  opening_first: gettext("The story starts with the card in the middle."),
  wrong_letter: gettext("Start your word with the letter on your card."),
  not_a_word: gettext("That’s just one letter. Add some more!"),
  empty_sentence: gettext("A star ends a sentence. It needs a word first."),
  hand_full: gettext("Your hand is full. Play a card first."),
  pile_empty: gettext("There are no more cards to draw."),
  cannot_object: gettext("It’s too late to vote on that word."),
  name_needed: gettext("Type a famous name first, or pass."),
  bid_too_low: gettext("You need a higher bid to beat that. Or you can pass."),
  bid_too_high: gettext("That’s more than all the cards add up to."),
  initials_differ: gettext("That name doesn’t match your initials."),
};
