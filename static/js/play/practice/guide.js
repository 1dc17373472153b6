// The strip that talks a child through practice. It reads only the snapshot, so a reload loses no step.

/** @import { Player } from "../player.js" */
import { h } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { creature, ROBOT } from "../avatars.js";
import { button } from "../parts.js";
import * as story from "./story.js";
import * as wesXCan from "./wes-x-can.js";

/** @typedef {[step: number, advice: string]} Advice */

const STEPS = 5;

/** @param {Player<any, any>} player @param {string} game @param {() => void} leave */
export function view(player, game, leave) {
  const { phase, finale } = player.table;
  const [step, advice] = finale
    ? [STEPS, gettext("That was a whole game. You are ready!")]
    : (game === "story" ? story : wesXCan).advise(player);
  const done = step === STEPS;
  const dots = Array.from({ length: STEPS }, (_, at) => h("i", { is: { reached: at < step } }));
  return [
    h("span.face", { "aria-hidden": true }, creature(ROBOT)),
    h("p", { key: advice, "data-say": "" }, phase !== "waiting" && advice),
    h("span.steps", { role: "img", "aria-label": gettext("Step %(step)s of %(steps)s", { step, steps: STEPS }) }, dots),
    button(done ? gettext("I’m ready!") : gettext("Stop practice"), leave, { is: { main: done } }),
  ];
}
