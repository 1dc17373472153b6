// Above the cards: the piles, and the countdowns, the bids or the name that has been called.

/** @import { Reveal } from "./reveal.js" */
/** @import { Call, WesPlayer } from "./types.js" */
import { h } from "../../dom.js";
import { BACK, cardView, fan } from "../cards.js";
import { flagBox, offerFlag } from "../flag.js";
import { litName } from "../lit-name.js";
import { button, face } from "../parts.js";
import { text as common } from "../sentences.js";
import { readAloudButton } from "../speech.js";
import { countdownsView } from "./countdowns.js";
import { totalOf } from "./reveal.js";
import { text } from "./sentences.js";

const BIDDING = ["first_bid", "bidding", "last_call", "finishing"];
const MOST_BIDS_SHOWN = 3;
const MOST_PIPS = 12;
/** The shares of the clock that are left at "going once" and "going twice". */
const GOING = [0.4, 0.2];

/** @param {WesPlayer} player @param {Reveal | null} reveal */
export function stripView(player, reveal) {
  const { phase, play } = player.table;
  const call = play.calls.at(-1);
  const flagged = play.calls.find(({ about, name }) => name && about === player.flagging);
  const showing = BIDDING.includes(phase) ? bids(player) : call && callView(player, call, reveal);
  return [
    h("div.strip", {}, piles(player), h("div.news", {}, phase === "thinking" ? countdownsView(player) : showing)),
    flagged?.about ? flagBox(player, flagged.about, flagged.name) : null,
  ];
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

/** @param {WesPlayer} player @param {{seat: number, amount: number}} bid @param {boolean} secret its name is */
function bidView(player, { seat, amount }, secret = false) {
  const sentence = player.is(seat) ? text.board.yourBid(amount) : text.board.bid(player.nameOf(seat), amount);
  const said = h("span", { "data-say": "" }, sentence);
  return h("div.bid", { key: seat }, face(player, seat), said, secret && fan("???"));
}

/** @param {WesPlayer} player */
function bids(player) {
  const { bids, calls } = player.table.play;
  const open = [...calls.filter(({ outcome }) => !outcome), ...bids].slice(0, MOST_BIDS_SHOWN);
  if (!open.length) return h("h2", {}, calls.length ? text.board.lastCall : text.board.noBids);
  const views = open.map((bid, place) => bidView(player, bid, place === 0));
  return h("div.auction", {}, h("div.bids", {}, views), going(player));
}

/** As at an auction. A screen reader has the clock's own warning. @param {WesPlayer} player */
function going(player) {
  const { clock } = player.you;
  if (!clock || player.table.phase === "finishing") return null;
  const times = GOING.filter((share) => player.reached(clock.end - share * (clock.end - clock.start))).length;
  return h("p.going", { key: times, "aria-hidden": true }, text.bidding.going[times]);
}

/** @param {WesPlayer} player @param {Call} call @param {Reveal | null} reveal */
function callView(player, call, reveal) {
  const { about, name, letters, spelled_out } = call;
  const lit = reveal?.lit;
  const offer = () => offerFlag(player, about);
  return h(
    "div.call",
    { key: call.seat, vars: { length: name.length }, is: { revealing: reveal } },
    bidView(player, call),
    call.taken_back && h("p", {}, text.call.takenBack),
    name && [
      h(
        "h2",
        { "data-say": name, lang: "en" },
        litName(name, letters, lit?.length),
        spelled_out && h("small", {}, spelled_out),
      ),
      worthView(call, reveal && totalOf(reveal.slots, reveal.lit)),
      readAloudButton(spelled_out || name),
      !player.is(call.seat) && button(common.flag.offer, offer, { is: { quiet: true } }),
    ],
  );
}

/** One pip for each point of the bid fills as the name climbs. @param {Call} call @param {number | null} soFar */
function worthView({ worth, amount, outcome }, soFar) {
  const shown = soFar ?? worth;
  const pips = Array.from({ length: amount }, (_, pip) => h("i", { is: { full: pip < shown } }));
  const tick = soFar === null && outcome === "accepted" && h("span.check");
  return h(
    "div.worth",
    {},
    h("p", { key: shown, "data-say": soFar === null && "" }, tick, text.call.worth(shown)),
    amount <= MOST_PIPS && h("div.pips", { "aria-hidden": true }, pips),
  );
}
