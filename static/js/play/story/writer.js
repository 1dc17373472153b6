// What a child's taps and keys mean while the story is being written.

/** @import { StoryPlayer } from "./types.js" */
import { FIRECRACKER, STAR, isLetter, letterOf } from "../cards.js";
import { isTyping } from "../keyboard.js";
import { play } from "../sound.js";
import { TextBox } from "../text-box.js";
import { refusalsFor } from "./guidance.js";
import { text } from "./sentences.js";

export const PUT_BACK = { type: "put_back" };
export const KEEP_MINE = { type: "keep_mine" };
const DRAW_KEY = "+";

/** @type {Record<string, string>} */
const CARD_OF_KEY = { ".": STAR, "!": FIRECRACKER };

export class Writer {
  /** Which of two equal cards was tapped. */
  tappedAt = -1;
  /** @type {{card: string, before: string} | null} */
  #lastTap = null;
  #player;

  /** @param {StoryPlayer} player */
  constructor(player) {
    this.#player = player;
    // The box empties when this child's word lands in the story, even if that happens during a reload.
    this.box = new TextBox(player, "word", () => this.#latest());
  }

  /** Names this child's latest word in the story. */
  #latest() {
    const player = this.#player;
    const word = player.table.play.story.findLast(({ seat, card }) => player.is(seat) && isLetter(card));
    return `${player.table.deal} ${word?.seq}`;
  }

  get #own() {
    const own = this.#player.you.play;
    return own?.type === "writing" ? own : null;
  }

  /** The cards that a word could go on. */
  get #cards() {
    return this.#player.table.play.opening ?? this.#own?.hand ?? "";
  }

  /** Whether the floor is this child's, or there for the taking. */
  get mayPlay() {
    return Boolean(this.#own?.card) || this.#player.reached(this.#own?.opens_at ?? Infinity);
  }

  /** The card for the typed word, if the child has one. */
  get #typedCard() {
    const letter = letterOf(this.box.text);
    return letter && isLetter(letter) && this.#cards.includes(letter) ? letter : null;
  }

  /** A typed letter that the child has no card for. */
  get missingLetter() {
    const letter = letterOf(this.box.text);
    return /[A-Z]/.test(letter) && !this.#typedCard ? letter : null;
  }

  /** The card that shows as picked up, from the moment of the tap until it is put back. */
  get raised() {
    const player = this.#player;
    if (player.isSending(PUT_BACK)) return null;
    const sent = [...this.#cards].filter((card) => player.isSending(moveFor(card)));
    return sent.find((card) => card === this.#lastTap?.card) ?? sent[0] ?? this.#own?.card;
  }

  /** The word that is on its way to the story. */
  get coming() {
    const { card, returned } = this.#own ?? {};
    if (!card) return undefined;
    if (this.#player.isSending(KEEP_MINE)) return returned?.typed;
    return [this.box.text, ...(returned?.offers ?? [])].find((word) => this.#player.isSending(wordMove(word)));
  }

  /** The card that the child is finding a word for, even while the floor is somebody else's. */
  get inMind() {
    const tapped = this.#lastTap?.before === this.#latest() ? this.#lastTap.card : null;
    return this.raised ?? this.#typedCard ?? [...this.#cards].find((card) => card === tapped);
  }

  /** @param {string} card @param {number} position */
  tap(card, position = -1) {
    this.tappedAt = position;
    this.#lastTap = { card, before: this.#latest() };
    if (isLetter(card)) this.box.focus({ select: this.#typedCard !== card });
    if (card === this.#own?.card) return;
    play("tap");
    this.#player.send(moveFor(card), refusalsFor(this.#player, card));
  }

  draw() {
    const { putBackFirst, pileEmpty, notYourTurn } = text.writing;
    const whoseTurn = this.#player.nameOf(this.#player.table.play.turn);
    const wording = { pile_empty: pileEmpty, not_your_turn: notYourTurn(whoseTurn) };
    this.#player.send({ type: "draw" }, this.#own?.card ? { not_now: putBackFirst } : wording);
  }

  typed() {
    const sign = CARD_OF_KEY[this.box.text];
    const card = this.#typedCard;
    if (sign) {
      this.box.write("");
      this.tap(sign);
    } else if (this.box.text === DRAW_KEY) {
      this.box.write("");
      this.draw();
    } else if (card && card !== this.#own?.card && this.mayPlay) {
      this.#player.send(moveFor(card), { already_done: "" });
    }
  }

  /** @param {string} word */
  async play(word = this.box.text) {
    const player = this.#player;
    const held = this.#own?.card;
    const card = this.#typedCard ?? held;
    this.box.focus();
    if (!word) return player.tell(held ? text.writing.typeWord(held) : text.writing.pickCard);
    if (!card) return player.tell(this.missingLetter ? text.writing.noCard(this.missingLetter) : text.writing.pickCard);
    const wording = { ...refusalsFor(player, card), floor_taken: text.writing.beatenToIt };
    if (card !== held && (await player.send(moveFor(card), wording))) return;
    await player.send(wordMove(word), { wrong_letter: text.writing.typeWord(card) });
  }

  putBack() {
    this.#lastTap = null;
    this.box.write("");
    if (this.#own?.card) this.#player.send(PUT_BACK);
  }

  /** Typing anywhere goes to the box. @param {KeyboardEvent} event */
  key(event) {
    if (isTyping(event)) this.box.focus();
  }
}

/** @param {string} word */
export function wordMove(word) {
  return { type: "play_word", text: word };
}

/** @param {string} card */
function moveFor(card) {
  if (isLetter(card)) return { type: "take_floor", card };
  return { type: card === STAR ? "play_star" : "play_firecracker" };
}
