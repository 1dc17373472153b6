// The play page. It draws the newest snapshot and passes on what the child does; the server holds every rule.

/** @import { Game, RoomFrame, Screen, TableFrame } from "./types.js" */
import { Connection } from "../connection.js";
import { Announcer } from "./announcer.js";
import { Deadline } from "./deadline.js";
import { draw } from "../dom.js";
import { GAMES } from "./games.js";
import { helpDialog } from "./help.js";
import { Keyboard } from "./keyboard.js";
import { offlineBanner, standingNotice } from "./notices.js";
import { Player } from "./player.js";
import { text as sentences } from "./sentences.js";
import { followTeacher } from "./sound.js";
import { tableView } from "./table.js";

const TICK_MS = 250;

class Visit {
  /** @type {RoomFrame | null} */
  #room = null;
  /** @type {{player: Player<any, any>, screen: Screen} | null} */
  #seated = null;
  #state = "online";
  #announcer = new Announcer();
  #keyboard = new Keyboard((event) => this.#shown()?.screen.key(event));
  #root;
  #game;
  #connection;
  #deadline;

  /** @param {HTMLElement} root @param {Game} game @param {string} socket */
  constructor(root, game, socket) {
    this.#root = root;
    this.#game = game;
    this.#connection = new Connection(socket, {
      frame: (frame) => (frame.type === "room" ? this.#seeRoom(frame) : this.#seeTable(frame)),
      state: (state) => (this.#state = state),
    });
    this.#deadline = new Deadline(this.#connection);
    setInterval(() => this.#draw(), TICK_MS);
  }

  /** @param {RoomFrame} room */
  #seeRoom(room) {
    this.#room = room;
    followTeacher(room.sound);
    this.#draw();
  }

  /** @param {TableFrame} frame */
  #seeTable(frame) {
    const before = this.#seated?.player.frame.id === frame.id ? this.#seated.player.frame : null;
    const moved = this.#seated && !before;
    if (!this.#seated || !before) {
      const player = new Player(this.#connection, frame, () => this.#draw());
      this.#seated = { player, screen: new this.#game.Screen(player) };
    }
    const { player, screen } = this.#seated;
    player.see(frame);
    if (moved) player.tell(sentences.moved);
    this.#deadline.watch(frame.you.clock?.end, () => screen.lastMoment());
    this.#draw();
    if (before && this.#shown()) screen.changed(before);
  }

  /** The child's table, while it is the thing to look at. */
  #shown() {
    const room = this.#room;
    const seated = this.#seated;
    if (!room || !seated || room.place?.table !== seated.player.frame.id || this.#state === "not_allowed") return null;
    seated.player.names = room.place.names;
    seated.player.avatars = room.place.avatars;
    seated.player.computers = room.place.computers;
    if (room.teaching) seated.player.teaching = room.teaching;
    return room.standing === "seated" || (room.standing === "ended" && seated.player.table.finale) ? seated : null;
  }

  #draw() {
    const shown = this.#shown();
    const { text } = this.#game;
    const focused = document.activeElement;
    draw(this.#root, [
      shown && this.#room
        ? tableView(shown.player, shown.screen, text, this.#room)
        : standingNotice(this.#room, text, this.#state === "not_allowed"),
      this.#state === "offline" && offlineBanner(),
      helpDialog(text),
    ]);
    this.#keyboard.guide(shown?.player.table.step, focused);
    this.#announcer.listen(this.#root);
  }
}

customElements.define(
  "play-room",
  class extends HTMLElement {
    async connectedCallback() {
      const { game = "", socket = "" } = this.dataset;
      new Visit(this, await GAMES[game](), socket);
    }
  },
);
