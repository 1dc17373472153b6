// What the teacher can ask for, and what to say when the server turns it down.

/** @import { Answer, Command, Student, Table } from "./frames.js" */

/** @type {Record<string, string>} */
const REFUSALS = {
  offline: "This page is not connected, so nothing was changed.",
  too_late: "The table had already moved on, so nothing was changed.",
  paused: "That table is paused. Try again when it is playing.",
  not_now: "That can’t be done just now.",
  no_such_thing: "That has already been dealt with.",
  table_full: "That table has eight players already, so nobody was moved.",
  list_full: "Your list of allowed words is full. Remove some in the classroom’s settings, and try again.",
  already_done: "That has already been dealt with.",
};

/** @param {string} reason */
export function explain(reason) {
  return REFUSALS[reason] ?? "That didn’t work. Reload the page and try again.";
}

/** Passes a command up to the console, which holds the connection. @param {Event} click @param {Command} command */
export function ask(click, command) {
  click.target?.dispatchEvent(new CustomEvent("teacher-command", { detail: command, bubbles: true }));
}

/** @param {Table} table @param {Command} move @returns {Command} */
export function atTable(table, move) {
  return { type: "at_table", table: table.id, move };
}

/** @param {Table} table @param {number} about */
export function takeBack(table, about) {
  return atTable(table, { type: "take_back", about });
}

/** Stops waiting for one seat or, with none, for the whole step. @param {Table} table @param {number | null} seat */
export function skip(table, seat) {
  return atTable(table, { type: "skip", step: table.view.table.step, seat });
}

/** @param {Student} student @returns {Answer} */
export function sitOutOrIn(student) {
  const out = student.status !== "sat_out";
  return { label: out ? "Sit out" : "Bring back", command: { type: "sit_out", student: student.id, out } };
}
