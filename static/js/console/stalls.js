/** @import { Table } from "./frames.js" */

// Longer than any step takes at the default pace, so that it speaks up for slow clocks and for none.
const PATIENCE_MS = 75_000;

/** Notices the tables that have looked the same for a while. */
export class Stalls {
  /** @type {Map<number, {look: string, since: number}>} */
  #seen = new Map();

  /** @param {Table[]} tables @param {number} serverNow */
  among(tables, serverNow) {
    const now = performance.now();
    return tables.filter(({ id, view }) => {
      const look = JSON.stringify([view.table, view.waiting_for]);
      const earlier = this.#seen.get(id);
      // On a page that was just loaded, the table's own clock tells how long it has been waiting.
      const since = !earlier ? now - (serverNow - view.clock_from) : earlier.look === look ? earlier.since : now;
      this.#seen.set(id, { look, since });
      return now - since > PATIENCE_MS && !view.table.frozen && view.table.phase !== "over";
    });
  }
}
