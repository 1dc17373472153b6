// Each game is a folder with a screen.js here, and a style sheet of the same name in css/play.

/** @type {Record<string, () => Promise<import("./types.js").Game>>} */
export const GAMES = {
  story: () => import("./story/screen.js"),
  "wes-x-can": () => import("./wes-x-can/screen.js"),
};
