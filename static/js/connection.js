// The line to the class session, which heals by itself. Requests go one at a time, and are sent again until answered.

/** @import { State } from "./transports/types.js" */
import { Carrier } from "./transports/carrier.js";

const RESEND_MS = 2000;
const CHECK_MS = 250;
const WORTH_RESENDING = new Set(["not_saved", "too_fast"]);

/**
 * @typedef {object} Listener
 * @property {(frame: any) => void} frame every snapshot
 * @property {(state: State) => void} state
 */

export class Connection {
  /** @type {{id: string, text: string, sentAt: number, settle: (refusal: string | null) => void}[]} */
  #requests = [];
  /** @type {State | null} */
  #state = null;
  #carrier;
  #listener;
  #heartbeat = 4000;
  #beatAt = 0;
  #serverAhead = 0;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.#listener = listener;
    this.#carrier = new Carrier(path, {
      frame: (frame) => this.#receive(frame),
      state: (state) => state !== this.#state && listener.state((this.#state = state)),
      switched: () => this.#resend(),
    });
    setInterval(() => this.#check(), CHECK_MS);
    const wake = () => this.#carrier.wake();
    for (const change of ["online", "offline", "pageshow"]) addEventListener(change, wake);
    for (const change of ["visibilitychange", "resume"]) document.addEventListener(change, wake);
  }

  /** The server's time in milliseconds, however wrong this computer's clock is. */
  now() {
    return performance.now() + this.#serverAhead;
  }

  /**
   * Resolves with null once the server has done it, or with the reason for its refusal.
   * @param {object} request a frame without its id
   * @returns {Promise<string | null>}
   */
  request(request) {
    // randomUUID is missing on a school's plain-HTTP address.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
    return new Promise((settle) => {
      this.#requests.push({ id, text: JSON.stringify({ ...request, id }), sentAt: -Infinity, settle });
      this.#flush();
    });
  }

  beat() {
    this.#beatAt = performance.now();
    this.#carrier.beat();
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.now) this.#serverAhead = frame.now - performance.now();
    if (frame.heartbeat) this.#heartbeat = frame.heartbeat;
    if (frame.type === "done") this.#settle(frame.id, null);
    else if (frame.type === "refusal") {
      if (!WORTH_RESENDING.has(frame.reason)) this.#settle(frame.id ?? this.#requests[0]?.id, frame.reason);
    } else if (frame.type !== "beat") {
      this.#listener.frame(frame);
      this.#settle(frame.ack, null);
    }
  }

  /** @param {string | undefined} id @param {string | null} refusal */
  #settle(id, refusal) {
    if (!id || this.#requests[0]?.id !== id) return;
    this.#requests.shift()?.settle(refusal);
    this.#flush();
  }

  #resend() {
    for (const request of this.#requests) request.sentAt = -Infinity;
    this.#flush();
  }

  #flush() {
    const [first] = this.#requests;
    if (!first || performance.now() - first.sentAt <= RESEND_MS || !this.#carrier.send(first.text)) return;
    if (first.sentAt > 0) this.beat(); // no answer the first time, so find out whether anyone is there
    first.sentAt = performance.now();
  }

  #check() {
    this.#carrier.check();
    if (performance.now() - this.#beatAt >= this.#heartbeat) this.beat();
    this.#flush();
  }
}
