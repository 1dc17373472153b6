/** @import { Connection } from "../connection.js" */

// Early enough that no ordinary heartbeat can slip in between the deadline and the child's last words.
const LAST_MOMENT_MS = 150;

/** The server holds a time-out until it hears from this browser, so what is typed goes first and the beat after. */
export class Deadline {
  #connection;
  #timer = 0;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {number | undefined} end in the server's time @param {() => Promise<unknown>} lastMoment */
  watch(end, lastMoment) {
    clearTimeout(this.#timer);
    if (end === undefined) return;
    const left = () => end - this.#connection.now();
    this.#timer = setTimeout(async () => {
      await lastMoment();
      setTimeout(() => this.#connection.beat(), left() + 1);
    }, left() - LAST_MOMENT_MS);
  }
}
