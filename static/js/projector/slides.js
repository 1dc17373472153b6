// The finale, one slide at a time.

/** @import { Child } from "../dom.js" */
/** @import { BestName, Finale, Story, Team } from "./types.js" */
import { h } from "../dom.js";
import { fan } from "../play/cards.js";
import { matches } from "../play/lit-name.js";
import { colored, fitted, namesView, tableGrid, totalsView } from "./parts.js";
import { text } from "./sentences.js";

/** @typedef {{key: string, view: Child}} Slide */

const CONFETTI = h(
  "div.shower",
  { "aria-hidden": true },
  Array.from({ length: 70 }, (_, piece) =>
    h("i", { ...colored(piece), vars: { across: Math.random(), delay: Math.random() } }),
  ),
);

export const WAITING = { key: "waiting", view: h("h1.alone", {}, text.moment) };

/** @param {Finale} finale @returns {Slide[]} */
export function slidesOf({ totals, tables, names, stories, kept }) {
  const made = totals.filter(({ count }) => count > 0);
  return [
    made.length > 0 && { key: "together", view: [CONFETTI, fan(text.cheer), h("h1", {}, text.together), totalsView(made)] },
    tables.length > 0 && { key: "tables", view: [h("h1", {}, text.everyTable), tableGrid(tables.map(awardView))] },
    names.length > 0 && { key: "names", view: [h("h1", {}, text.bestNames), fitted(h("ul.fame", {}, names.map(nameView)))] },
    ...stories.map((story, place) => ({ key: story.key, view: storyView(story, place, stories.length) })),
    { key: "end", view: [tables.length > 0 && CONFETTI, fan(text.bye), h("h1", {}, kept ? text.kept : text.end)] },
  ].filter((slide) => slide !== false);
}

/** @param {Team} team @param {number} place */
function awardView({ number, students, award }, place) {
  const [title, reason] = text.awards[award];
  return h(
    "li.team.awarded",
    { key: number, ...colored(number - 1), vars: { place } },
    h("h2", {}, title),
    h("p", {}, `${text.table(number)}, ${reason}`),
    namesView(students),
  );
}

/** The letters that won cards stand out. @param {BestName} best @param {number} place */
function nameView({ name, letters, author }, place) {
  const counted = matches(name, letters).map(({ inName }) => inName);
  const spelled = [...name].map((character, at) => (counted.includes(at) ? h("mark", {}, character) : character));
  return h("li.sheet", { key: name, ...colored(place) }, h("b", {}, spelled), author && h("p", {}, text.from(author)));
}

/** @param {Story} story @param {number} place @param {number} count */
function storyView({ table, sentences, authors }, place, count) {
  return [
    h("h1.folio", {}, `${text.story(place + 1, count)} · ${text.table(table)}`),
    h("div.sheet.page", {}, fitted(h("p", {}, sentences.join(" ")))),
    authors.length > 0 && h("p.authors", {}, text.by(authors)),
  ];
}
