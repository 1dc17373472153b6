// Tries one of the games' own transports: can it connect, how quick is it, and does it outlast a quiet spell?

/** @import { Receiver, Transport } from "../transports/types.js" */
import { HOLD_MS } from "../transports/polling.js";
import { BEAT } from "../transports/socket.js";

const PATIENCE_MS = 6000;
const ROUND_TRIPS = 3;
const QUIET_MS = HOLD_MS + 1000;

/**
 * @typedef {"checking" | "refused" | "silent" | "one_way" | "answers" | "cut" | "lasts"} Outcome
 * @typedef {{outcome: Outcome, milliseconds?: number}} Result
 */

/** @param {(receiver: Receiver) => Transport} open @returns {AsyncGenerator<Result>} */
export async function* trial(open) {
  /** @type {(event: string) => void} */
  let hear = () => {};
  let closed = false;
  const transport = open({ frame: ({ type }) => hear(type), closed: () => ((closed = true), hear("closed")) });

  /** Whether it came in time. @param {string} wanted a frame's type, or "closed" @returns {Promise<boolean>} */
  const arrives = (wanted, patience = PATIENCE_MS) =>
    new Promise((resolve) => {
      hear = (event) => (event === wanted || closed) && resolve(event === wanted);
      if (closed) hear("closed");
      setTimeout(resolve, patience, false);
    });
  const echoes = () => (transport.send(BEAT), arrives("beat"));

  try {
    if (!(await arrives("check"))) return yield { outcome: closed ? "refused" : "silent" };
    const times = [];
    while (times.length < ROUND_TRIPS) {
      const began = performance.now();
      if (!(await echoes())) return yield { outcome: closed ? "cut" : "one_way" };
      times.push(performance.now() - began);
    }
    const milliseconds = Math.ceil(times.sort((a, b) => a - b)[Math.floor(ROUND_TRIPS / 2)]);
    yield { outcome: "answers", milliseconds };
    const lasts = !(await arrives("closed", QUIET_MS)) && (await echoes());
    yield { outcome: lasts ? "lasts" : "cut", milliseconds };
  } finally {
    transport.close();
  }
}
