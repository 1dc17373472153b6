import { find, h } from "../dom.js";
import { gettext } from "../i18n.js";

export function myWordsLink() {
  return h("a.button.quiet", { href: find("play-room")?.dataset.myWords }, gettext("My words"));
}
