import { timeLeft } from "./states.js";

/** @import { Session } from "./frames.js" */
/** @import { Need } from "./needs.js" */

const QUIET_MS = 5000;
const MOST_AT_ONCE = 3;

/**
 * Only headlines: never a card's secret or buttons, the words played, or the running clock.
 * @param {Session} session @param {Need[]} needs @param {number} now
 */
export function newsOf(session, needs, now) {
  const news = new Map(needs.map(({ key, subject, text }) => [key, `${subject} ${text}`.replace(/[^.?]$/, "$&.")]));
  const joined = session.students.filter(({ status }) => status !== "absent").length;
  if (session.status === "lobby" && joined) news.set(`joined ${joined}`, `${joined} in the room.`);
  if (session.status === "playing") news.set(`bell ${session.bell}`, `Playing: ${timeLeft(session, now)}.`);
  return news;
}

/** Tells a screen reader what is new, once, and with a rest between, however busy the class is. */
export class News {
  #region = Object.assign(document.createElement("p"), { className: "for-screen-readers news", ariaLive: "polite" });
  /** @type {Set<string>} */
  #told = new Set();
  #quietUntil = 0;

  constructor() {
    document.body.append(this.#region);
  }

  /** Called on every draw. What is over before its turn is never said. @param {Map<string, string>} sentences by key */
  tell(sentences) {
    for (const key of this.#told) if (!sentences.has(key)) this.#told.delete(key);
    if (performance.now() < this.#quietUntil) return;
    const fresh = [...sentences].filter(([key]) => !this.#told.has(key)).map(([, sentence]) => sentence);
    const more = fresh.length - MOST_AT_ONCE;
    this.#region.textContent = [...fresh.slice(0, MOST_AT_ONCE), ...(more > 0 ? [`And ${more} more.`] : [])].join(" ");
    this.#told = new Set(sentences.keys());
    if (fresh.length) this.#quietUntil = performance.now() + QUIET_MS;
  }
}
