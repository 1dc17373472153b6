// The console's small parts: answers, what needs the teacher, and who has joined.

import { h } from "../dom.js";
import { ask, sitOutOrIn } from "./commands.js";

/** @import { Answer, Student } from "./frames.js" */
/** @import { Need } from "./needs.js" */

const MARKS = { connected: " ✓", silent: " · not connected", sat_out: " · sitting out ", absent: "" };

/** The key keeps a button from turning into another under the teacher's finger. @param {Answer} answer */
export function answerButton({ label, command }, selector = "button") {
  const commands = [command].flat();
  const key = commands[0].type === "sit_out" ? commands[0].student : label;
  const onclick = (/** @type {Event} */ event) => commands.forEach((each) => ask(event, each));
  return h(selector, { key, onclick }, label);
}

/** @param {Answer[]} answers */
export function answerRow(answers) {
  return answers.length > 0 && h("div.answers", {}, answers.map((answer) => answerButton(answer)));
}

/** @param {Need} need */
export function needCard({ key, subject, text, secret, items = [], answers }) {
  return h("div.need.panel.alert", { key },
    h("div.grow", {},
      h("p", {}, h("strong", {}, subject), ` ${text}`),
      secret && h("details", {},
        h("summary", {}, "Show"),
        items.map((item) => h("div.item", { key: item.key }, h("p", {}, item.text), answerRow(item.answers))),
        h("p", {}, secret),
      ),
    ),
    answerRow(answers),
  );
}

/** @param {Student} student */
export function rollChip(student) {
  const { id, name, status } = student;
  return h("li.chip", { key: id, is: { [status]: true } },
    h("bdi", {}, name),
    MARKS[status],
    status === "sat_out" && answerButton(sitOutOrIn(student), "button.link"),
  );
}
