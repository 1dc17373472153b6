import { ask, sitOutOrIn } from "./commands.js";
import { Component, drawList, setText } from "./dom.js";

const MARKS = { connected: "✓", silent: "· not connected", sat_out: "· sitting out", absent: "" };

/** Every student in the classroom, and whether they have joined. */
export class ClassRoll extends Component {
  /** @param {import("./frames.js").Student[]} students */
  draw(students) {
    const items = students.map((student) => ({ key: student.id, student }));
    drawList(this.find("students"), "li", items, (chip, { student }) => {
      if (!chip.firstChild) chip.append(document.createElement("span"), " ", document.createElement("button"));
      const [name, button] = chip.children;
      const { label, command } = sitOutOrIn(student);
      chip.className = `chip ${student.status}`;
      setText(name, `${student.name} ${MARKS[student.status]}`);
      setText(button, label);
      Object.assign(button, { className: "link", hidden: student.status !== "sat_out" });
      button.onclick = () => ask(this, command);
    });
  }
}

customElements.define("class-roll", ClassRoll);
