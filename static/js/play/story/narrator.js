// What a child who cannot see the table needs to hear: news once, and the rest on request.

/** @import { TextBox } from "../text-box.js" */
/** @import { StoryPlayer } from "./types.js" */
import { cardName } from "../cards.js";
import { h } from "../../dom.js";
import { prompt } from "../parts.js";
import { text } from "./sentences.js";
import { prose } from "./telling.js";

export class Narrator {
  #player;
  #asked = { line: "", times: 0, during: "" };

  /** @param {StoryPlayer} player */
  constructor(player) {
    this.#player = player;
  }

  /** No word has a digit, so 1 and 2 are questions, even in the middle of a word. @param {TextBox} box */
  answer(box) {
    const [, word, digit] = box.draft?.match(/^(.*)([12])$/) ?? [];
    if (!digit) return false;
    const line = digit === "1" ? this.#story() : this.#cards();
    this.#asked = { line, times: this.#asked.times + 1, during: this.#scene() };
    box.write(word);
    return true;
  }

  view() {
    const { line, times, during } = this.#asked;
    const { opening } = this.#player.table.play;
    const own = this.#player.you.play;
    const lines = [
      opening && text.narrator.opening(opening),
      own?.type === "writing" && own.hand && text.narrator.hand([...own.hand].map(cardName)),
      // The announcer skips a line that it has just said, so each asking differs by a space.
      during === this.#scene() && line + "\u00a0".repeat(1 + (times % 2)),
    ];
    return lines.map((said) => said && h("span", { hidden: true, "data-say": said }));
  }

  /** An answer is dropped with its phase, so that the story is nowhere on the page in recall. */
  #scene() {
    const { deal, phase, play } = this.#player.table;
    return `${deal} ${phase} ${play.story.filter(({ word }) => word).length}`;
  }

  #story() {
    const story = prose(this.#player);
    return story ? text.narrator.story(story) : text.narrator.noStory;
  }

  #cards() {
    const player = this.#player;
    const { turned, length, hand_sizes } = player.table.play;
    const own = player.you.play;
    const won = text.narrator.won(player.you.score);
    if (own?.type !== "writing") return `${text.recall.place(turned + 1, length)} ${won}`;
    const others = hand_sizes.flatMap((size, seat) =>
      size && !player.is(seat) ? text.narrator.holds(player.nameOf(seat), size) : [],
    );
    return [text.narrator.hand([...own.hand].map(cardName)), ...others, won].join(" ");
  }
}

/** A prompt whose second line has been heard often enough. @param {string} headline @param {string} detail */
export function briefPrompt(headline, detail) {
  const { selector, props, children } = prompt(headline);
  return h(selector, props, children, h("p", {}, detail));
}
