// Screens describe what they want with `h`, and `draw` changes only what differs. Elements persist between
// snapshots, so focus stays where it is and a card animates once. Strings only ever become text nodes.

/**
 * Attributes, `on…` handlers, and four more: `key` tells siblings apart, `is` switches classes,
 * `vars` sets CSS variables, and `value` fills a text box.
 * @typedef {Record<string, any>} Props
 * @typedef {{selector: string, props: Props, children: Child[]}} Sketch
 * @typedef {Sketch | string | false | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 */

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const drawn = new WeakMap();

/** @param {string} selector such as "button.go" @param {Props} props @param {Child[]} children @returns {Sketch} */
export function h(selector, props = {}, ...children) {
  return { selector, props, children };
}

/** @param {Element} parent @param {Child} children */
export function draw(parent, children) {
  const existing = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  /** @type {Map<string, number>} */
  const seen = new Map();
  const nodes = flatten(children).map((child) => {
    const kind = typeof child === "string" ? "" : `${child.selector} ${child.props.key}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const key = `${kind} ${seen.get(kind)}`;
    const node = existing.get(key);
    return typeof child === "string" ? drawText(node, child, key) : drawElement(node, child, key);
  });
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** Changes one prop of a drawn element, until the next `draw`. @param {HTMLElement} element @param {string} name @param {any} value */
export function touchUp(element, name, value) {
  Object.assign(drawn.get(element)?.props ?? {}, { [name]: value });
  setProp(element, name, value);
}

/** @param {string} selector @returns {HTMLElement | null} */
export function find(selector) {
  return document.querySelector(selector);
}

/** @param {Child} child @returns {(Sketch | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child] : [];
}

/** @param {ChildNode | undefined} old @param {string} text @param {string} key */
function drawText(old, text, key) {
  const node = old ?? new Text();
  if (node.nodeValue !== text) node.nodeValue = text;
  drawn.set(node, { key, props: {} });
  return node;
}

/** @param {ChildNode | undefined} old @param {Sketch} sketch @param {string} key */
function drawElement(old, { selector, props, children }, key) {
  const [tag, ...classes] = selector.split(".");
  const element = old instanceof HTMLElement ? old : document.createElement(tag);
  const { key: _key, is = {}, ...rest } = props;
  /** @type {Props} */
  const wanted = { ...rest, class: [...classes, ...Object.keys(is).filter((name) => is[name])].join(" ") || null };
  const before = drawn.get(element)?.props ?? {};
  for (const name in { ...before, ...wanted }) {
    if (wanted[name] !== before[name] || name === "value") setProp(element, name, wanted[name]);
  }
  drawn.set(element, { key, props: wanted });
  draw(element, children);
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name === "vars") {
    for (const variable in value) element.style.setProperty(`--${variable}`, value[variable]);
  } else if (name.startsWith("on") || name === "value") {
    // Setting an equal value would cut short an accent that is being composed.
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
