/** @import { Result } from "./trial.js" */

const SLOW_MS = 500;

/** @typedef {{grade: "" | "good" | "warn" | "bad", title: string, detail: string}} Finding */

/** @param {Finding["grade"]} grade @param {string} title @param {string} detail @returns {Finding} */
const finding = (grade, title, detail) => ({ grade, title, detail });

/** @param {Result} result */
const works = ({ outcome }) => outcome === "answers" || outcome === "lasts";

/** @param {boolean} kept */
export function aboutCookies(kept) {
  return kept
    ? finding("good", "Working", "This browser keeps the site’s cookies.")
    : finding("bad", "Blocked", "Nobody can sign in without them.");
}

/** @param {Result} result */
export function aboutTransport({ outcome, milliseconds = 0 }) {
  const trip = `A round trip takes ${milliseconds} ms.`;
  const working = (/** @type {string} */ more) =>
    milliseconds > SLOW_MS ? finding("warn", "Slow", `${trip} ${more}`) : finding("good", "Working", `${trip} ${more}`);
  return {
    checking: finding("", "Checking…", ""),
    refused: finding("bad", "Blocked", "The connection was refused, or something else answered for the server."),
    silent: finding("bad", "Blocked", "The connection was not refused, but nothing came back."),
    one_way: finding("bad", "Blocked", "Messages reach this device, but its own get no answer."),
    cut: finding("warn", "Cut off", "It connected, and was closed within seconds. Look for a short time-out."),
    answers: working("Checking that it stays open…"),
    lasts: working("It stays open when quiet."),
  }[outcome];
}

/** @param {boolean} cookies @param {Result} socket @param {Result} http */
export function verdict(cookies, socket, http) {
  if (!cookies) return finding("bad", "Students cannot sign in here", "Allow this site’s cookies, and check again.");
  if (works(socket)) return finding("good", "Ready to play", "The games will use WebSockets.");
  if (socket.outcome === "checking" || http.outcome === "checking") {
    return finding("", "Checking…", "This takes about ten seconds.");
  }
  if (works(http)) {
    const detail = "The games switch to it by themselves. Allowing WebSockets would make them a little quicker.";
    return finding("good", "Ready to play, over plain HTTP", detail);
  }
  return [socket, http].some(({ outcome }) => outcome === "cut")
    ? finding("warn", "Play may be interrupted", "Connections are cut, so the games will keep reconnecting.")
    : finding("bad", "The games cannot connect here", "Allow what is listed below, and check again.");
}
