import { sitOutOrIn, skip } from "./commands.js";
import { Component, drawAnswers } from "./dom.js";
import { nameOf } from "./frames.js";
import { scoreText } from "./games.js";

/** @import { Answer, Student, Table } from "./frames.js" */

const STATUSES = { connected: "", absent: "not here", silent: "lost the connection", sat_out: "sitting out" };

/** One player's score and standing, inside a table's closed panel. */
export class SeatRow extends Component {
  /** @param {Table} table @param {number} seat @param {Student | undefined} student @param {boolean} live */
  draw(table, seat, student, live) {
    const { scores, waiting_for: awaited, table: view } = table.view;
    const isAwaited = live && !view.frozen && awaited.includes(seat);
    const facts = [
      scoreText(view, scores[seat] ?? 0),
      live && student && STATUSES[student.status],
      live && view.seats[seat] === "waiting" && view.phase !== "over" && "waiting to be dealt in",
      isAwaited && "still to play",
    ];
    this.write({ name: nameOf(student), facts: facts.filter(Boolean).join(" · ") });
    /** @type {Answer[]} */
    const answers = isAwaited ? [{ label: "Skip", command: skip(table, seat) }] : [];
    if (live && student && student.status !== "absent") answers.push(sitOutOrIn(student));
    drawAnswers(this.find("answers"), answers);
  }
}

customElements.define("seat-row", SeatRow);
