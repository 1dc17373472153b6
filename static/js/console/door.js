// Who may come in: the lock, requests to be let in, removing and readmitting, and the way to each picture secret.

import { draw, h } from "../dom.js";
import { nameOf } from "./frames.js";
import { answerButton } from "./parts.js";

/** @import { Session, Student } from "./frames.js" */
/** @import { Need } from "./needs.js" */

/** @type {Record<string, string>} */
const REASONS = {
  late: "is at the door, and the room is locked.",
  after_removal: "is asking to join, from a browser that another student used today.",
};
/** @type {Record<string, string>} */
const PRIVATE_REASONS = {
  stuck: "The picture secret was not given. Check who is asking before you let them in.",
  no_tries: "There were too many wrong tries at the picture secret, perhaps by someone else.",
  after_removal: "You removed that other student. Check who is asking before you let them in.",
};

/** @param {Session} session @returns {Need[]} */
export function doorNeeds(session) {
  return session.requests.map(({ claim, student: id, reason }) => {
    const student = session.students.find((each) => each.id === id);
    return {
      key: `request ${claim}`,
      subject: nameOf(student),
      text: REASONS[reason] ?? asking(student),
      secret: PRIVATE_REASONS[reason],
      answers: [
        { label: "Let in", command: { type: "admit", claim, allow: true } },
        { label: "Refuse", command: { type: "admit", claim, allow: false } },
      ],
    };
  });
}

/** @param {Student | undefined} student */
function asking(student) {
  if (!student || student.status === "absent") return "is asking to join.";
  return `is asking to join from another browser. The first is ${student.status === "silent" ? "not" : "still"} connected.`;
}

export class RoomDoor extends HTMLElement {
  #listed = false;

  connectedCallback() {
    // The second half of a double click would land on “Readmit” or “Unlock”, and undo the first.
    this.addEventListener("click", (click) => click.detail > 1 && click.stopPropagation(), { capture: true });
  }

  /** The list is drawn only while it is open, since it tells who was removed. @param {Session} session */
  show(session) {
    const { locked } = session.door;
    const ontoggle = (/** @type {ToggleEvent} */ { newState }) => {
      this.#listed = newState === "open";
      this.show(session);
    };
    draw(this, [
      h("div.row", { tabindex: -1 },
        answerButton({ label: locked ? "Unlock the room" : "Lock the room", command: { type: "lock", locked: !locked } }),
        h("p.muted", { role: "status" }, locked ? "Locked: a new name waits for your OK." : "Anyone on the class list can join."),
      ),
      h("details", { ontoggle },
        h("summary", {}, "secrets" in this.dataset ? "Remove, readmit or show a picture secret" : "Remove or readmit a student"),
        this.#listed && h("ul.panel", {}, session.students.map((student) => this.#row(session, student))),
      ),
    ]);
  }

  /** @param {Session} session @param {Student} student */
  #row({ door }, { id, name, status }) {
    const removed = door.removed.includes(id);
    const answer = { label: removed ? "Readmit" : "Remove", command: { type: removed ? "readmit" : "remove", student: id } };
    return h("li", { key: id },
      h("div.row", { role: "group", "aria-label": name, tabindex: -1 },
        h("span.grow", {}, h("bdi", {}, name), removed && h("span.warn", {}, " · removed")),
        (removed || status !== "absent") && answerButton(answer, "button.link"),
        "secrets" in this.dataset && h("button.link", { "data-secret-of": id, "aria-haspopup": "dialog" }, "Secret"),
      ),
    );
  }
}

customElements.define("room-door", RoomDoor);
