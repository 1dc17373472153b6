// Chooses what carries the frames: a socket while it answers, and plain HTTP whenever it does not.

/** @import { State } from "./types.js" */
import { Polling } from "./polling.js";
import { BEAT, Socket } from "./socket.js";

const NOT_ALLOWED = 4403;
const DOUBT_MS = 2500; // a socket that owes an answer for this long gives way to HTTP
const GIVE_UP_MS = 10_000;
const LONGEST_RETRY_MS = 2000;
const SOCKET_RETRY_MS = [2000, 15_000, 60_000, 300_000];
const PROVEN_MS = 120_000; // a socket that lasted this long was not cut by a filter

/**
 * @typedef {object} Listener
 * @property {(frame: any) => void} frame
 * @property {(state: State) => void} state
 * @property {() => void} switched whatever was sent before may have been lost
 */

export class Carrier {
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Polling | null} */
  #polling = null;
  /** @type {Socket | Polling | null} */
  #chosen = null;
  /** @type {Map<string, any>} the newest snapshots from a socket on trial */
  #held = new Map();
  #path;
  #listener;
  #shutOut = false;
  #httpFailures = 0;
  #socketFailures = 0;
  #httpDueAt = 0;
  #socketDueAt = 0;
  #socketOpenedAt = 0;
  #carriedAt = performance.now() + DOUBT_MS;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#openSocket();
  }

  /** False if there is nothing to send it by. @param {string} text */
  send(text) {
    this.#chosen?.send(text);
    return this.#chosen !== null;
  }

  beat() {
    this.send(BEAT);
  }

  /** The network has changed or the lid has opened, so test what we have, or try again without waiting. */
  wake() {
    if (this.#chosen) return this.beat();
    if (this.#httpFailures) this.#closePolling();
    this.#httpDueAt = this.#httpFailures = 0;
    this.check();
  }

  /** Does whatever is due. Call it several times a second. */
  check() {
    if (this.#shutOut) return;
    const at = performance.now();
    if (this.#socket && this.#socket.overdue > GIVE_UP_MS) this.#loseSocket();
    const doubted = !this.#socket || this.#socket.overdue > DOUBT_MS;
    if (doubted && this.#chosen === this.#socket) this.#chosen = null;
    if (doubted && !this.#polling && at >= this.#httpDueAt) this.#openPolling();
    if (!this.#socket && at >= this.#socketDueAt) this.#openSocket();
    // A change of transport, or one lost request, is not worth a word.
    if (this.#chosen) this.#carriedAt = at;
    else if (this.#httpFailures > 1 || at - this.#carriedAt > DOUBT_MS) this.#listener.state("offline");
  }

  #openSocket() {
    this.#held.clear();
    this.#socketOpenedAt = performance.now();
    this.#socket = new Socket(this.#path, {
      frame: (frame) => this.#hearSocket(frame),
      // Only HTTP is believed about "not allowed", because a proxy may drop the cookies from a socket's handshake.
      closed: () => (this.#loseSocket(), this.check()),
    });
    this.#socket.send(BEAT);
  }

  /** @param {any} frame */
  #hearSocket(frame) {
    const socket = this.#socket;
    if (socket !== this.#chosen && socket?.hasAnswered && !socket.overdue) {
      this.#closePolling();
      this.#choose(socket);
      for (const snapshot of this.#held.values()) this.#listener.frame({ ...snapshot, now: frame.now });
      this.#held.clear();
    }
    if (this.#chosen && this.#chosen !== socket) return void this.#held.set(frame.type, frame);
    this.#held.delete(frame.type);
    this.#listener.frame(frame);
  }

  #loseSocket() {
    const at = performance.now();
    if (this.#chosen === this.#socket) this.#chosen = null;
    if (at - this.#socketOpenedAt > PROVEN_MS) this.#socketFailures = 0;
    this.#socket?.close();
    this.#socket = null;
    // While HTTP fails too, the server is away and the socket is not to blame.
    const blame = this.#httpFailures ? 0 : Math.min(this.#socketFailures++, SOCKET_RETRY_MS.length - 1);
    this.#socketDueAt = at + jittered(SOCKET_RETRY_MS[blame]);
  }

  #openPolling() {
    const polling = new Polling(this.#path, {
      frame: (frame) => {
        if (this.#chosen !== polling) this.#choose(polling);
        this.#listener.frame(frame);
      },
      closed: (code) => (code === NOT_ALLOWED ? this.#shut() : this.#losePolling()),
    });
    this.#polling = polling;
  }

  #losePolling() {
    this.#closePolling();
    this.#httpDueAt = performance.now() + jittered(Math.min(200 * 2 ** this.#httpFailures++, LONGEST_RETRY_MS));
    // With nothing else to go by, even a socket that keeps failing is worth a try.
    if (this.#httpFailures > 1) this.#socketDueAt = Math.min(this.#socketDueAt, this.#httpDueAt);
  }

  #closePolling() {
    if (this.#chosen === this.#polling) this.#chosen = null;
    this.#polling?.close();
    this.#polling = null;
  }

  /** @param {Socket | Polling} transport */
  #choose(transport) {
    this.#chosen = transport;
    this.#httpFailures = 0;
    this.#listener.state("online");
    this.#listener.switched();
  }

  #shut() {
    this.#shutOut = true;
    this.#closePolling();
    this.#loseSocket();
    this.#listener.state("not_allowed");
  }
}

/** Keeps a whole school from knocking at once. @param {number} wait */
function jittered(wait) {
  return wait * (0.5 + Math.random() / 2);
}
