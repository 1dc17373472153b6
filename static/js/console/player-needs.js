// What needs the teacher because somebody cannot play: no seat, no partner, no connection or no turn.

import { atTable, sitOutOrIn, skip } from "./commands.js";
import { addComputer } from "./computers.js";
import { nameOf, occupants, seatName } from "./frames.js";
import { glanceAt, leftOutText } from "./games.js";
import { presentAt, seatedAt, seatingAnswers } from "./places.js";
import { listed } from "./wording.js";

/** @import { Answer, Session, Student, Table } from "./frames.js" */
/** @import { Need } from "./needs.js" */

const MOST_SILENCES_LISTED = 3;

/** @param {Session} session @param {Table[]} stalled @returns {Need[]} */
export function playerNeeds(session, stalled) {
  return [
    ...session.tables.flatMap((table) => tooFew(session, table)),
    ...waitingForSeat(session),
    ...silences(session),
    ...leftOut(session),
    ...stalled.map((table) => stall(session, table)),
  ];
}

/**
 * A table where nobody is waiting, such as a kept one of absentees, needs nothing.
 * @param {Session} session @param {Table} table @returns {Need[]}
 */
function tooFew(session, table) {
  const { frozen, phase } = table.view.table;
  if (frozen !== "too_few" || phase === "over") return [];
  const answers = [
    ...seatedAt(session, table)
      .filter(({ status }) => status === "sat_out")
      .map((student) => ({ ...sitOutOrIn(student), label: `Bring back ${student.name}` })),
    ...presentAt(session, table).flatMap((student) => seatingAnswers(session, student)),
    ...(presentAt(session, table).length ? addComputer(session, table) : []),
  ];
  const text = "until it has two players again.";
  return answers.length ? [{ key: `too few ${table.id}`, subject: `Table ${table.number} is paused`, text, answers }] : [];
}

/** @param {Session} session */
function waitingForSeat(session) {
  // With no tables at all, they are just about to form.
  if (session.ending || !session.tables.length) return [];
  return session.students
    .filter(({ status, table }) => status === "connected" && !table)
    .map((student) => aboutStudent(student, "is waiting for a seat", seatingAnswers(session, student)));
}

/** @param {Session} session @returns {Need[]} */
function silences(session) {
  const silent = session.tables
    .filter(({ view, paused }) => view.table.phase !== "over" && !paused)
    .flatMap((table) => seatedAt(session, table))
    .filter(({ status }) => status === "silent");
  if (silent.length > MOST_SILENCES_LISTED) {
    const [subject, secret] = [`${silent.length} students`, listed(silent.map(nameOf))];
    /** @type {Answer[]} */
    const answers = session.paused_at ? [] : [{ label: "Pause everyone", command: { type: "pause" } }];
    return [{ key: "silent", subject, text: "lost the connection", secret, answers }];
  }
  return silent.map((student) => aboutStudent(student, "lost the connection"));
}

/** @param {Student} student @param {string} text @param {Answer[]} answers @returns {Need} */
function aboutStudent(student, text, answers = []) {
  return { key: `student ${student.id}`, subject: student.name, text, answers: [...answers, sitOutOrIn(student)] };
}

/** One card for the class, since an open race can raise it everywhere at once. @param {Session} session @returns {Need[]} */
function leftOut(session) {
  const tables = session.tables.filter(({ view }) => view.left_out.length > 0 && !view.table.frozen);
  if (!tables.length) return [];
  const players = tables.flatMap((table) => table.view.left_out.map((seat) => ({ table, seat })));
  const items = players.map((player) => {
    const { id, name } = occupants(session, player.table)[player.seat] ?? { id: 0, name: nameOf(undefined) };
    return { key: id, text: `${name}, at table ${player.table.number}`, answers: players.length > 1 ? turnAnswers([player]) : [] };
  });
  return [
    {
      key: "left out",
      subject: `${tables.length > 1 ? "Tables" : "Table"} ${listed(tables.map(({ number }) => String(number)))}:`,
      text: "someone is not getting a turn",
      secret: leftOutText(tables[0].view.table),
      items,
      answers: turnAnswers(players),
    },
  ];
}

/** @param {{table: Table, seat: number}[]} players @returns {Answer[]} */
function turnAnswers(players) {
  return [true, false].map((giveTurn) => ({
    label: giveTurn ? "Give a turn" : "Dismiss",
    command: players.map(({ table, seat }) => atTable(table, { type: "answer_left_out", seat, give_turn: giveTurn })),
  }));
}

/** @param {Session} session @param {Table} table @returns {Need} */
function stall(session, table) {
  const awaited = table.view.waiting_for;
  const label = awaited.length ? "Skip" : glanceAt(table.view.table).moveOn;
  return {
    key: `stall ${table.id}`,
    subject: `Table ${table.number}`,
    text: "has not moved for a while",
    secret: awaited.length ? `It is waiting for ${listed(awaited.map((seat) => seatName(session, table, seat)))}.` : "",
    answers: [{ label, command: skip(table, awaited.length === 1 ? awaited[0] : null) }],
  };
}
