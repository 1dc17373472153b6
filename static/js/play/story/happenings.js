// What changed between two snapshots, shown as moving cards, a sound and a word to the child.

/** @import { TableFrame } from "../types.js" */
/** @import { Played, RecallerView, StoryPlayer, StoryView, WriterView } from "./types.js" */
/** @typedef {TableFrame<StoryView, WriterView | RecallerView>} Frame */
import { BACK, FIRECRACKER, fly } from "../cards.js";
import { find } from "../../dom.js";
import { seatElement } from "../seats.js";
import { play } from "../sound.js";
import { text } from "./sentences.js";
import { bang, sparkle } from "./sparks.js";
import { answerTo } from "./telling.js";

const GOLD_CARDS = "JQXZ";
// Places in a stream of flying cards, to wait for the bang or the flip.
const AFTER_BANG = 6;
const AFTER_FLIP = 8;
const SHOWN_OF_A_HAND = 2;

/** @param {StoryPlayer} player @param {Frame} before */
export function showHappenings(player, before) {
  const { table } = player;
  const was = before.table.play;
  if (table.finale) return;
  if (table.deal !== before.table.deal) return showDeal(player);
  if (table.play.turned > was.turned) return showTurned(player, table.play.story.slice(was.turned));
  if (table.phase === "recall" && before.table.phase !== "recall") return void play("flip");
  if (player.is(table.play.turn) && !player.is(was.turn)) play("turn");
  if (before.table.vote && !table.vote) {
    player.tell(table.play.length < was.length ? text.vote.falls : text.vote.stands);
  } else if (table.play.length > was.length) {
    for (const played of table.play.story.slice(was.length)) showPlayed(player, played, before);
  } else if (ranOutOfTime(player, before)) {
    player.tell(text.writing.timeUp);
  } else if (table.play.draw_pile < was.draw_pile) {
    const drawer = table.play.hand_sizes.findIndex((size, seat) => size > was.hand_sizes[seat]);
    if (player.is(drawer)) play("card");
    else fly(BACK, find(".pile"), seatElement(drawer));
  }
}

/** @param {StoryPlayer} player @param {Frame} before */
function ranOutOfTime(player, { table, you }) {
  const lostTheFloor = player.is(table.play.writer) && !player.is(player.table.play.writer);
  return lostTheFloor && player.now() >= (you.clock?.end ?? Infinity);
}

/** This child's own cards deal themselves, in CSS. @param {StoryPlayer} player */
function showDeal(player) {
  const others = playingSeats(player).filter((seat) => !player.is(seat));
  const rounds = Array(SHOWN_OF_A_HAND).fill(others).flat();
  rounds.forEach((seat, place) => fly(BACK, find(".pile"), seatElement(seat), place));
  play("deal");
}

/** @param {StoryPlayer} player @param {Played} played @param {Frame} before */
function showPlayed(player, { seq, seat, card }, before) {
  const top = find(".stack .card:last-child");
  // A narrow screen has no room for the stack.
  fly(card, player.is(seat) ? find(".hand") : seatElement(seat), top?.checkVisibility() ? top : wordElement(seq));
  if (card === FIRECRACKER && player.table.phase === "writing") return showBang(player, seat, before);
  if (GOLD_CARDS.includes(card)) sparkle(`.word[data-seq="${seq}"]`);
  play("card");
}

/** @param {StoryPlayer} player @param {number} seat @param {Frame} before */
function showBang(player, seat, { you }) {
  const ring = playingSeats(player);
  const news = player.is(seat) ? text.writing.yourBang : text.writing.bang(player.nameOf(seat));
  const giver = ring.includes(you.seat) ? ring.at(ring.indexOf(you.seat) - 1) : undefined;
  player.tell(giver === undefined ? news : `${news} ${text.writing.handFrom(player.nameOf(giver))}`);
  bang();
  play("bang");
  const held = you.play?.type === "writing" ? you.play.hand : "";
  const passed = player.is(seat) ? held.replace(FIRECRACKER, "") : held;
  ring.forEach((from, at) => {
    const to = seatElement(ring[(at + 1) % ring.length]);
    if (player.is(from)) [...passed].forEach((card, place) => fly(card, find(".hand"), to, place));
    else for (let nth = 0; nth < SHOWN_OF_A_HAND; nth++) fly(BACK, seatElement(from), to, AFTER_BANG + nth);
  });
}

/** @param {StoryPlayer} player @param {Played[]} turned */
function showTurned(player, turned) {
  turned.forEach(({ card, winner, seq }, place) => {
    const from = find(".outcome .flip") ?? wordElement(seq);
    if (winner !== undefined) fly(card, from, seatElement(winner), AFTER_FLIP + place);
  });
  const remembered = turned.find((played) => answerTo(player, played)?.result === "right");
  if (remembered) sparkle(`.word[data-seq="${remembered.seq}"]`);
  // A miss has no sound of its own, since the next desk would hear it.
  play(remembered ? "right" : "flip");
}

/** @param {StoryPlayer} player */
function playingSeats({ table }) {
  return table.seats.flatMap((status, seat) => (status === "playing" ? [seat] : []));
}

/** @param {number} seq */
function wordElement(seq) {
  return find(`.word[data-seq="${seq}"]`);
}
