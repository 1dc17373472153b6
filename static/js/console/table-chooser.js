import { draw, h } from "../dom.js";
import { ask } from "./commands.js";
import { nameOf } from "./frames.js";
import { cautions, isFull, leftAloneBy, mayMove, moveTo, seatedAt } from "./places.js";

/** @import { Session, Student, Table } from "./frames.js" */

/** Asks where a student should sit. The tables on offer follow the session while it is open. */
export class TableChooser extends HTMLElement {
  /** @type {unknown} */
  #student = null;

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  /** @param {Session} session @param {unknown} student an id */
  open(session, student) {
    this.#student = student;
    this.#draw(session);
    this.#dialog.showModal();
  }

  /** @param {Session} session */
  show(session) {
    if (!mayMove(session)) this.#dialog.close();
    if (this.#dialog.open) this.#draw(session);
  }

  /** @param {Session} session */
  #draw(session) {
    const student = session.students.find(({ id }) => id === this.#student);
    if (!student) return this.#dialog.close();
    const others = session.tables.filter(({ id }) => id !== student.table);
    const partner = leftAloneBy(session, student);
    draw(this.#dialog, h("div.stack", {},
      h("h2", { id: "chooser-title" }, `${student.table ? "Move" : "Seat"} ${student.name}`),
      partner && h("p.panel.alert", {}, `This leaves ${partner.name} alone, and that table waits for a second player.`),
      h("div.places", {}, [...others, null].map((table) => this.#place(session, student, table))),
      h("p.helptext", {}, `A newcomer plays from the next ${this.dataset.dealName}. Cards stay where they were won.`),
      h("button.link", { onclick: () => this.#dialog.close() }, "Cancel"),
    ));
  }

  /** @param {Session} session @param {Student} student @param {Table | null} table */
  #place(session, student, table) {
    const full = table !== null && isFull(table);
    const onclick = (/** @type {Event} */ event) => {
      ask(event, moveTo(student, table));
      this.#dialog.close();
    };
    return h("button", { key: table?.id, disabled: full, onclick },
      h("strong", {}, table ? `Table ${table.number}` : "A new table"),
      table && h("span.muted", {}, seatedAt(session, table).map(nameOf).join(", ")),
      (full ? ["It is full"] : cautions(session, student, table)).map((caution) => h("span.warn", {}, caution)),
    );
  }
}

customElements.define("table-chooser", TableChooser);
