// A socket to the class session that heals by itself. Requests go one at a time, and are sent again until answered.

const NOT_ALLOWED = 4403;
const RESEND_MS = 2000;
const LONGEST_RETRY_MS = 2000;
const MISSED_BEATS = 2.5;
const WORTH_RESENDING = new Set(["not_saved", "too_fast"]);

/**
 * @typedef {object} Listener
 * @property {(frame: any) => void} frame every snapshot
 * @property {(state: "online" | "offline" | "not_allowed") => void} state
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{id: string, text: string, sentAt: number, settle: (refusal: string | null) => void}[]} */
  #requests = [];
  #path;
  #listener;
  #heartbeat = 4000;
  #heardAt = 0;
  #beatAt = 0;
  #failures = 0;
  #serverAhead = 0;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#check(), 250);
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
    this.#send('{"type":"beat"}');
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#path}`);
    this.#socket = socket;
    this.#heardAt = performance.now();
    socket.onopen = () => {
      for (const request of this.#requests) request.sentAt = -Infinity;
      this.#flush();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#drop(code);
  }

  /** @param {number} [code] */
  #drop(code) {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#listener.state(code === NOT_ALLOWED ? "not_allowed" : "offline");
    if (code === NOT_ALLOWED) return;
    // The jitter keeps a whole school from knocking at once.
    const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    setTimeout(() => this.#open(), wait);
  }

  /** @param {any} frame */
  #receive(frame) {
    this.#heardAt = performance.now();
    this.#failures = 0;
    this.#listener.state("online");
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

  #flush() {
    const [first] = this.#requests;
    if (first && performance.now() - first.sentAt > RESEND_MS && this.#send(first.text)) {
      first.sentAt = performance.now();
    }
  }

  /** @param {string} text */
  #send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(text);
    return true;
  }

  #check() {
    if (performance.now() - this.#heardAt > this.#heartbeat * MISSED_BEATS) this.#drop();
    else if (performance.now() - this.#beatAt >= this.#heartbeat) this.beat();
    this.#flush();
  }
}
