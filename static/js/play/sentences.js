// What the play page says in every game. Each game's folder has a sentences.js too, and no other module holds any.

const all = new Intl.ListFormat("en");

/** @param {string | ((name: string) => string)} title @param {string} detail */
const notice = (title, detail) => ({ title: typeof title === "string" ? () => title : title, detail });

export const text = {
  you: "You",
  someone: "A player",
  players: "Players",
  notYou: "Not you?",
  startOver: "Back to the start",
  pass: "Pass",
  waitingForOthers: "Waiting for the others…",
  offline: "No connection. Trying again… Your cards are safe.",
  table: (/** @type {number} */ number) => `Table ${number}`,
  moved: "Your teacher moved you to this table. Have fun!",
  joined: (/** @type {number} */ number) =>
    number === 1 ? "You’re the first one here!" : `${number} players are here`,
  cards: { star: "Star", firecracker: "Firecracker", back: "Face-down card" },
  seat: {
    away: "Away",
    closed: "Moved",
    waiting: "Joining",
    score: (/** @type {string} */ score, /** @type {boolean} */ leads) => (leads ? `In the lead: ${score}` : score),
  },
  standings: {
    connecting: notice("Getting the cards…", "This takes just a moment."),
    lobby: notice((name) => `You’re in, ${name}!`, "The game starts soon."),
    seated: notice((name) => `You’re in, ${name}!`, "Finding a table for you…"),
    asking: notice(
      (name) => `Is that you, ${name}?`,
      "Raise your hand, and your teacher can let you in.",
    ),
    late: notice((name) => `Hi, ${name}! Just a moment`, "The door is closed. Your teacher knows you’re here."),
    removed: notice(
      (name) => `Time for something else, ${name}`,
      "Please go and see your teacher, who can bring you back in.",
    ),
    denied: notice("Let’s try that again", "Your teacher didn’t OK that name. Go back and tap your own name."),
    replaced: notice("You moved to another computer", "Your seat and your cards are over there now."),
    signed_out: notice("You’re signed out", "Go back to the start to join."),
    sat_out: notice((name) => `Take a break, ${name}`, "Your teacher will bring you back. You keep what you won."),
    kept: notice("To be continued…", "Your game is saved for another day."),
    ended: notice("That’s all for today", "Thanks for playing!"),
  },
  halts: {
    paused: { title: "Paused", detail: "Eyes on your teacher. The clock has stopped." },
    table_paused: { title: "Your table is paused", detail: "Your teacher stopped the clock. Your cards are safe." },
    too_few: { title: "Waiting for more players", detail: "It takes two to play. Your teacher knows." },
    outage: {
      title: "The class lost its connection",
      detail: "The clock has stopped. We’ll go on when everyone is back.",
    },
  },
  vote: {
    yours: "The table is voting.",
    holdOn: "Hold on a moment.",
    secret: "Nobody sees your vote.",
    waiting: "Waiting for the votes…",
  },
  flag: {
    offer: "Not OK?",
    private: "Is it mean or not OK? Only your teacher will know you told.",
    tell: "Tell the teacher",
    cancel: "Never mind",
    sent: "Thanks. Your teacher will take a look.",
  },
  help: {
    open: "How to play",
    title: (/** @type {string} */ game) => `How to play ${game}`,
    close: "Got it!",
    credit: "Toutilix is a card game by Christine Larquetout.",
  },
  finale: {
    reasons: {
      cards: "The cards have run out!",
      bell: "Time is up!",
      teacher: "Your teacher ended the game.",
      stalled: "Nobody won a card for a while, so the game is over.",
    },
    youWin: "You win!",
    nobody: "Good game!",
    winners: (/** @type {string[]} */ names) => `${all.format(names)} ${names.length === 1 ? "wins" : "win"}!`,
    yours: (/** @type {string} */ score) => `You got ${score}. Well played!`,
    again: "Play again",
    keen: (/** @type {string[]} */ names) =>
      `${all.format(names)} ${names.length === 1 ? "wants" : "want"} to play again.`,
    thanks: "Thanks for playing!",
    done: "All done",
  },
};

/** One for each reason in games/rules/refusals.py. @type {Record<string, string>} */
export const refusals = {
  bad_frame: "That didn’t work. Try again.",
  too_big: "That’s too much. Try something shorter.",
  too_fast: "Whoa, so fast! Try again.",
  not_seated: "You’re not at this table now.",
  not_saved: "That didn’t save. Try again.",
  too_late: "The game just moved on.",
  not_now: "You can’t do that right now.",
  not_your_turn: "It’s not your turn yet.",
  not_playing: "You’ll get cards next time. Watch for now!",
  paused: "The game is paused.",
  voting: "Wait for the vote to end.",
  already_done: "You already did that.",
  no_such_thing: "That isn’t there anymore.",
  no_time_left: "There’s no time for another game.",
  table_full: "That table is full.",
  list_full: "That list is full.",
  too_long: "That’s too long. Try a shorter one.",
  one_word: "Just one word, please.",
  letters_only: "Use letters, please.",
  no_such_card: "You don’t have that card.",
  floor_taken: "Someone got there first. You keep your card and your word.",
  wait_a_moment: "Wait just a moment, then try again.",
  opening_first: "The story starts with the card in the middle.",
  wrong_letter: "Start your word with the letter on your card.",
  not_a_word: "That’s just one letter. Add some more!",
  empty_sentence: "A star ends a sentence. It needs a word first.",
  hand_full: "Your hand is full. Play a card first.",
  pile_empty: "There are no more cards to draw.",
  cannot_object: "It’s too late to vote on that word.",
  name_needed: "Type a famous name first, or pass.",
  bid_too_low: "You need a higher bid to beat that. Or you can pass.",
  bid_too_high: "That’s more than all the cards add up to.",
  initials_differ: "That name doesn’t match your initials.",
};
