// A table's players. Only their names show until the teacher opens the panel.

import { h } from "../dom.js";
import { sitOutOrIn, skip } from "./commands.js";
import { addComputer, removeComputer } from "./computers.js";
import { occupants, seatName } from "./frames.js";
import { glanceAt, scoreText } from "./games.js";
import { answerRow } from "./parts.js";
import { chooseTable, mayMove } from "./places.js";

/** @import { Answer, Session, Student, Table } from "./frames.js" */

const STATUSES = { connected: "", absent: "not here", silent: "lost the connection", sat_out: "sitting out" };

/** @param {Session} session @param {Table} table @param {(event: ToggleEvent) => void} ontoggle */
export function playersPanel(session, table, ontoggle) {
  const view = table.view.table;
  const seated = occupants(session, table);
  const live = session.status === "playing";
  const running = live && !view.frozen && view.phase !== "over";
  const seats = [...seated.keys()].filter((seat) => view.seats[seat] !== "closed");
  const chips = seats.map((seat) => {
    const away = live && view.seats[seat] === "away";
    return h("span.chip", { is: { away } }, h("bdi", {}, seatName(session, table, seat)), away && " · away");
  });
  return h("details", { ontoggle },
    h("summary", {}, h("span.chips", {}, chips), h("span.opener", {}, "Players")),
    seats.map((seat) => seatRow(session, table, seat, seated[seat])),
    answerRow([
      ...(running ? [{ label: glanceAt(view).moveOn, command: skip(table, null) }] : []),
      ...addComputer(session, table),
    ]),
  );
}

/** @param {Session} session @param {Table} table @param {number} seat @param {Student | undefined} student */
function seatRow(session, table, seat, student) {
  const live = session.status === "playing";
  const { scores, waiting_for: waitingFor, table: view } = table.view;
  const awaited = live && !view.frozen && waitingFor.includes(seat);
  const name = seatName(session, table, seat);
  const facts = [
    `${scoreText(view, scores[seat] ?? 0)} won`,
    live && student && STATUSES[student.status],
    live && view.seats[seat] === "waiting" && view.phase !== "over" && "waiting to be dealt in",
    awaited && "still to play",
  ];
  /** @type {Answer[]} */
  const answers = awaited ? [{ label: "Skip", command: skip(table, seat) }] : [];
  if (live && student && student.status !== "absent") answers.push(sitOutOrIn(student));
  if (student && mayMove(session)) answers.push({ label: "Move…", command: chooseTable(student) });
  answers.push(...removeComputer(session, table, seat));
  return h("div.seat-row", { key: seat, role: "group", "aria-label": name },
    h("p.grow", {}, h("strong", {}, name), h("span.muted", {}, facts.filter(Boolean).join(" · "))),
    answerRow(answers),
  );
}
