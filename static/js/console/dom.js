// Drawing that changes only what differs, so that focus, selections and open panels outlive a snapshot.

import { ask } from "./commands.js";

/** @import { Answer } from "./frames.js" */

/** @type {WeakMap<Element, Map<string | number, HTMLElement>>} */
const lists = new WeakMap();

/** An element that fills itself from the template of its own name, and finds its parts by `data-part`. */
export class Component extends HTMLElement {
  connectedCallback() {
    if (this.childElementCount) return;
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById(this.localName));
    this.append(template.content.cloneNode(true));
  }

  /** @param {string} name */
  find(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`[data-part="${name}"]`));
  }

  /** @param {Record<string, string>} texts by part */
  write(texts) {
    for (const [name, text] of Object.entries(texts)) setText(this.find(name), text);
  }
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Keeps one child for each item, in order. When the child with the focus goes, the parent takes the focus.
 * @template {{key: string | number}} T
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {T[]} items
 * @param {(child: any, item: T) => void} draw
 */
export function drawList(parent, tag, items, draw) {
  const known = lists.get(parent) ?? new Map();
  const children = new Map(items.map(({ key }) => [key, known.get(key) ?? document.createElement(tag)]));
  lists.set(parent, children);
  for (const [key, child] of known) {
    if (children.has(key)) continue;
    if (child.contains(document.activeElement)) parent.focus({ preventScroll: true });
    child.remove();
  }
  items.forEach((item, index) => {
    const child = children.get(item.key);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    draw(child, item);
  });
}

/** @param {HTMLElement} parent @param {Answer[]} answers */
export function drawAnswers(parent, answers) {
  const buttons = answers.map((answer) => ({ key: keyOf(answer), ...answer }));
  drawList(parent, "button", buttons, (button, { label, command }) => {
    setText(button, label);
    button.onclick = () => ask(button, command);
  });
}

/** Sitting out and bringing back share a button, so that it keeps the focus. @param {Answer} answer */
function keyOf({ label, command }) {
  return command.type === "sit_out" ? `seat of ${command.student}` : label;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-US").format(names);
}
