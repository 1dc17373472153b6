// Where a child waits for the game: a creature to pick and feed, and the class arriving.

/** @import { Child } from "../../dom.js" */
/** @import { GameText, RoomFrame } from "../types.js" */
import { h } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { AVATARS, creature } from "../avatars.js";
import { myWordsLink } from "../my-words-link.js";
import { toolsView } from "../notices.js";
import { colorOf } from "../parts.js";
import { save } from "../preferences.js";
import { text } from "../sentences.js";
import { play } from "../sound.js";
import { Snack } from "./snack.js";

export class Lobby {
  /** Shown at once, before the server has it. @type {string | null} */
  #picked = null;
  #unsaved = false;
  #redraw;
  #snack;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#snack = new Snack(redraw);
  }

  /** @param {RoomFrame} room @param {GameText} game @param {Child} offer something to do, such as a practice game */
  view(room, game, offer) {
    const { title, detail } = text.standings[room.started ? "seated" : "lobby"];
    const avatar = this.#picked ?? room.avatar;
    const welcome = [h("h1", { "data-say": "" }, title(room.name)), h("p", { "data-say": "" }, detail)];
    return h(
      "main.lobby",
      { "data-standing": "lobby" },
      h("header", {}, h("div.welcome", {}, welcome), h("b.title", { lang: "en" }, game.title), toolsView(room.name)),
      h("div.pastimes", {}, this.#picker(avatar), this.#snack.view(avatar)),
      h("div.answers", {}, offer, myWordsLink()),
      !room.started && crowdView(room),
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#snack.key(event);
  }

  /** @param {string} mine */
  #picker(mine) {
    const choices = Object.entries(AVATARS).map(([avatar, name], index) => {
      const radio = { type: "radio", name: "avatar", checked: avatar === mine, onchange: () => this.#pick(avatar) };
      return h("label", { "data-color": colorOf(index) }, h("input", radio), creature(avatar), name);
    });
    return h(
      "section.sheet.avatars",
      {},
      h("h2", { id: "pick-avatar" }, gettext("Pick your creature")),
      h("div.choices", { key: this.#unsaved, role: "radiogroup", "aria-labelledby": "pick-avatar" }, choices),
      this.#unsaved && h("p.problem", { "data-say": "" }, gettext("That didn’t save. Try again.")),
    );
  }

  /** @param {string} avatar */
  async #pick(avatar) {
    this.#picked = avatar;
    play("tap", Object.keys(AVATARS).indexOf(avatar));
    this.#redraw();
    const saved = await save({ avatar });
    if (this.#picked !== avatar) return;
    this.#unsaved = !saved;
    if (!saved) this.#picked = null;
    this.#redraw();
  }
}

/** The count is not announced: thirty arrivals would be thirty interruptions. @param {RoomFrame} room */
function crowdView({ crowd, joined }) {
  const creatures = crowd.map((avatar) => h("span", {}, creature(avatar)));
  return h(
    "div.crowd",
    {},
    h("p.joined", { key: joined }, text.joined(joined)),
    h("div.parade", { "aria-hidden": true }, creatures),
  );
}
