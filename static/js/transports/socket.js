/** @import { Receiver } from "./types.js" */

export const BEAT = '{"type":"beat"}';

/** A WebSocket that knows how long it has owed an answer, since a web filter may let it open and then say nothing. */
export class Socket {
  hasAnswered = false;
  #socket;
  /** @type {number | null} */
  #askedAt = null;

  /** @param {string} path @param {Receiver} receiver */
  constructor(path, receiver) {
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    this.#socket.onopen = () => this.#askedAt !== null && this.send(BEAT);
    this.#socket.onclose = ({ code }) => receiver.closed(code);
    this.#socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      // A snapshot shows only that frames come down, not that ours go up.
      if (frame.type === "beat" || frame.type === "refusal") [this.hasAnswered, this.#askedAt] = [true, null];
      receiver.frame(frame);
    };
  }

  /** How long the oldest unanswered heartbeat has waited, in milliseconds. */
  get overdue() {
    return this.#askedAt === null ? 0 : performance.now() - this.#askedAt;
  }

  /** Before it opens, only a heartbeat is kept. @param {string} text */
  send(text) {
    if (text === BEAT) this.#askedAt ??= performance.now();
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }
}
