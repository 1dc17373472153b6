/** @import { Screen as AnyScreen, TableFrame } from "../types.js" */
/** @import { StoryPlayer } from "./types.js" */
import { ask, prompt, voteView } from "../parts.js";
import { showHappenings } from "./happenings.js";
import { Narrator } from "./narrator.js";
import { resultsView } from "./outcome.js";
import { Recall } from "./recall.js";
import { text } from "./sentences.js";
import { sheetView } from "./sheet.js";
import { stepHelp } from "./step-help.js";
import { Writer } from "./writer.js";
import { writingView } from "./writing.js";

export { text };

/** @implements {AnyScreen} */
export class Screen {
  #player;
  #writer;
  #recall;
  #narrator;

  /** @param {StoryPlayer} player */
  constructor(player) {
    this.#player = player;
    this.#writer = new Writer(player);
    this.#narrator = new Narrator(player);
    this.#recall = new Recall(player, this.#narrator);
  }

  stage() {
    return [sheetView(this.#player, this.#writer), this.#narrator.view()];
  }

  help() {
    return stepHelp(this.#player);
  }

  dock() {
    const player = this.#player;
    const { phase, vote, play } = player.table;
    const own = player.you.play;
    if (phase === "results") return resultsView(player);
    if (vote) return voteView(player, { ...text.vote, question: text.vote.question(vote.text) });
    if (!own) return ask(player, prompt(text.waitForDeal, text.watch));
    if (own.type === "recall") return this.#recall.view(own);
    if (phase === "writing") return writingView(player, own, this.#writer, this.#narrator);
    const teller = player.is(play.teller) ? text.reading.youTell : text.reading.teller(player.nameOf(play.teller));
    return ask(player, prompt(text.reading.headline, teller));
  }

  /** @param {number} seat */
  seat(seat) {
    const { teller, writer, turn, hand_sizes } = this.#player.table.play;
    if (teller !== null) return { note: seat === teller ? text.seat.teller : "", lit: seat === teller };
    return {
      note: seat === writer ? text.seat.writing : text.seat.holds(hand_sizes[seat]),
      lit: seat === (writer ?? turn),
    };
  }

  /** @param {TableFrame} before */
  changed(before) {
    if (this.#player.table.phase === "recall") this.#writer.box.forget();
    showHappenings(this.#player, before);
  }

  lastMoment() {
    return this.#recall.sendTyped();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#player.table.phase === "writing") this.#writer.key(event);
    else this.#recall.key(event);
  }
}
