// A toy for the lobby: spell a snack from its cards, and the creature eats it. It has no clock, and nothing is kept.

import { h } from "../../dom.js";
import { gettext, ngettext } from "../../i18n.js";
import { creature } from "../avatars.js";
import { cardView, letterOf } from "../cards.js";
import { play } from "../sound.js";

// Model-written. Each course is longer than the last.
const COURSES = [
  "JAM PIE EGG BUN NUT FIG YAM",
  "CAKE TACO CORN PEAR PLUM SOUP RICE KIWI",
  "PIZZA APPLE MANGO TOAST GRAPE LEMON PASTA MELON BAGEL HONEY",
  "BANANA COOKIE CARROT WAFFLE CHEESE MUFFIN NOODLE PICKLE CHERRY",
  "POPCORN PANCAKE PRETZEL AVOCADO BURRITO COCONUT PUMPKIN OATMEAL",
].map((course) => course.split(" "));
const SNACKS_A_COURSE = 2;
const SHOWN_IN_FULL = 4;
const FULLEST = 10;
const CHEWING_MS = 1100;

/** @template T @param {T[]} items */
function shuffled(items) {
  const tickets = items.map((item) => ({ item, ticket: Math.random() }));
  return tickets.sort((one, other) => one.ticket - other.ticket).map(({ item }) => item);
}

export class Snack {
  #eaten = 0;
  #word = "";
  /** @type {{letter: string, used: boolean}[]} */
  #cards = [];
  #misses = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#serve();
  }

  get #spelled() {
    return this.#cards.filter((card) => card.used).length;
  }

  /** @param {string} avatar */
  view(avatar) {
    const chewing = this.#spelled === this.#word.length;
    // Later snacks are puzzles, until a miss shows the word.
    const shown = this.#eaten < SHOWN_IN_FULL || this.#misses > 0 || chewing;
    const word = this.#word.toLowerCase();
    const wish = shown ? gettext("I want “%(word)s”! Tap its letters.", { word }) : gettext("Can you guess my snack?");
    const yum = ngettext("Yum! %(count)s snack.", "Yum! %(count)s snacks.", this.#eaten);
    const pet = { is: { chewing }, vars: { fed: Math.min(this.#eaten, FULLEST) } };
    return h(
      "section.sheet.snack",
      {},
      h("h2", {}, gettext("Snack time")),
      h("div.pet", pet, creature(avatar)),
      h("p.wish", { "data-say": "" }, chewing ? yum : wish),
      h("div.slots", { key: this.#word, "aria-hidden": true }, this.#slots(shown)),
      h("div.letters", { "data-arrows": "", lang: "en" }, this.#cardViews()),
    );
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const card = key.length === 1 && this.#cards.find(({ letter, used }) => !used && letter === letterOf(key));
    if (card) this.#feed(card);
  }

  /** @param {boolean} shown */
  #slots(shown) {
    return [...this.#word].map((letter, place) => {
      const [filled, next] = [place < this.#spelled, place === this.#spelled];
      const props = { key: next && this.#misses, is: { filled, next, missed: next && this.#misses > 0 } };
      return h("span", props, (shown || filled || place === 0) && letter);
    });
  }

  /** The buttons last from one snack to the next, and so does the focus. */
  #cardViews() {
    return this.#cards.map((card) =>
      cardView(card.letter, { "aria-disabled": card.used, onclick: () => this.#feed(card) }),
    );
  }

  /** @param {{letter: string, used: boolean}} card */
  #feed(card) {
    if (card.used) return;
    card.used = card.letter === this.#word[this.#spelled];
    if (card.used) play("letter", this.#spelled);
    else this.#misses++;
    if (this.#spelled === this.#word.length) this.#swallow();
    this.#redraw();
  }

  #swallow() {
    this.#eaten++;
    play("right");
    setTimeout(() => {
      this.#serve();
      this.#redraw();
    }, CHEWING_MS);
  }

  #serve() {
    const course = COURSES[Math.min(Math.floor(this.#eaten / SNACKS_A_COURSE), COURSES.length - 1)];
    [this.#word] = shuffled(course.filter((word) => word !== this.#word));
    const letters = shuffled([...this.#word]);
    if (letters.join("") === this.#word) letters.reverse();
    this.#cards = letters.map((letter) => ({ letter, used: false }));
    this.#misses = 0;
  }
}
