// Where a student could sit, and what the teacher should know before choosing.

import { occupants } from "./frames.js";

/** @import { Answer, Command, Session, Student, Table } from "./frames.js" */

export const MOST_SEATS = 8;

/** Those who have a seat at the table now, here or not. @param {Session} session @param {Table} table */
export function seatedAt(session, table) {
  return session.students.filter((student) => student.table === table.id);
}

/** Those whom the table counts as here. @param {Session} session @param {Table} table */
export function presentAt(session, table) {
  const { seats } = table.view.table;
  return occupants(session, table).flatMap((student, seat) =>
    student && (seats[seat] === "playing" || seats[seat] === "waiting") ? [student] : [],
  );
}

/** @param {Table} table */
export function isFull(table) {
  const taken = table.view.table.seats.filter((status, seat) => status !== "closed" && !table.computers[seat]);
  return taken.length >= MOST_SEATS;
}

/** @param {Session} session */
export function mayMove({ status, ending }) {
  return status === "playing" && !ending;
}

/** @param {Student} student @param {Table | null} table null for a new one @returns {Command} */
export function moveTo(student, table) {
  return { type: "move_student", student: student.id, leaving: student.table, to: table?.id ?? null };
}

/** Who would have nobody to play with if the student left. @param {Session} session @param {Student} student */
export function leftAloneBy(session, student) {
  const table = session.tables.find(({ id }) => id === student.table);
  const present = table ? presentAt(session, table) : [];
  return present.length === 2 && present.includes(student) ? present.find((other) => other !== student) : undefined;
}

/** @param {Session} session @param {Student} student @param {Table | null} table @returns {string[]} */
export function cautions(session, student, table) {
  const alone = !table || presentAt(session, table).length === 0;
  const apart = session.teaches ? "A keep-apart pair would sit together" : "The teacher’s seating advises against it";
  return [
    table && student.avoid.includes(table.id) && apart,
    alone && `${student.name} would be alone until someone else comes`,
    table?.view.table.phase === "over" && "Its game has finished",
    table?.paused && "It is paused",
  ].filter((caution) => typeof caution === "string");
}

/**
 * The smallest table in play that there is nothing against, then a choice of the others.
 * @param {Session} session @param {Student} student @returns {Answer[]}
 */
export function seatingAnswers(session, student) {
  if (!mayMove(session)) return [];
  const rank = (/** @type {Table} */ table) =>
    presentAt(session, table).length + (table.view.table.frozen === "too_few" ? MOST_SEATS : 0);
  const [best] = session.tables
    .filter((table) => table.id !== student.table && !isFull(table) && !cautions(session, student, table).length)
    .sort((one, other) => rank(one) - rank(other));
  const choice = { label: "Choose a table…", command: chooseTable(student) };
  const verb = student.table ? `Move ${student.name} to` : "Seat at";
  return best ? [{ label: `${verb} table ${best.number}`, command: moveTo(student, best) }, choice] : [choice];
}

/** The console answers this one itself, by opening the list of tables. @param {Student} student @returns {Command} */
export function chooseTable(student) {
  return { type: "choose_table", student: student.id };
}
