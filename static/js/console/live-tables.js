import { draw, h } from "../dom.js";
import { ask, takeBack } from "./commands.js";
import { seatName } from "./frames.js";
import { glanceAt } from "./games.js";
import { playersPanel } from "./players.js";
import { capitalized, listed } from "./wording.js";

/** @import { Session, Table } from "./frames.js" */
/** @import { Glance } from "./games.js" */

const ROOMY_UP_TO = 6;

/** Every table that has players, live. */
export class LiveTables extends HTMLElement {
  /** @type {{table: number, about: number} | null} the word that the teacher is about to take back */
  #chosen = null;
  /** @type {Set<number>} the tables whose players are on show */
  #open = new Set();
  #redraw = () => {};

  /** @param {Session} session */
  show(session) {
    const tables = session.tables.filter(({ view }) => view.table.seats.some((status) => status !== "closed"));
    this.classList.toggle("many", tables.length > ROOMY_UP_TO);
    this.#redraw = () => draw(this, tables.map((table) => this.#card(session, table)));
    this.#redraw();
  }

  /** @param {Session} session @param {Table} table */
  #card(session, table) {
    const view = table.view.table;
    const glance = glanceAt(view);
    const title = `Table ${table.number}`;
    const { paused } = table;
    const note = view.phase === "over" ? winners(session, table) : glance.note;
    const chosen = glance.words.find(({ about }) => this.#chosen?.table === table.id && about === this.#chosen.about);
    return h("div.table.panel", { key: table.id, role: "group", "aria-label": title, tabindex: -1, is: { paused } },
      h("div.table-head", {},
        h("h2", {}, title),
        h("span.muted", {}, this.#stage(table, glance)),
        session.status === "playing" && (paused || view.phase !== "over") && pauseButton(table),
      ),
      h("div.table-play", {},
        glance.letters.length > 0 && h("ul.letters", { "aria-label": "Cards" }, glance.letters.map(letterCard)),
        h("p.words", { translate: "no" }, glance.words.map((word) => this.#word(table, word, word === chosen))),
        note && h("p.muted", {}, note),
        chosen && this.#question(table, chosen),
      ),
      playersPanel(session, table, ({ newState }) => {
        this.#open[newState === "open" ? "add" : "delete"](table.id);
        this.#redraw();
      }),
    );
  }

  /** @param {Table} table @param {Glance} glance */
  #stage({ view: { table: view } }, glance) {
    if (view.phase === "over") return "Finished";
    const stage = view.frozen ? "paused" : glance.stage;
    return capitalized(view.deal ? `${this.dataset.dealName} ${view.deal} · ${stage}` : stage);
  }

  /** @param {Table} table @param {Glance["words"][0]} word @param {boolean} chosen */
  #word(table, { key, text, end, about }, chosen) {
    const props = {
      key,
      disabled: about === null,
      tabindex: this.#open.has(table.id) ? 0 : -1, // or Tab would stop at every word in the class
      is: { marked: chosen || about === table.view.table.vote?.about },
      onclick: () => {
        this.#choose(about === null ? null : { table: table.id, about });
        /** @type {HTMLElement} */ (this.querySelector(".leave")).focus();
      },
    };
    return h("button", props, text + end);
  }

  /** @param {Table} table @param {Glance["words"][0]} word */
  #question(table, { text, about }) {
    const close = (/** @type {Event} */ event) => {
      /** @type {HTMLElement} */ (/** @type {Element} */ (event.target).closest(".table")).focus();
      this.#choose(null);
    };
    const confirm = (/** @type {Event} */ event) => {
      ask(event, takeBack(table, about ?? 0));
      close(event);
    };
    return h("div.row.confirm", {},
      h("p.grow", {}, `Take “${text}” off every screen and report?`),
      h("div.answers", {},
        h("button.danger", { onclick: confirm }, "Take back"),
        h("button.leave", { onclick: close }, "Leave it"),
      ),
    );
  }

  /** @param {{table: number, about: number} | null} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    this.#redraw();
  }
}

/** @param {Table} table */
function pauseButton({ id, number, paused }) {
  const label = `${paused ? "Resume" : "Pause"} table ${number}`;
  const onclick = (/** @type {Event} */ event) => ask(event, { type: "pause_table", table: id, paused: !paused });
  return h("button.pause-table", { "aria-label": label, title: label, onclick });
}

/** @param {Glance["letters"][0]} card */
function letterCard({ key, letter, bonus, extra }) {
  return h("li", { key, is: { extra }, "data-bonus": bonus ? `+${bonus}` : null }, letter);
}

/** @param {Session} session @param {Table} table */
function winners(session, table) {
  const { leaders, top_score: topScore } = table.view.table;
  return topScore > 0 ? `Won by ${listed(leaders.map((seat) => seatName(session, table, seat)))}` : "";
}

customElements.define("live-tables", LiveTables);
