// Telling the story back.

/** @import { Narrator } from "./narrator.js" */
/** @import { RecallerView, StoryPlayer } from "./types.js" */
import { BACK, STAR, cardView } from "../cards.js";
import { h } from "../../dom.js";
import { isTyping } from "../keyboard.js";
import { button, clock, moveButton, prompt } from "../parts.js";
import { text as common } from "../sentences.js";
import { TextBox } from "../text-box.js";
import { briefPrompt } from "./narrator.js";
import { outcomeView } from "./outcome.js";
import { text } from "./sentences.js";

const PERIOD = ".";
const PASS = { type: "pass" };

export class Recall {
  #player;
  #narrator;
  #box;

  /** @param {StoryPlayer} player @param {Narrator} narrator */
  constructor(player, narrator) {
    this.#narrator = narrator;
    this.#player = player;
    this.#box = new TextBox(player, "answer", () => player.table.step);
  }

  /** @param {RecallerView} own */
  view(own) {
    const player = this.#player;
    const { turned } = player.table.play;
    const asking = player.you.awaited;
    const moves = [PASS, ...[this.#box.text, PERIOD, ...(own.choices ?? [])].map(answer)];
    const trembling = !asking || moves.some((move) => player.isSending(move));
    // The turned card comes first, so that a screen reader tells it before the next question.
    return [
      h(
        "div.turned",
        {},
        outcomeView(player),
        cardView(own.letter ?? BACK, { key: `asked ${turned}`, is: { asked: true, trembling } }),
      ),
      h(
        "div.entry",
        {},
        asking
          ? this.#question(own)
          : briefPrompt(own.given ? text.recall.answered : text.recall.passed, common.waitingForOthers),
        h("div.timed", {}, own.choices ? this.#choices(own.choices, own.given) : this.#input(own), clock(player)),
        h("div.answers", { "data-arrows": "" }, asking && this.#buttons(own)),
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
    if (!typed) return this.#player.tell(text.recall.typeFirst);
    return this.#player.send(answer(typed), { too_late: text.recall.tooLate });
  }

  /** @param {RecallerView} own */
  #question({ letter }) {
    const player = this.#player;
    const { turned, length, teller } = player.table.play;
    const say = text.recall;
    const stake = player.is(teller) ? say.youTell : say.challenge(player.nameOf(teller));
    const cue = letter && (letter === STAR ? say.starCue : say.cue(letter));
    const view = cue || !turned ? prompt : briefPrompt;
    return view(turned ? say.next : say.first, `${say.place(turned + 1, length)} ${cue ?? stake}`);
  }

  /** @param {RecallerView} own */
  #input({ given }) {
    const asking = this.#player.you.awaited;
    return this.#box.view(text.recall.box, {
      is: { yours: asking },
      lang: "en",
      "aria-description": text.narrator.keys,
      "data-first": "answer",
      typed: () => this.#narrator.answer(this.#box),
      ...(asking ? { enter: () => this.#answer() } : { readonly: true, value: given ?? "" }),
    });
  }

  /** @param {string[]} choices @param {string | null} given */
  #choices(choices, given) {
    const buttons = choices.map((choice, place) =>
      moveButton(this.#player, choice === PERIOD ? text.recall.period : choice, answer(choice), {
        is: { big: true },
        lang: choice !== PERIOD && "en",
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
      moveButton(player, common.pass, PASS, { is: { quiet: true } }),
    ];
  }
}

/** @param {string} typed */
function answer(typed) {
  return { type: "recall", text: typed };
}
