import { draw, h } from "../dom.js";
import { drag } from "./dragging.js";

/** @typedef {number[][]} Groups */
/** @typedef {{students: [number, string][], groups: Groups, saved: Groups, pairs: Groups, most: number}} Plan */

const UNPLACED = -1;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The tables of the seating page. It keeps the form's `groups` field up to date. */
class SeatingPlan extends HTMLElement {
  /** @type {Plan} */
  #plan = JSON.parse(this.textContent ?? "");
  #names = new Map(this.#plan.students);
  #groups = this.#plan.groups.map((group) => group.filter((student) => this.#names.has(student)));
  /** @type {number | null} */
  #held = null;
  #news = "";

  connectedCallback() {
    let edited = () => this.#news !== "" && this.#isUnsaved();
    this.closest("form")?.addEventListener("submit", () => (edited = () => false));
    addEventListener("beforeunload", (event) => edited() && event.preventDefault());
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.#held && this.#hold(this.#held));
    this.#draw();
  }

  #isUnsaved() {
    /** @param {number[][]} groups */
    const written = (groups) => JSON.stringify(groups.filter(({ length }) => length).map((ids) => [...ids].sort()));
    return written(this.#groups) !== written(this.#plan.saved);
  }

  /** @param {number} student */
  #placeOf(student) {
    return this.#groups.findIndex((group) => group.includes(student));
  }

  /** @param {number} student @param {number} place one past the last table makes a new one */
  #move(student, place) {
    this.#groups = this.#groups.map((group) => group.filter((other) => other !== student));
    if (place !== UNPLACED) (this.#groups[place] ??= []).push(student);
    const group = this.#groups[place];
    const where = group ? `is at table ${place + 1}, which has ${group.length}.` : "is not in the plan.";
    const warnings = group ? [this.#sizeWarning(group), this.#clashes(group).length && "Check this table."] : [];
    this.#held = null;
    this.#draw([this.#names.get(student), where, ...warnings].filter(Boolean).join(" "));
    /** @type {HTMLElement | null} */ (this.querySelector(`[data-student="${student}"]`))?.focus();
  }

  /** @param {number} student */
  #hold(student) {
    this.#held = this.#held === student ? null : student;
    this.#draw(this.#held ? `Choose a table for ${this.#names.get(student)}.` : `${this.#names.get(student)} stays.`);
  }

  /** A tap on a name at another table counts as a tap on that table. @param {Event} event @param {number} student */
  #tap(event, student) {
    if (this.#held && this.#placeOf(this.#held) !== this.#placeOf(student)) return;
    event.stopPropagation();
    this.#hold(student);
  }

  /** The tables and "Not in the plan" form a ring. @param {KeyboardEvent} event @param {number} student */
  #step(event, student) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const places = this.#groups.length + 1;
    this.#move(student, ((this.#placeOf(student) + 1 + step + places) % places) - 1);
  }

  #addTable() {
    if (this.#held) return this.#move(this.#held, this.#groups.length);
    this.#groups.push([]);
    this.#draw(`Table ${this.#groups.length} is added.`);
  }

  /** @param {Event} event @param {number} place */
  #removeTable(event, place) {
    event.stopPropagation();
    this.#groups.splice(place, 1);
    this.#draw("The empty table is removed.");
    /** @type {HTMLElement | null} */ (this.querySelector(".add-table"))?.focus();
  }

  /** @param {number[]} group */
  #sizeWarning({ length }) {
    if (length === 1) return "A student alone will join another table.";
    return length > this.#plan.most ? `Too many: a table seats ${this.#plan.most}, so this one will be split.` : "";
  }

  /** @param {number[]} group */
  #clashes(group) {
    return this.#plan.pairs.filter((pair) => pair.every((student) => group.includes(student)));
  }

  #draw(news = "") {
    this.#news = news;
    const unplaced = [...this.#names.keys()].filter((student) => this.#placeOf(student) === UNPLACED);
    const addTable = { type: "button", "data-place": this.#groups.length, onclick: () => this.#addTable() };
    draw(this, [
      h("input", { type: "hidden", name: "groups", value: JSON.stringify(this.#groups) }),
      h(
        "div.seating-tables",
        {},
        this.#groups.map((group, place) => this.#table(group, place)),
        h("button.add-table", addTable, "Add a table"),
        this.#table(unplaced, UNPLACED),
      ),
      h(
        "div.row.small",
        {},
        h("p.seating-status.grow", { role: "status" }, news),
        this.#isUnsaved() && h("p.muted", {}, "These tables are not saved yet."),
      ),
    ]);
  }

  /** @param {number[]} group @param {number} place */
  #table(group, place) {
    const unplaced = place === UNPLACED;
    const title = unplaced ? "Not in the plan" : `Table ${place + 1}`;
    const warning = unplaced ? "" : this.#sizeWarning(group);
    const clashes = unplaced ? [] : this.#clashes(group);
    const held = this.#held !== null && !group.includes(this.#held) ? this.#held : null;
    const remove = { type: "button", onclick: (/** @type {Event} */ event) => this.#removeTable(event, place) };
    return h(
      "div.panel.seating-table",
      {
        key: place,
        role: "group",
        "aria-label": title,
        "data-place": place,
        is: { unplaced, troubled: warning || clashes.length },
        onclick: () => held && this.#move(held, place),
      },
      h(
        "header",
        {},
        h("h2", {}, title),
        held
          ? h("button.link", { type: "button", "aria-label": `Move here: ${title}` }, "Move here")
          : !unplaced && !group.length && h("button.link", { ...remove, key: "remove" }, "Remove"),
      ),
      group.length > 0 && h("ul", {}, group.map((student) => this.#name(student))),
      unplaced && h("p.small.muted", {}, "Anyone here is seated wherever there is room."),
      warning && h("p.small.warn", {}, warning),
      clashes.length > 0 && this.#clashWarning(clashes),
    );
  }

  /** The screen may be on the board, so the reason waits for a click. @param {number[][]} clashes */
  #clashWarning(clashes) {
    const pairs = clashes.map((pair) => pair.map((student) => this.#names.get(student)).join(" and "));
    return h(
      "details.small",
      { key: pairs.join() },
      h("summary.warn", {}, "Check this table"),
      pairs.map((pair) => h("p", {}, `${pair} are a pair to keep apart.`)),
    );
  }

  /** @param {number} student */
  #name(student) {
    /** @param {HTMLElement} target */
    const drop = (target) => {
      const place = Number(target.dataset.place);
      if (place !== this.#placeOf(student)) this.#move(student, place);
    };
    const button = {
      type: "button",
      "data-student": student,
      "aria-pressed": student === this.#held,
      "aria-describedby": "how-to-move",
      onclick: (/** @type {Event} */ event) => this.#tap(event, student),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event, student),
      onpointerdown: (/** @type {PointerEvent} */ event) => drag(event, "[data-place]", drop),
    };
    return h("li", { key: student }, h("button.student", button, this.#names.get(student)));
  }
}

customElements.define("seating-plan", SeatingPlan);
