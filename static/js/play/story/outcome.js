// How recall went: for the card that was just turned, and for the whole hand.

/** @import { Played, StoryPlayer } from "./types.js" */
import { BACK, cardView } from "../cards.js";
import { h } from "../../dom.js";
import { ask, nextButton, prompt } from "../parts.js";
import { text } from "./sentences.js";
import { answerTo, askedCards, wordOf } from "./telling.js";

const SHORTEST_STREAK = 3;
const MOST_WINNINGS_SHOWN = 10;

/** The last card that was asked, turning over. @param {StoryPlayer} player */
export function outcomeView(player) {
  const played = askedCards(player).at(-1);
  if (!played) return null;
  const right = isRight(player, played);
  return h(
    "div.outcome",
    { key: played.seq, "data-say": outcomeLine(player, played) },
    h(
      "div",
      {},
      h("b", { lang: played.word && "en" }, wordOf(played)),
      h("p", { is: { right } }, right && h("span.check"), verdict(player, played)),
      h("p", {}, taker(player, played)),
    ),
    h("div.flip", { "aria-hidden": true }, cardView(played.card), cardView(BACK)),
  );
}

/** @param {StoryPlayer} player */
export function resultsView(player) {
  const { story } = player.table.play;
  const won = story.filter(({ winner }) => player.is(winner));
  const asked = askedCards(player);
  const last = asked.at(-1);
  const right = asked.filter((played) => isRight(player, played)).length;
  const detail = player.you.play ? text.results.remembered(right, asked.length) : text.waitForDeal;
  const winnings = won.slice(-MOST_WINNINGS_SHOWN).map(({ card }, place) => cardView(card, { vars: { place } }));
  return ask(
    player,
    [
      // The last card turns as recall ends, so its news comes here.
      last && h("span", { hidden: true, "data-say": outcomeLine(player, last) }),
      story.length ? prompt(text.results.won(won.length), detail) : prompt(text.results.empty),
      won.length > 0 && h("div.fan.won", { "aria-hidden": true, vars: { count: winnings.length } }, winnings),
    ],
    nextButton(player, text),
  );
}

/** @param {StoryPlayer} player @param {Played} played */
function isRight(player, played) {
  return answerTo(player, played)?.result === "right";
}

/** @param {StoryPlayer} player @param {Played} played */
function outcomeLine(player, played) {
  return [`${wordOf(played)}.`, verdict(player, played), taker(player, played)].filter(Boolean).join(" ");
}

/** @param {StoryPlayer} player @param {Played} played the last card that was asked */
function verdict(player, played) {
  const answer = answerTo(player, played);
  if (answer?.result !== "right") return answer?.result === "wrong" ? text.recall.wrong(answer.typed) : "";
  const asked = askedCards(player);
  const streak = asked.length - 1 - asked.findLastIndex((each) => !isRight(player, each));
  return streak < SHORTEST_STREAK ? text.recall.right : text.recall.streak(streak);
}

/** @param {StoryPlayer} player @param {Played} played */
function taker(player, { winner }) {
  if (winner === undefined) return text.recall.nobodyWins;
  return player.is(winner) ? text.recall.youWin : text.recall.wins(player.nameOf(winner));
}
