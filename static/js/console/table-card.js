import { ask, skip, takeBack } from "./commands.js";
import { Component, drawAnswers, drawList, listed, setText } from "./dom.js";
import { nameOf, occupants } from "./frames.js";
import { capitalized, glanceAt } from "./games.js";
import "./seat-row.js";

/** @import { Session, Student, Table, TableView } from "./frames.js" */
/** @import { Glance } from "./games.js" */
/** @import { SeatRow } from "./seat-row.js" */

/** One table, live. Its face is safe to mirror; scores and who is awaited are inside "Players". */
export class TableCard extends Component {
  /** @type {number | null} the word that the teacher is about to take back */
  #chosen = null;
  #redraw = () => {};

  /** @param {Session} session @param {Table} table @param {string} dealName */
  draw(session, table, dealName) {
    this.#redraw = () => this.draw(session, table, dealName);
    this.find("players").ontoggle = this.#redraw;
    const view = table.view.table;
    const glance = glanceAt(view);
    const seated = occupants(session, table);
    Object.assign(this, { className: "panel", role: "group", ariaLabel: `Table ${table.number}` });
    this.write({
      title: `Table ${table.number}`,
      stage: stageOf(view, glance, dealName),
      note: view.phase === "over" ? winners(view, seated) : glance.note,
    });
    this.#drawLetters(glance.letters);
    this.#drawWords(glance.words, view.vote?.about);
    this.#drawQuestion(table, glance.words);
    this.#drawPlayers(table, seated, session.status === "playing", glance.moveOn);
  }

  /** @param {Glance["letters"]} letters */
  #drawLetters(letters) {
    this.find("letters").hidden = !letters.length;
    drawList(this.find("letters"), "li", letters, (card, { letter, bonus, extra }) => {
      setText(card, letter);
      card.classList.toggle("extra", extra);
      card.dataset.bonus = bonus ? `+${bonus}` : "";
    });
  }

  /** @param {Glance["words"]} words @param {number | undefined} underVote */
  #drawWords(words, underVote) {
    const { open } = /** @type {HTMLDetailsElement} */ (this.find("players"));
    drawList(this.find("words"), "button", words, (button, { text, end, about }) => {
      setText(button, text + end);
      button.disabled = about === null;
      button.tabIndex = open ? 0 : -1; // or Tab would stop at every word in the class
      button.classList.toggle("marked", about !== null && (about === underVote || about === this.#chosen));
      button.onclick = () => this.#choose(about, this.find("leave"));
    });
  }

  /** @param {Table} table @param {Glance["words"]} words */
  #drawQuestion(table, words) {
    const about = this.#chosen;
    const word = words.find((each) => about !== null && each.about === about);
    this.find("confirm").hidden = !word;
    if (about === null || !word) {
      this.#chosen = null;
      return;
    }
    this.write({ question: `Take “${word.text}” off every screen and report?` });
    this.find("leave").onclick = () => this.#choose(null, this.find("words"));
    this.find("take-back").onclick = () => {
      ask(this, takeBack(table, about));
      this.#choose(null, this.find("words"));
    };
  }

  /** @param {number | null} about @param {HTMLElement} nextFocus */
  #choose(about, nextFocus) {
    this.#chosen = about;
    this.#redraw();
    nextFocus.focus();
  }

  /** @param {Table} table @param {(Student | undefined)[]} seated @param {boolean} live @param {string} moveOn */
  #drawPlayers(table, seated, live, moveOn) {
    const view = table.view.table;
    const seats = seated.map((student, key) => ({ key, student }));
    drawList(this.find("names"), "bdi", seats, (chip, { key, student }) => {
      const away = live && view.seats[key] === "away";
      chip.className = away ? "chip away" : "chip";
      setText(chip, away ? `${nameOf(student)} · away` : nameOf(student));
    });
    drawList(this.find("seats"), "seat-row", seats, (/** @type {SeatRow} */ row, { key, student }) =>
      row.draw(table, key, student, live),
    );
    const running = live && !view.frozen && view.phase !== "over";
    drawAnswers(this.find("move-on"), running ? [{ label: moveOn, command: skip(table, null) }] : []);
  }
}

/** @param {TableView} view @param {Glance} glance @param {string} dealName */
function stageOf(view, glance, dealName) {
  if (view.phase === "over") return "Finished";
  const stage = view.frozen ? "paused" : glance.stage;
  return capitalized(view.deal ? `${dealName} ${view.deal} · ${stage}` : stage);
}

/** @param {TableView} view @param {(Student | undefined)[]} seated */
function winners(view, seated) {
  return view.top_score > 0 ? `Won by ${listed(view.leaders.map((seat) => nameOf(seated[seat])))}` : "";
}

customElements.define("table-card", TableCard);
