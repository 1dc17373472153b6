import { Connection } from "../connection.js";
import { draw } from "../dom.js";
import { explain } from "./commands.js";
import "./door.js";
import "./live-tables.js";
import { needsOf } from "./needs.js";
import { News, newsOf } from "./news.js";
import { needCard, rollChip } from "./parts.js";
import { Stalls } from "./stalls.js";
import { statesOf, timeLeft } from "./states.js";
import "./table-chooser.js";

/** @import { RoomDoor } from "./door.js" */
/** @import { Command, Session } from "./frames.js" */
/** @import { LiveTables } from "./live-tables.js" */
/** @import { TableChooser } from "./table-chooser.js" */

const EXTRA_MINUTES = 5;
const TOAST_MS = 6000;

/** The teacher's live view. It draws the newest snapshot and sends commands, and holds no rule. */
class LiveConsole extends HTMLElement {
  /** @type {Session | null} */
  #session = null;
  #link = "connecting";
  /** @type {Set<string>} */
  #unanswered = new Set();
  #stalls = new Stalls();
  #news = new News();
  #title = document.title;
  #toastTimer = 0;
  /** Set only when it changes, or an open list would jump back under the pointer. */
  #shownSound = "";
  #connection = new Connection(this.dataset.socket ?? "", {
    frame: (session) => {
      const justClosed = this.#session?.status !== "closed" && session.status === "closed";
      this.#session = session;
      this.#draw();
      if (justClosed) this.#leadToReports();
    },
    state: (link) => {
      if (link === this.#link) return;
      this.#link = this.dataset.link = link;
      this.#draw();
    },
  });

  connectedCallback() {
    const dialog = this.#dialog;
    this.addEventListener("teacher-command", (event) => this.#obey(/** @type {CustomEvent} */ (event).detail));
    this.#part("start").onclick = () => this.#send({ type: "start" });
    this.#part("cancel").onclick = () => this.#send({ type: "finish", ending: "now" });
    this.#part("add-time").onclick = () =>
      this.#send({ type: "add_time", minutes: EXTRA_MINUTES, bell: this.#session?.bell });
    this.#part("pause").onclick = () => this.#send({ type: this.#session?.paused_at ? "resume" : "pause" });
    this.#part("sound").onchange = async () => {
      const obeyed = await this.#send({ type: "set_sound", sound: this.#sound.value });
      if (!obeyed) this.#shownSound = "";
    };
    this.#part("ideas").onclick = () => this.#send({ type: "set_ideas", offered: !this.#session?.ideas });
    this.#part("finish").onclick = () => dialog.showModal();
    dialog.onsubmit = ({ submitter }) => {
      const ending = submitter?.getAttribute("value");
      if (ending) this.#send({ type: "finish", ending });
    };
    setInterval(() => this.#draw(), 1000);
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`[data-part="${name}"]`));
  }

  /** @param {Record<string, string>} texts by part */
  #write(texts) {
    for (const [name, text] of Object.entries(texts)) draw(this.#part(name), text);
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.#part("finish-dialog"));
  }

  get #sound() {
    return /** @type {HTMLSelectElement} */ (this.#part("sound"));
  }

  get #chooser() {
    return /** @type {TableChooser} */ (this.#part("chooser"));
  }

  /** @param {Command} command */
  #obey(command) {
    if (command.type === "choose_table" && this.#session) this.#chooser.open(this.#session, command.student);
    else this.#send(command);
  }

  /** Nothing is queued while offline, since it would land long after the teacher meant it. @param {Command} command */
  async #send(command) {
    const key = JSON.stringify(command);
    if (this.#link !== "online" && this.#link !== "connecting") return this.#toast(explain("offline"));
    if (this.#unanswered.has(key)) return;
    this.#unanswered.add(key);
    const refusal = await this.#connection.request({ type: "command", command });
    this.#unanswered.delete(key);
    this.#toast(refusal ? explain(refusal) : "");
    return !refusal;
  }

  /** @param {string} toast */
  #toast(toast) {
    this.#write({ toast });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.#write({ toast: "" }), TOAST_MS);
  }

  /** When the button with the focus goes, the keyboard carries on from the panel that held it. */
  #draw() {
    const focused = document.activeElement;
    const panel = focused?.parentElement?.closest("[tabindex]");
    this.#drawSession();
    if (!focused?.isConnected && panel instanceof HTMLElement) panel.focus({ preventScroll: true });
  }

  #drawSession() {
    const session = this.#session;
    const states = [this.#link, ...(session ? statesOf(session) : [])];
    for (const element of this.querySelectorAll("[data-when]")) {
      const listed = element.getAttribute("data-when")?.split(" ") ?? [];
      element.toggleAttribute("hidden", !listed.some((state) => states.includes(state)));
    }
    if (!session) return;
    this.#drawBar(session);
    this.#drawNeeds(session);
    for (const roll of this.querySelectorAll(".roll")) draw(roll, session.students.map(rollChip));
    /** @type {LiveTables} */ (this.#part("tables")).show(session);
    this.#chooser.show(session);
    /** @type {RoomDoor} */ (this.#part("door")).show(session);
  }

  /** @param {Session} session */
  #drawBar(session) {
    const { students } = session;
    const joined = students.filter(({ status }) => status !== "absent").length;
    const connected = students.filter(({ status }) => status === "connected").length;
    if (this.#shownSound !== session.sound) this.#sound.value = this.#shownSound = session.sound;
    this.#part("start").toggleAttribute("disabled", joined < session.fewest);
    this.#write({
      joined: joined ? `${joined} of ${students.length} joined` : "Nobody has joined yet",
      connected: `${connected} of ${students.length} connected`,
      "time-left": timeLeft(session, this.#connection.now()),
      ideas: session.ideas ? "Turn ideas off" : "Turn ideas on",
      "ideas-note": session.ideas ? "Students can ask “Need an idea?”" : "“Need an idea?” is off for this session.",
      pause: session.paused_at ? "Resume" : "Pause everyone",
    });
  }

  /** @param {Session} session */
  #drawNeeds(session) {
    const needs = needsOf(session, this.#stalls.among(session.tables, this.#connection.now()));
    draw(this.#part("needs"), needs.map(needCard));
    this.#news.tell(newsOf(session, needs, this.#connection.now()));
    document.title = needs.length ? `(${needs.length}) ${this.#title}` : this.#title;
  }

  #leadToReports() {
    this.#dialog.close();
    this.#part("ended").focus();
  }
}

customElements.define("live-console", LiveConsole);
