// The play page. It draws the newest snapshot and passes on what the child does; the server holds every rule.

/** @import { Game, RoomFrame, Screen, TableFrame } from "./types.js" */
import { Connection } from "../connection.js";
import { Announcer } from "./announcer.js";
import { Deadline } from "./deadline.js";
import { draw } from "../dom.js";
import { GAMES } from "./games.js";
import { followWithHelp } from "./help.js";
import { Keyboard } from "./keyboard.js";
import { Lobby } from "./lobby/lobby.js";
import { Narrator } from "./narrator.js";
import { offlineBanner, standingNotice } from "./notices.js";
import { Player } from "./player.js";
import { Practice, practiceText } from "./practice/practice.js";
import { signIn, subscribe } from "./preferences.js";
import { text as sentences } from "./sentences.js";
import { followTeacher } from "./sound.js";
import { hush, onSpeech } from "./speech.js";
import { tableView } from "./table.js";

class Visit {
  /** @type {RoomFrame | null} */
  #room = null;
  /** @type {{player: Player<any, any>, screen: Screen} | null} */
  #seated = null;
  #state = "online";
  #announcer = new Announcer();
  #narrator = new Narrator();
  #lobby = new Lobby(() => this.#draw());
  #keyboard = new Keyboard(
    (event) => (this.#inLobby() ? this.#lobby : this.#shown()?.screen)?.key(event),
    () => this.#announcer.repeat(),
  );
  #alarm = 0;
  #root;
  #game;
  #connection;
  #deadline;
  #practice;
  #wasPractice = false;

  /** @param {HTMLElement} root @param {Game} game @param {string} socket */
  constructor(root, game, socket) {
    this.#root = root;
    this.#game = game;
    this.#connection = new Connection(socket, {
      frame: (frame) => (frame.type === "room" ? this.#seeRoom(frame) : this.#seeTable(frame)),
      state: (state) => this.#seeState(state),
    });
    this.#practice = new Practice(this.#connection, () => this.#draw());
    this.#deadline = new Deadline(this.#connection);
    subscribe(() => this.#draw());
    onSpeech(() => this.#draw());
  }

  /** @param {string} state */
  #seeState(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.#draw();
  }

  /** @param {RoomFrame} room */
  #seeRoom(room) {
    // The table's own snapshot comes right behind, so the page's first notice can stay until then.
    const opensAtTable = !this.#room && !this.#seated && room.standing === "seated" && this.#state === "online";
    this.#room = room;
    followTeacher(room.sound);
    if (room.standing === "lobby" || room.standing === "seated") signIn();
    if (!opensAtTable) this.#draw();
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
    if (frame.table.phase !== before?.table.phase || frame.table.frozen !== before.table.frozen) hush();
    const isPractice = Boolean(this.#room?.place?.practice);
    if (moved && !isPractice) player.tell(this.#wasPractice ? practiceText.over : sentences.moved);
    this.#wasPractice = isPractice;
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

  #inLobby() {
    return this.#room?.standing === "lobby" && this.#state !== "not_allowed";
  }

  /** What a child sees while there is no table. */
  #waitingView() {
    const { text } = this.#game;
    if (this.#room && this.#inLobby()) return this.#lobby.view(this.#room, text, this.#practice.offer(this.#room));
    return standingNotice(this.#room, this.#state === "not_allowed");
  }

  /** Nothing is drawn on a timer, unless the picture depends on the time. */
  #draw() {
    const shown = this.#shown();
    const { text } = this.#game;
    const focused = document.activeElement;
    shown?.player.startPicture();
    draw(this.#root, [
      shown && this.#room
        ? tableView(shown.player, shown.screen, text, this.#room, this.#practice.guide(shown.player, this.#room))
        : this.#waitingView(),
      this.#state === "offline" && offlineBanner(),
    ]);
    followWithHelp(text, shown);
    this.#keyboard.guide(shown?.player.table.step, focused);
    this.#announcer.listen(this.#root);
    this.#narrator.listen();
    clearTimeout(this.#alarm);
    const freshFor = shown?.player.freshFor() ?? Infinity;
    if (freshFor < Infinity) this.#alarm = setTimeout(() => this.#draw(), freshFor);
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
