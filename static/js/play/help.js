// Help starts with what to do in this very step. The whole game and the keys come after it.

/** @import { Player } from "./player.js" */
/** @import { GameText, Screen, StepHelp } from "./types.js" */
import { fan } from "./cards.js";
import { h } from "../dom.js";
import { gettext, language } from "../i18n.js";
import { Dialog } from "./dialog.js";
import { clock } from "./parts.js";
import { text } from "./sentences.js";
import { canSpeak, readAloudButton } from "./speech.js";
import { tool } from "./tools.js";

/** @typedef {{player: Player<any, any>, screen: Screen}} Seated */

const dialog = new Dialog("help");
/** @type {{game: GameText, seated: Seated | null}} */
let topic;

export function helpButton() {
  return tool("help", text.help.open, "H", () => dialog.open(view));
}

/** Keeps the help on the step that the game is at. @param {GameText} game @param {Seated | null} seated */
export function followWithHelp(game, seated) {
  topic = { game, seated };
  dialog.draw();
}

function view() {
  const { game, seated } = topic;
  const steps = game.help.map((step) => h("li", {}, fan(step.cards), h("h3", {}, step.title), explanation(step)));
  return {
    title: text.help.title(game.title),
    body: [seated && nowView(seated), h("ol", {}, steps), h("div.small-print", {}, keysView(), text.help.credit)],
  };
}

/** @param {StepHelp} step */
function explanation({ title, text: sentences }) {
  const spoken = `${title.replace(/[^.!?]$/, "$&.")} ${sentences}`;
  return [h("p", {}, sentences), readAloudButton(spoken, { lang: language })];
}

/** @param {Seated} seated @returns {StepHelp | null | undefined} */
function presentStep({ player, screen }) {
  const { finale, frozen, phase } = player.table;
  if (finale || phase === "waiting") return null;
  return frozen ? { title: text.halts[frozen].title, text: text.halts[frozen].detail } : screen.help?.();
}

/** The game goes on behind the sheet, so this part says when it moves on. @param {Seated} seated */
function nowView(seated) {
  const step = presentStep(seated);
  if (!step) return null;
  const heading = h("h3", { "aria-live": "polite" }, h("small", {}, gettext("Right now")), " ", step.title);
  return h("section.now", {}, step.cards && fan(step.cards), heading, explanation(step), clock(seated.player));
}

function keysView() {
  const keys = [
    ["Tab", gettext("Go to the next button")],
    ["← →", gettext("Pick a card or an answer")],
    ["Enter", gettext("Do it")],
    ["Alt + H", gettext("Get help")],
    ["Alt + S", gettext("Settings")],
    ["Alt + R", gettext("Make a screen reader say it again")],
    ...(document.querySelector(".idea-shelf button") ? [["Alt + I", gettext("Need an idea?")]] : []),
    ...(canSpeak(language) ? [["Alt + L", gettext("Tell me what to do")]] : []),
  ];
  const rows = keys.map(([key, use]) => h("li", {}, h("kbd", {}, key), " ", use));
  return h("details.keys", {}, h("summary", {}, gettext("Play with the keyboard")), h("ul", {}, rows));
}
