/** @import { Result } from "./trial.js" */
/** @import { Finding } from "./wording.js" */
import { draw, h } from "../dom.js";
import { Polling } from "../transports/polling.js";
import { Socket } from "../transports/socket.js";
import { trial } from "./trial.js";
import { aboutCookies, aboutTransport, verdict } from "./wording.js";

class ConnectionCheck extends HTMLElement {
  #cookies = keepsCookies();
  /** @type {{socket: Result, http: Result}} */
  #results = { socket: { outcome: "checking" }, http: { outcome: "checking" } };

  connectedCallback() {
    this.#draw();
    this.#try("socket", Socket);
    this.#try("http", Polling);
  }

  /** @param {"socket" | "http"} name @param {typeof Socket | typeof Polling} Transport */
  async #try(name, Transport) {
    for await (const result of trial((receiver) => new Transport(this.dataset.socket ?? "", receiver))) {
      this.#results[name] = result;
      this.#draw();
    }
  }

  #draw() {
    const { socket, http } = this.#results;
    const { grade, title, detail } = verdict(this.#cookies, socket, http);
    draw(this, [
      h("div.panel.verdict", { role: "status", "data-grade": grade }, h("h2", {}, title), h("p", {}, detail)),
      h(
        "ul.panel.findings",
        { "aria-label": "Results" },
        row("Cookies", aboutCookies(this.#cookies)),
        row("WebSockets", aboutTransport(socket)),
        row("Plain HTTP", aboutTransport(http)),
      ),
    ]);
  }
}

/** @param {string} name @param {Finding} finding */
function row(name, { grade, title, detail }) {
  const parts = [h("strong", {}, name), h("span.outcome", {}, title), h("span.detail", {}, detail)];
  return h("li", { "data-grade": grade }, parts);
}

/** `navigator.cookieEnabled` does not know of a policy that blocks one site. */
function keepsCookies() {
  document.cookie = "toutilix_check=1; SameSite=Lax";
  const kept = document.cookie.includes("toutilix_check=1");
  document.cookie = "toutilix_check=; SameSite=Lax; Max-Age=0";
  return kept;
}

customElements.define("connection-check", ConnectionCheck);
