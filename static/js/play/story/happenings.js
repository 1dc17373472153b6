// What changed between two snapshots, shown as moving cards and a word to the child.

/** @import { TableFrame } from "../types.js" */
/** @import { Played, RecallerView, StoryPlayer, StoryView, WriterView } from "./types.js" */
import { BACK, FIRECRACKER, fly } from "../cards.js";
import { find } from "../../dom.js";
import { seatElement } from "../seats.js";
import { text } from "./sentences.js";

/** @param {StoryPlayer} player @param {TableFrame<StoryView, WriterView | RecallerView>} before */
export function showHappenings(player, before) {
  const { table, you } = player;
  const was = before.table.play;
  if (table.deal !== before.table.deal) return;
  table.play.story.slice(was.turned, table.play.turned).forEach(({ card, winner, seq }, place) => {
    if (winner !== undefined) fly(card, wordElement(seq), seatElement(winner), place);
  });
  const { vote } = before.table;
  if (vote && !table.vote) {
    player.tell(table.play.length < was.length ? text.vote.falls : text.vote.stands);
  } else if (table.play.length > was.length) {
    for (const played of table.play.story.slice(was.length)) showPlayed(player, played);
  } else if (
    player.is(was.writer) &&
    !player.is(table.play.writer) &&
    player.now() >= (before.you.clock?.end ?? Infinity)
  ) {
    player.tell(text.writing.timeUp);
  } else if (table.play.draw_pile < was.draw_pile) {
    const drawer = table.play.hand_sizes.findIndex((size, seat) => size > was.hand_sizes[seat]);
    if (drawer !== you.seat) fly(BACK, find(".pile"), seatElement(drawer));
  }
}

/** @param {StoryPlayer} player @param {Played} played */
function showPlayed(player, { seq, seat, card }) {
  fly(card, player.is(seat) ? find(".dock") : seatElement(seat), wordElement(seq));
  if (card !== FIRECRACKER || player.table.phase !== "writing") return;
  player.tell(player.is(seat) ? text.writing.yourBang : text.writing.bang(player.nameOf(seat)));
  const ring = player.table.seats.flatMap((status, at) => (status === "playing" ? [at] : []));
  ring.forEach((from, at) => fly(BACK, seatElement(from), seatElement(ring[(at + 1) % ring.length]), 4));
}

/** @param {number} seq */
function wordElement(seq) {
  return find(`.word[data-seq="${seq}"]`);
}
