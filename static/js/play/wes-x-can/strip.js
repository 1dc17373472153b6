// Above the cards: the piles, and the countdowns, the bids or the name that has been called.

/** @import { Call, WesPlayer } from "./types.js" */
import { BACK, cardView, letterOf } from "../cards.js";
import { h } from "../../dom.js";
import { flagBox, offerFlag } from "../flag.js";
import { bar, button, face, shareLeft } from "../parts.js";
import { text as common } from "../sentences.js";
import { text } from "./sentences.js";

const COUNT_FROM = 10;
const BIDDING = ["first_bid", "bidding", "last_call", "finishing"];

/** @param {WesPlayer} player */
export function stripView(player) {
  const { phase, play } = player.table;
  const call = play.calls.at(-1);
  const flagged = play.calls.find(({ about, name }) => name && about === player.flagging);
  const news =
    phase === "thinking" ? countdowns(player) : BIDDING.includes(phase) ? bids(player) : call && callView(player, call);
  return [
    h("div.strip", {}, piles(player), h("div.news", {}, news)),
    flagged?.about ? flagBox(player, flagged.about, flagged.name) : null,
  ];
}

/** A name with the letters that counted lit up. @param {string} name @param {string} letters */
export function litName(name, letters) {
  const unlit = [...letters];
  const characters = [...name].map((character, place) => {
    const at = unlit.indexOf(letterOf(character));
    if (at < 0) return character;
    unlit.splice(at, 1);
    return h("mark", { vars: { place } }, character);
  });
  return h("span.lit-name", { key: name }, characters);
}

/** @param {WesPlayer} player */
function piles(player) {
  const { draw_pile, bonus_pile, top_bonus } = player.table.play;
  return h(
    "div.piles",
    {},
    h("p", {}, draw_pile ? cardView(BACK) : h("span.gap"), text.board.drawPile(draw_pile)),
    h("p", {}, top_bonus ? cardView(top_bonus) : h("span.gap"), text.board.bonusPile(bonus_pile)),
  );
}

/** Each countdown goes from 10 at whatever pace the table has. @param {WesPlayer} player */
function countdowns(player) {
  const left = shareLeft(player);
  const names = text.board.countdowns;
  if (left === null) return h("h2", {}, text.board.noClock);
  const remaining = left * names.length;
  const current = Math.min(names.length - 1, Math.floor(names.length - remaining));
  const shares = names.map((_, at) => Math.min(1, Math.max(0, remaining - (names.length - 1 - at))));
  const number = Math.ceil(shares[current] * COUNT_FROM);
  return h(
    "div.countdowns",
    {},
    h("h2", { "data-say": "" }, names[current]),
    shares.map(bar),
    h("b.number", { key: number, role: "timer" }, `${number}`),
  );
}

/** @param {WesPlayer} player @param {{seat: number, amount: number}} bid */
function bidView(player, { seat, amount }) {
  const sentence = player.is(seat) ? text.board.yourBid(amount) : text.board.bid(player.nameOf(seat), amount);
  return h("p.bid", { key: seat }, face(player, seat), h("span", { "data-say": "" }, sentence));
}

/** @param {WesPlayer} player */
function bids(player) {
  const { bids, calls } = player.table.play;
  const open = [...calls.filter(({ outcome }) => !outcome), ...bids];
  return open.length
    ? h(
        "div.bids",
        {},
        open.map((bid) => bidView(player, bid)),
      )
    : h("h2", {}, text.board.noBids);
}

/** @param {WesPlayer} player @param {Call} call */
function callView(player, call) {
  const { about, name, letters, worth, spelled_out, outcome } = call;
  const worthSentence = text.call.worth(worth);
  return h(
    "div.call",
    { key: call.seat, vars: { length: name.length } },
    bidView(player, call),
    call.taken_back && h("p", {}, text.call.takenBack),
    name && [
      h(
        "h2",
        { "data-say": `${name}. ${worthSentence}` },
        litName(name, letters),
        spelled_out && h("small", {}, spelled_out),
      ),
      h("p.worth", {}, outcome === "accepted" && h("span.check"), worthSentence),
      !player.is(call.seat) && button(common.flag.offer, () => offerFlag(player, about), { is: { quiet: true } }),
    ],
  );
}
