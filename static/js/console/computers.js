// Adding computer players to a table, and taking them away.

import { mayMove, MOST_SEATS } from "./places.js";

/** @import { Answer, Session, Table } from "./frames.js" */

/** @param {Table} table */
function computerSeats({ computers, view }) {
  return Object.keys(computers).map(Number).filter((seat) => view.table.seats[seat] !== "closed");
}

/** The command names the new number, so that one sent twice adds one. @param {Table} table @param {number} more */
function change(table, more) {
  return { type: "set_computers", table: table.id, count: computerSeats(table).length + more };
}

/** @param {Session} session @param {Table} table @returns {Answer[]} */
export function addComputer(session, table) {
  const hasRoom = table.view.table.seats.filter((status) => status !== "closed").length < MOST_SEATS;
  return mayMove(session) && hasRoom ? [{ label: "Add a computer player", command: change(table, 1) }] : [];
}

/** The last to come is the one that can go. @param {Session} session @param {Table} table @param {number} seat */
export function removeComputer(session, table, seat) {
  const isLast = computerSeats(table).at(-1) === seat;
  return mayMove(session) && isLast ? [{ label: "Remove", command: change(table, -1) }] : [];
}
