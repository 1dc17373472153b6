// What the table made, and something true about each child. The server chooses both.

/** @import { Player } from "./player.js" */
/** @import { BestName, Finale, GameText, Honor, Tale } from "./types.js" */
import { h } from "../dom.js";
import { text } from "./finale-sentences.js";
import { litName } from "./lit-name.js";
import { button, colorOf, face } from "./parts.js";
import { text as common } from "./sentences.js";
import { hush, readAloudButton } from "./speech.js";

const ONE_COLUMN_UP_TO = 4;

let storiesTurned = 0;

/** @param {Player<any, any>} player @param {Finale} finale @param {boolean} counts it is not practice */
export function celebrationView(player, { celebration: { highlights, honors } }, counts) {
  const tales = highlights.filter((highlight) => highlight.type === "story");
  const names = highlights.filter((highlight) => highlight.type === "name");
  return [
    tales.length > 0 && taleView(player, tales),
    names.length > 0 && namesView(player, names),
    counts &&
      h(
        "ul.honors",
        { "aria-label": text.awards, is: { many: honors.length > ONE_COLUMN_UP_TO } },
        honors.map((honor, place) => honorView(player, honor, place)),
      ),
  ];
}

/** @param {Player<any, any>} player @param {GameText} game */
export function featsView(player, game) {
  const { feats = [], score } = player.you;
  const lines = [
    ...feats.map(({ kind, count, text: name }) => [text.feats[kind](count), name && [" ", inEnglish(name)]]),
    score > 0 && common.finale.yours(game.score(score)),
  ].filter(Boolean);
  const items = lines.map((line, place) => h("li", { vars: { place } }, line, " "));
  return items.length > 0 && h("div.feats", {}, h("h3", {}, text.onlyYou), h("ul", { "data-say": "" }, items));
}

/** @param {Player<any, any>} player @param {Tale[]} tales */
function taleView(player, tales) {
  const shown = storiesTurned % tales.length;
  const words = tales[shown].sentences.flatMap(punctuated);
  const turn = () => {
    storiesTurned = shown + 1;
    hush();
    player.redraw();
  };
  const views = words.map(({ seat, text }, place) => [
    h("span", { "data-color": colorOf(seat), title: player.nameOf(seat), vars: { place } }, text),
    " ",
  ]);
  const whole = words.map((word) => word.text).join(" ");
  const props = { key: shown, lang: "en", "data-say": storiesTurned > 0 && "", vars: { length: whole.length } };
  const another = tales.length > 1 && button(text.another(shown + 1, tales.length), turn);
  return h(
    "div.sheet.highlight",
    {},
    h("h3", {}, text.story),
    h("p.our-story", props, views),
    h("div.answers", {}, readAloudButton(whole), another),
  );
}

/** @param {Tale["sentences"][number]} sentence */
function punctuated(sentence) {
  return sentence.map(({ seat, text }, place) => {
    const word = place ? text : text.charAt(0).toUpperCase() + text.slice(1);
    return { seat, text: place === sentence.length - 1 ? `${word}.` : word };
  });
}

/** @param {Player<any, any>} player @param {BestName[]} names */
function namesView(player, names) {
  const rows = names.map(({ seat, name, letters, worth }, place) =>
    h(
      "li",
      { vars: { place, length: name.length } },
      face(player, seat),
      h("div", {}, litName(name, letters), h("small", {}, `${nameFor(player, seat)} · ${text.worth(worth)}`)),
    ),
  );
  return h(
    "div.sheet.highlight",
    {},
    h("h3", {}, text.names),
    h("ul.best-names", {}, rows),
    h("div.answers", {}, readAloudButton(names.map(({ name }) => name).join(". "))),
  );
}

/** @param {Player<any, any>} player @param {Honor} honor @param {number} place */
function honorView(player, { seat, kind, text: word }, place) {
  const { title, deed } = text.honors[kind];
  const own = player.is(seat);
  return h(
    "li",
    { key: seat, is: { own }, vars: { place }, "data-say": own && `${text.yourAward} ${title}. ${deed} ${word}` },
    face(player, seat),
    h(
      "div",
      {},
      h("p", {}, h("bdi", {}, nameFor(player, seat)), " · ", h("strong", {}, title)),
      h("small", {}, deed, word && [" ", inEnglish(word)]),
    ),
  );
}

/** @param {Player<any, any>} player @param {number} seat */
function nameFor(player, seat) {
  return player.is(seat) ? common.you : player.nameOf(seat);
}

/** @param {string} word */
function inEnglish(word) {
  return h("b", { lang: "en" }, word);
}
