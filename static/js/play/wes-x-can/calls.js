// The dock once a bid is called: explaining a name, the vote, the verdict and the round's results.

/** @import { BidderView, Call, WesPlayer } from "./types.js" */
import { cardView } from "../cards.js";
import { find, h } from "../../dom.js";
import { litName } from "../lit-name.js";
import { ask, button, clock, face, moveButton, nextButton, prompt, voteView } from "../parts.js";
import { TextBox } from "../text-box.js";
import { text } from "./sentences.js";

export class Explaining {
  #player;
  #box;

  /** @param {WesPlayer} player */
  constructor(player) {
    this.#player = player;
    this.#box = new TextBox(player, "whole-name", () => player.table.step);
  }

  /** @param {Call} call */
  view({ seat, name, initials }) {
    const player = this.#player;
    const say = text.call;
    if (!player.you.awaited) return ask(player, prompt(say.explaining(player.nameOf(seat)), say.thenVote));
    const returned = initials && player.you.play?.returned;
    const detail = returned
      ? h("span.problem", {}, text.returned[returned.reason])
      : initials
        ? say.spellOut
        : say.thenVote;
    const fields = Object.entries(text.fields).map(([field, label], place) => {
      if (initials && !this.#box.text) return button(label, () => this.#askForName(), { key: "explain" });
      const move = { type: "explain", field, spelled_out: this.#box.text };
      return moveButton(player, label, move, { "data-first": !initials && place === 0 && "field" });
    });
    const enter = () => find(".fields button")?.focus();
    return h(
      "div.sheet.ask.explaining",
      {},
      prompt(say.explain(name), detail),
      initials && this.#box.view(say.wholeName, { "data-first": "whole name", is: { yours: true }, enter }),
      h("div.answers.fields", { "data-arrows": "" }, fields),
      clock(player),
    );
  }

  #askForName() {
    this.#player.tell(text.call.nameFirst);
    this.#box.focus();
  }
}

/** While the name lights up. It is soon gone, so it is not announced. @param {WesPlayer} player @param {Call} call */
export function suspenseView(player, { amount }) {
  return h("div.sheet.ask.suspense", { key: player.table.step }, h("h2", {}, text.call.isItWorth(amount)));
}

/** @param {WesPlayer} player @param {Call} call */
export function callVoteView(player, { name, field }) {
  const say = text.call;
  const detail = field ? say.famousFor(text.fields[field]) : undefined;
  return voteView(player, { question: say.vote(player.table.vote?.text ?? name), detail, yes: say.yes, no: say.no });
}

/** @param {WesPlayer} player @param {Call} call */
export function verdictView(player, { seat, outcome, worth, amount, cards_lost }) {
  const say = text.verdict;
  if (!outcome || outcome === "accepted") return null;
  const loss = player.is(seat) ? say.youLose(cards_lost) : say.loses(player.nameOf(seat), cards_lost);
  return ask(
    player,
    prompt(outcome === "too_few" ? say.too_few(worth, amount) : say[outcome], cards_lost ? loss : say.noLoss),
  );
}

/** @param {WesPlayer} player */
export function resultsView(player) {
  const say = text.results;
  const win = player.table.play.calls.find(({ outcome }) => outcome === "accepted");
  const cards = [...(win?.cards_won ?? "")];
  const headline =
    win && (player.is(win.seat) ? say.youWin(cards.length) : say.wins(player.nameOf(win.seat), cards.length));
  return ask(
    player,
    [
      win && h("div.round-winner", {}, face(player, win.seat)),
      prompt(headline ?? say.nobody, ownWorth(player.you.play)),
      h(
        "div.winnings",
        {},
        cards.map((card, place) => cardView(card, { vars: { place } })),
      ),
    ],
    nextButton(player, text),
  );
}

/** @param {BidderView | null} own */
function ownWorth(own) {
  const say = text.results;
  if (!own) return text.waitForDeal;
  const { name, score } = own;
  if (!name || !score) return say.noName;
  const counting = score.tapped > 0 && (score.counted_right ? say.countedRight : say.counted(score.tapped));
  return [say.yours, litName(name.form, score.letters), say.worth(score.worth), counting];
}
