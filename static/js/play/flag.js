// Privately pointing the teacher to a word or a name.

/** @import { Player } from "./player.js" */
import { h } from "../dom.js";
import { button } from "./parts.js";
import { text } from "./sentences.js";

/** @param {Player<any, any>} player @param {number | null} about */
export function offerFlag(player, about) {
  player.flagging = about;
  player.redraw();
}

/** @param {Player<any, any>} player @param {number} about @param {string} description */
export function flagBox(player, about, description) {
  const close = () => offerFlag(player, null);
  const flag = async () => {
    close();
    const refusal = await player.send({ type: "flag", about }, { already_done: text.flag.sent });
    if (!refusal) player.tell(text.flag.sent);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && close());
  return h(
    "div.flag-box",
    { key: about, role: "group", "aria-label": text.flag.offer, "data-arrows": "", onkeydown },
    h("p", {}, h("b", {}, description), h("small", {}, text.flag.private)),
    button(text.flag.tell, flag, { is: { main: true } }),
    button(text.flag.cancel, close, { "data-first": `flag ${about}` }),
  );
}
