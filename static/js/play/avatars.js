// The creatures that stand for players. Their names are those of classrooms/models/avatars.py.

/** @import { Props } from "../dom.js" */
import { h } from "../dom.js";
import { gettext } from "../i18n.js";

/** In the order of art/avatars.svg, where the computer players' robot comes last. @type {Record<string, string>} */
export const AVATARS = {
  dragon: gettext("Dragon"),
  ghost: gettext("Ghost"),
  yeti: gettext("Yeti"),
  alien: gettext("Alien"),
  unicorn: gettext("Unicorn"),
  octopus: gettext("Octopus"),
  mushroom: gettext("Mushroom"),
  cactus: gettext("Cactus"),
  monster: gettext("Monster"),
  cupcake: gettext("Cupcake"),
  flame: gettext("Flame"),
  jelly: gettext("Jelly"),
};
export const ROBOT = "robot";
const PICTURES = [...Object.keys(AVATARS), ROBOT];

/** @param {string} avatar @param {Props} props */
export function creature(avatar, props = {}) {
  const vars = { picture: PICTURES.indexOf(avatar) };
  return h("span.creature", { key: avatar, "data-avatar": avatar, vars, ...props });
}
