import { Component, drawAnswers } from "./dom.js";

/** One thing that needs the teacher, with its answers. */
export class NeedCard extends Component {
  /** @param {import("./needs.js").Need} need */
  draw({ subject, text, secret = "", answers }) {
    this.className = "panel alert";
    this.write({ subject, text, secret });
    this.find("private").hidden = !secret;
    drawAnswers(this.find("answers"), answers);
  }
}

customElements.define("need-card", NeedCard);
