// Whatever a child sees in place of a game: waiting for the teacher, pauses and the end.

/** @import { RoomFrame } from "./types.js" */
import { fan } from "./cards.js";
import { h } from "../dom.js";
import { helpButton } from "./help.js";
import { myWordsLink } from "./my-words-link.js";
import { instructions } from "./narrator.js";
import { text } from "./sentences.js";
import { listenButton, settingsButton } from "./tools.js";

const OVER = ["kept", "ended"];
const FINAL = ["denied", "replaced", "signed_out", "kept", "ended"];

/** @param {RoomFrame | null} room @param {boolean} shutOut */
export function standingNotice(room, shutOut) {
  const standing = shutOut ? "signed_out" : (room?.standing ?? "connecting");
  const { title, detail } = text.standings[standing];
  const name = room?.name ?? "";
  const final = FINAL.includes(standing);
  return h(
    "main.notice",
    { "data-standing": standing, is: { bobbing: !final } },
    fan("?*?"),
    h("h1", { "data-say": "" }, title(name)),
    h("p", { "data-say": "" }, detail),
    h("div.answers", {}, final ? leaveButton(text.startOver) : room && [helpButton(), notYou(name)]),
    OVER.includes(standing) && myWordsLink(),
    h("div.tools.corner", {}, listenButton(instructions), settingsButton()),
  );
}

/** @param {"paused" | "table_paused" | "too_few" | "outage"} why */
export function curtain(why) {
  const { title, detail } = text.halts[why];
  return h("div.curtain.notice.bobbing", {}, fan("???"), h("h2", { "data-say": "" }, title), h("p", {}, detail));
}

export function offlineBanner() {
  return h("p.offline", { "data-say": "" }, text.offline);
}

/** The same buttons, in the same place, in the lobby and in every step. @param {string} name */
export function toolsView(name) {
  return h("div.tools", {}, listenButton(instructions), helpButton(), settingsButton(), notYou(name));
}

/** @param {string} name */
function notYou(name) {
  return h("button.quiet.not-you", { form: "leave" }, h("small", {}, name), " ", text.notYou);
}

/** @param {string} label */
export function leaveButton(label) {
  return h("button.go.big", { form: "leave", name: "done", "data-first": "leave" }, label);
}
