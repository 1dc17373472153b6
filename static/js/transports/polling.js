/** @import { Receiver } from "./types.js" */

export const HOLD_MS = 8000; // the longest that the server keeps a poll waiting
const ANSWER_MS = 6000;
const BETWEEN_POLLS_MS = 80;

/** A socket's frames over plain HTTP. Every request is a POST, which no proxy caches, and has a whole, short answer. */
export class Polling {
  #path;
  #receiver;
  #seen = "";
  #closed = false;
  /** @type {Set<AbortController>} */
  #underWay = new Set();
  /** @type {string[]} */
  #unsent = [];

  /** @param {string} path @param {Receiver} receiver */
  constructor(path, receiver) {
    this.#path = path;
    this.#receiver = receiver;
    this.#poll();
  }

  /** Frames go one at a time, to keep a socket's order. @param {string} text */
  async send(text) {
    if (this.#unsent.includes(text, 1) || this.#unsent.push(text) > 1) return;
    while (this.#unsent.length && !this.#closed) {
      await this.#exchange(this.#unsent[0], ANSWER_MS);
      this.#unsent.shift();
    }
  }

  close() {
    this.#closed = true;
    for (const request of this.#underWay) request.abort();
  }

  async #poll() {
    while (!this.#closed) {
      const began = performance.now();
      await this.#exchange("", ANSWER_MS + (this.#seen ? HOLD_MS : 0));
      const early = began + BETWEEN_POLLS_MS - performance.now();
      if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
    }
  }

  /** @param {string} body a frame, or nothing to wait for snapshots @param {number} patience */
  async #exchange(body, patience) {
    const answer = await this.#post(body, patience).catch(() => null);
    if (this.#closed) return;
    // Whatever a filter or a Wi-Fi sign-in page says in the server's place counts as no answer.
    if (!Array.isArray(answer?.frames) || answer.closed) {
      this.close();
      return this.#receiver.closed(answer?.closed);
    }
    if (!body) this.#seen = answer.seen;
    for (const frame of answer.frames) {
      // A snapshot may have waited for this poll, and its own time would set the countdowns back.
      try {
        this.#receiver.frame({ ...frame, now: answer.now });
      } catch (error) {
        reportError(error); // as with a socket, one frame that cannot be drawn does not stop the next
      }
    }
  }

  /** @param {string} body @param {number} patience */
  async #post(body, patience) {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), patience);
    this.#underWay.add(request);
    try {
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, body, signal: request.signal };
      return await (await fetch(`${this.#path}?seen=${this.#seen}`, options)).json();
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(request);
    }
  }
}
