/** @import { Screen as AnyScreen, TableFrame } from "../types.js" */
/** @import { WesPlayer, WesXCanView } from "./types.js" */
import { ask, prompt } from "../parts.js";
import { Bidding } from "./bidding.js";
import { boardView } from "./board.js";
import { Explaining, callVoteView, resultsView, suspenseView, verdictView } from "./calls.js";
import { stepHelp } from "./help.js";
import { levelsView } from "./levels.js";
import { Namer } from "./namer.js";
import { finishingView, thinkingView } from "./naming.js";
import { text } from "./sentences.js";
import { Show } from "./show.js";
import { stripView } from "./strip.js";

export { text };

/** @implements {AnyScreen} */
export class Screen {
  #player;
  #namer;
  #bidding;
  #explaining;
  #show;

  /** @param {WesPlayer} player */
  constructor(player) {
    this.#player = player;
    this.#namer = new Namer(player);
    this.#bidding = new Bidding(player, this.#namer);
    this.#explaining = new Explaining(player);
    this.#show = new Show(player);
  }

  stage() {
    const player = this.#player;
    this.#show.catchUp();
    const { reveal } = this.#show;
    if (player.table.phase === "levels") return levelsView(player);
    return [stripView(player, reveal), boardView(player, this.#namer, reveal)];
  }

  dock() {
    const player = this.#player;
    const { phase, play } = player.table;
    const own = player.you.play;
    const call = play.calls[play.calls.length - 1];
    if (phase === "levels") return null;
    if (this.#show.reveal && call.outcome) return suspenseView(player, call);
    if (phase === "results") return resultsView(player);
    if (phase === "verdict") return verdictView(player, call);
    if (phase === "vote") return callVoteView(player, call);
    if (phase === "explaining") return this.#explaining.view(call);
    if (!own) return ask(player, prompt(text.waitForDeal, text.watch));
    if (phase === "thinking") return thinkingView(player, own, this.#namer);
    if (phase === "finishing") return finishingView(player, own, this.#namer, call);
    return this.#bidding.view(own);
  }

  help() {
    return stepHelp(this.#player, this.#namer);
  }

  /** @param {number} seat */
  seat(seat) {
    const { phase, play } = this.#player.table;
    const keepsTime = seat === play.timekeeper;
    const bid = [...play.bids, ...play.calls].find((bid) => bid.seat === seat);
    const lit = seat === (play.calls.at(-1)?.seat ?? play.timekeeper);
    if (bid) return { note: text.seat.bid(bid.amount), lit };
    if (play.ready.includes(seat)) return { note: text.seat.ready, lit };
    return { note: keepsTime ? text.seat.timekeeper : phase === "thinking" ? text.seat.thinking : "", lit };
  }

  /** @param {TableFrame<WesXCanView>} before */
  changed(before) {
    if (this.#player.table.finale) this.#namer.box.forget();
    else this.#show.changed(before);
  }

  lastMoment() {
    return this.#namer.give({ too_late: "" });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#namer.key(event);
  }
}
