// The session as a whole, in the words that the page uses.

import { count } from "./wording.js";

/** @import { Session } from "./frames.js" */

const MINUTE = 60_000;

/** The names that a `data-when` attribute can list. @param {Session} session @returns {string[]} */
export function statesOf({ status, paused_at: pausedAt, outage, ending, bell }) {
  const playing = status === "playing";
  const states = {
    [status]: true,
    paused: playing && pausedAt !== null && !outage,
    finishing: playing && ending === "after_deal",
    unhurried: playing && !ending,
    kept: ending === "keep",
    played: bell !== null,
    unplayed: bell === null && ending !== "keep",
  };
  return Object.entries(states).flatMap(([state, holds]) => (holds ? [state] : []));
}

/** @param {Session} session @param {number} now */
export function timeLeft({ bell, paused_at: pausedAt }, now) {
  const left = (bell ?? now) - (pausedAt ?? now);
  if (left <= 0) return "time is up";
  return left < MINUTE ? "under a minute left" : `${count(Math.round(left / MINUTE), "minute")} left`;
}
