// The one thing to do while the story is being written, and what to do instead when a move is refused.

/** @import { StoryPlayer, WriterView } from "./types.js" */
/** @import { Writer } from "./writer.js" */
import { FIRECRACKER, STAR, isLetter } from "../cards.js";
import { prompt } from "../parts.js";
import { briefPrompt } from "./narrator.js";
import { text } from "./sentences.js";

const say = text.writing;

/** @param {StoryPlayer} player @param {WriterView} own @param {Writer} writer @param {boolean} ending */
export function guidance(player, own, writer, ending) {
  const { writer: busy, turn, opening } = player.table.play;
  const { raised, missingLetter } = writer;
  if (raised && isLetter(raised) && writer.mayPlay) {
    return prompt(say.yours(raised), missingLetter ? say.typeWord(raised) : opening && say.first);
  }
  if (busy !== null) return briefPrompt(say.busy(player.nameOf(busy)), say.thinkAhead);
  if (own.opens_at === null) return briefPrompt(say.turnOf(player.nameOf(turn)), say.thinkAhead);
  if (!writer.mayPlay) return briefPrompt(say.wait, say.waitFor(Math.ceil((own.opens_at - player.now()) / 1000)));
  if (opening) return prompt(say.first, say.typeWord(opening));
  const headline = player.is(turn) ? say.yourTurn : say.free;
  if (missingLetter) return prompt(headline, say.noCard(missingLetter));
  if (writer.box.text && !raised) return prompt(say.kept, say.keptHow);
  if (ending) return prompt(headline, say.ending);
  if (![...own.hand].some(isLetter)) return prompt(say.noLetters, withoutLetters(own));
  const view = player.table.deal === 1 && player.table.play.length === 1 ? prompt : briefPrompt;
  return view(headline, player.is(turn) ? say.turnHow : say.freeHow);
}

/** @param {WriterView} own */
function withoutLetters({ hand, can_star }) {
  if (hand.includes(STAR) && can_star) return say.playStar;
  return hand.includes(FIRECRACKER) ? say.playFirecracker : say.starMustWait;
}

/** Sentences that fit this moment better than the general refusals. @param {StoryPlayer} player @param {string} card */
export function refusalsFor(player, card) {
  const { writer, turn } = player.table.play;
  const holding = player.is(writer);
  return {
    ...(writer !== null && { floor_taken: holding ? say.putBackFirst : say.getReady(player.nameOf(writer)) }),
    not_your_turn: say.notYourTurn(player.nameOf(turn)),
    wait_a_moment: card === FIRECRACKER ? say.waitToBang : say.waitToPlay,
    no_such_card: card === STAR ? say.noStar : card === FIRECRACKER ? say.noFirecracker : say.noCard(card),
    empty_sentence: say.starMustWait,
    opening_first: say.typeWord(player.table.play.opening ?? card),
  };
}
