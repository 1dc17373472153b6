// Telling the story back, and how it went.

/** @import { Played, RecallerView, StoryPlayer } from "./types.js" */
import { BACK, STAR, cardView } from "../cards.js";
import { h } from "../../dom.js";
import { isTyping } from "../keyboard.js";
import { ask, button, clock, moveButton, nextButton, prompt } from "../parts.js";
import { text as common } from "../sentences.js";
import { TextBox } from "../text-box.js";
import { text } from "./sentences.js";
import { answerTo, wordOf } from "./sheet.js";

const PERIOD = ".";

export class Recall {
  #player;
  #box;

  /** @param {StoryPlayer} player */
  constructor(player) {
    this.#player = player;
    this.#box = new TextBox(player, "answer", () => player.table.step);
  }

  /** @param {RecallerView} own */
  view(own) {
    const player = this.#player;
    const { story, turned } = player.table.play;
    const asking = player.you.awaited;
    return [
      h(
        "div.entry",
        {},
        asking
          ? this.#question(own)
          : prompt(own.given ? text.recall.answered : text.recall.passed, common.waitingForOthers),
        h("div.timed", {}, own.choices ? this.#choices(own.choices, own.given) : this.#input(own), clock(player)),
        h("div.answers", { "data-arrows": "" }, asking && this.#buttons(own)),
      ),
      h(
        "div.turned",
        {},
        story.length > 0 && turnedView(player, story[story.length - 1]),
        cardView(own.letter ?? BACK, { key: `asked ${turned}`, is: { asked: true } }),
      ),
    ];
  }

  /** An answer that is typed when the clock runs out still counts. */
  async sendTyped() {
    const { you, table } = this.#player;
    if (table.phase === "recall" && you.awaited && this.#box.text) await this.#answer();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (isTyping(event)) this.#box.focus();
  }

  #answer() {
    const typed = this.#box.text;
    return typed ? this.#player.send(answer(typed)) : this.#player.tell(text.recall.typeFirst);
  }

  /** @param {RecallerView} own */
  #question({ letter }) {
    const player = this.#player;
    const { turned, length, teller } = player.table.play;
    const say = text.recall;
    const stake = player.is(teller) ? say.youTell : say.challenge(player.nameOf(teller));
    const cue = letter && (letter === STAR ? say.starCue : say.cue(letter));
    return prompt(turned ? say.next : say.first, `${say.place(turned + 1, length)} ${cue ?? stake}`);
  }

  /** @param {RecallerView} own */
  #input({ given }) {
    const asking = this.#player.you.awaited;
    return this.#box.view(text.recall.box, {
      is: { yours: asking },
      "data-first": "answer",
      ...(asking ? { enter: () => this.#answer() } : { readonly: true, value: given ?? "" }),
    });
  }

  /** @param {string[]} choices @param {string | null} given */
  #choices(choices, given) {
    const buttons = choices.map((choice, place) =>
      moveButton(this.#player, choice === PERIOD ? text.recall.period : choice, answer(choice), {
        is: { big: true },
        disabled: !this.#player.you.awaited,
        "aria-pressed": choice === given,
        "data-first": place === 0 && "choices",
      }),
    );
    return h("div.answers.choices", { "data-arrows": "" }, buttons);
  }

  /** @param {RecallerView} own */
  #buttons({ choices }) {
    const player = this.#player;
    const busy = player.isSending(answer(this.#box.text));
    return [
      !choices && [
        button(text.recall.answer, () => this.#answer(), { is: { go: true }, "aria-busy": busy }),
        moveButton(player, text.recall.period, answer(PERIOD), { is: { quiet: true, period: true } }),
      ],
      moveButton(player, common.pass, { type: "pass" }, { is: { quiet: true } }),
    ];
  }
}

/** @param {StoryPlayer} player */
export function resultsView(player) {
  const { story } = player.table.play;
  const won = story.filter(({ winner }) => player.is(winner)).length;
  const asked = story.filter(({ word, card }) => word || card === STAR);
  const right = asked.filter((played) => answerTo(player, played)?.result === "right").length;
  const detail = player.you.play ? text.results.remembered(right, asked.length) : text.waitForDeal;
  return ask(
    player,
    story.length ? prompt(text.results.won(won), detail) : prompt(text.results.empty),
    nextButton(player, text),
  );
}

/** @param {string} typed */
function answer(typed) {
  return { type: "recall", text: typed };
}

/** @param {StoryPlayer} player @param {Played} played */
function turnedView(player, played) {
  const { seq, card, winner } = played;
  const say = text.recall;
  const own = answerTo(player, played);
  const result = own?.result === "right" ? say.right : own?.result === "wrong" ? say.wrong(own.typed) : "";
  const taker =
    winner === undefined ? say.nobodyWins : player.is(winner) ? say.youWin : say.wins(player.nameOf(winner));
  return h(
    "div.outcome",
    { key: seq, "data-say": `${wordOf(played)}. ${result} ${taker}` },
    h(
      "div",
      {},
      h("b", {}, wordOf(played)),
      h("p", {}, own?.result === "right" && h("span.check"), result),
      h("p", {}, taker),
    ),
    cardView(card, { is: { turning: true } }),
  );
}
