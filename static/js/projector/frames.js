// Plain requests, each for the whole frame: nothing can be missed, and no web filter stands in the way.

/** @import { Frame, Link } from "./types.js" */

const BETWEEN_MS = 1000;
const PATIENCE_MS = 5000;
const NOT_FOUND = 404;

/** @param {string} url @param {(news: {link: Link, frame?: Frame}) => void} listener */
export async function follow(url, listener) {
  const news = await ask(url).catch(() => ({ link: /** @type {Link} */ ("offline") }));
  setTimeout(() => follow(url, listener), BETWEEN_MS);
  listener(news);
}

/** @param {string} url @returns {Promise<{link: Link, frame?: Frame}>} */
async function ask(url) {
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.type === "opaqueredirect" || response.status === NOT_FOUND) return { link: "not_allowed" };
  return response.ok ? { link: "online", frame: await response.json() } : { link: "offline" };
}
