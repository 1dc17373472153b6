/** @import { Frame, Link } from "./types.js" */
import { draw, h } from "../dom.js";
import { follow } from "./frames.js";
import { lobbyView } from "./lobby.js";
import { playingView } from "./playing.js";
import { text } from "./sentences.js";
import { slidesOf, WAITING } from "./slides.js";

const TICK_MS = 250;
/** A clicker sends the page keys, or the arrows. @type {Record<string, number>} */
const STEPS = {
  ...{ ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, Enter: 1, End: Infinity },
  ...{ ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Backspace: -1, Home: -Infinity },
};

/** What the whole class sees. It draws the newest frame, and sends nothing. */
class ProjectorScreen extends HTMLElement {
  /** @type {Frame | undefined} */
  #frame;
  /** @type {Link} */
  #link = "online";
  #serverAhead = 0;
  /** Kept by key, so that an OK given meanwhile does not change the story that is being read. */
  #slide = { key: "", place: 0 };

  connectedCallback() {
    follow(this.dataset.frames ?? "", ({ link, frame }) => {
      this.#link = link;
      this.#frame = link === "not_allowed" ? undefined : (frame ?? this.#frame);
      if (frame?.type === "playing") this.#serverAhead = frame.now - performance.now();
      this.#draw();
    });
    setInterval(() => this.#frame?.type === "playing" && this.#draw(), TICK_MS);
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    if (pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    this.#turn(STEPS[event.key]);
  }

  get #slides() {
    return this.#frame?.type === "finale" ? slidesOf(this.#frame) : [];
  }

  /** @param {number} step */
  #turn(step) {
    const slides = this.#slides;
    if (!slides.length) return;
    const place = Math.max(0, Math.min(this.#slide.place + step, slides.length - 1));
    this.#slide = { key: slides[place].key, place };
    this.#draw();
  }

  #draw() {
    const frame = this.#frame;
    this.dataset.stage = frame?.type ?? "none";
    const main = /** @type {Element} */ (this.querySelector("main"));
    main.ariaLive = frame?.type === "finale" ? "polite" : null; // a slide is read out when it is turned to
    draw(main, this.#stage());
    draw(/** @type {Element} */ (this.querySelector("footer")), [
      h("p.link", { role: "status" }, frame && text.links[this.#link]),
      this.#slides.length > 1 && this.#pager(),
      h("button.quiet.full-screen", { onclick: toggleFullScreen }, text.fullScreen),
    ]);
  }

  #stage() {
    const frame = this.#frame;
    if (!frame) return h("h1.alone", {}, text.links[this.#link]);
    if (frame.type === "lobby") return lobbyView(frame, this.dataset.title ?? "");
    if (frame.type === "playing") return playingView(frame, performance.now() + this.#serverAhead);
    const { key, view } = this.#currentSlide(frame.behind);
    return h("section.slide", { key, "data-slide": key }, view);
  }

  /** A slide that has gone may be back once the records have caught up. Otherwise the next takes its place. @param {boolean} behind */
  #currentSlide(behind) {
    const slides = this.#slides;
    const found = slides.findIndex(({ key }) => key === this.#slide.key);
    if (found < 0 && behind) return WAITING;
    const place = found < 0 ? Math.min(this.#slide.place, slides.length - 1) : found;
    this.#slide = { key: slides[place].key, place };
    return slides[place];
  }

  #pager() {
    const { place } = this.#slide;
    const count = this.#slides.length;
    return h(
      "div.pager",
      {},
      h("button.quiet", { onclick: () => this.#turn(-1), "aria-disabled": place === 0 }, text.previous),
      h("span", {}, `${place + 1} / ${count}`),
      h("button.go", { onclick: () => this.#turn(1), "aria-disabled": place === count - 1 }, text.next),
    );
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

customElements.define("projector-screen", ProjectorScreen);
