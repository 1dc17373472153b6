// The lobby's offer of practice. The guide is loaded only for a child who takes it up.

/** @import { Connection } from "../../connection.js" */
/** @import { Player } from "../player.js" */
/** @import { RoomFrame } from "../types.js" */
import { h } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { button } from "../parts.js";

export const practiceText = {
  title: gettext("Practice"),
  over: gettext("Practice is over. This is the real game. Have fun!"),
};

export class Practice {
  /** @type {typeof import("./guide.js") | null} */
  #guide = null;
  #loading = false;
  #asking = false;
  #connection;
  #redraw;

  /** @param {Connection} connection @param {() => void} redraw */
  constructor(connection, redraw) {
    this.#connection = connection;
    this.#redraw = redraw;
  }

  /** @param {RoomFrame} room */
  offer({ game }) {
    const label = game === "story" ? gettext("Try a practice hand") : gettext("Try a practice round");
    return h(
      "div.practice-offer",
      {},
      button(label, () => this.#want(true), { is: { go: true, big: true }, "aria-busy": this.#asking }),
      h("small", {}, gettext("Play with the computer. No clock, and it doesn’t count.")),
    );
  }

  /** @param {Player<any, any>} player @param {RoomFrame} room */
  guide(player, { place, game }) {
    if (!place?.practice) return null;
    this.#load();
    const advice = this.#guide?.view(player, game, () => this.#want(false));
    return h("aside.guide", { "aria-label": practiceText.title }, advice);
  }

  /** @param {boolean} wanted */
  async #want(wanted) {
    if (this.#asking) return;
    this.#asking = true;
    this.#redraw();
    this.#load();
    await this.#connection.request({ type: "practice", wanted });
    this.#asking = false;
    this.#redraw();
  }

  async #load() {
    if (this.#loading) return;
    this.#loading = true;
    this.#guide = await import("./guide.js");
    this.#redraw();
  }
}
