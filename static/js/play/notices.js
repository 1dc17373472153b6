// Whatever a child sees in place of a game: the lobby, waiting for the teacher, pauses and the end.

/** @import { Child } from "../dom.js" */
/** @import { GameText, RoomFrame } from "./types.js" */
import { fan } from "./cards.js";
import { h } from "../dom.js";
import { helpButton } from "./help.js";
import { text } from "./sentences.js";

const FINAL = ["denied", "replaced", "signed_out", "kept", "ended"];

/**
 * @param {RoomFrame | null} room @param {GameText} game @param {boolean} shutOut
 * @param {Child} offer something to do in the lobby, such as a practice game
 */
export function standingNotice(room, game, shutOut, offer = null) {
  const standing = shutOut ? "signed_out" : (room?.standing ?? "connecting");
  const { title, detail } = text.standings[standing === "lobby" && room?.started ? "seated" : standing];
  const name = room?.name ?? "";
  const final = FINAL.includes(standing);
  return h(
    "main.notice",
    { "data-standing": standing, is: { bobbing: !final } },
    fan(standing === "lobby" ? game.title.toUpperCase().replaceAll(" ", "") : "?*?"),
    h("h1", { "data-say": "" }, title(name)),
    h("p", { "data-say": "" }, detail),
    standing === "lobby" && room && !room.started && h("p.joined", { key: room.joined }, text.joined(room.joined)),
    standing === "lobby" && offer,
    h("div.answers", {}, final ? leaveButton(text.startOver) : room && [helpButton(), notYou(name)]),
  );
}

/** @param {"paused" | "table_paused" | "too_few" | "outage"} why */
export function curtain(why) {
  const { title, detail } = text.halts[why];
  return h("div.curtain.notice.bobbing", {}, fan("???"), h("h2", { "data-say": "" }, title), h("p", {}, detail));
}

export function offlineBanner() {
  return h("p.offline", { role: "status" }, text.offline);
}

/** @param {string} name */
export function notYou(name) {
  return h("button.quiet.not-you", { form: "leave" }, h("small", {}, name), " ", text.notYou);
}

/** @param {string} label */
export function leaveButton(label) {
  return h("button.go.big", { form: "leave", name: "done", "data-first": "leave" }, label);
}
