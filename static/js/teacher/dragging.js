// Dragging by mouse, pen or finger. HTML's own drag and drop is unreliable on touch screens.

const SLACK = 8; // pixels that a tap may wander
const EDGE = 48; // this near the top or bottom, the page scrolls
const SCROLL_STEP = 10;

/**
 * Follows a press on an element. One that never moves is left to become a click.
 * @param {PointerEvent} press
 * @param {string} targets a selector for the places to drop it
 * @param {(target: HTMLElement) => void} drop
 */
export function drag(press, targets, drop) {
  const element = /** @type {HTMLElement} */ (press.currentTarget);
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const from = { x: press.pageX, y: press.pageY };
  const lowest = document.documentElement.scrollHeight - innerHeight; // or the dragged element would lengthen the page
  let pointer = press;
  let moved = false;
  /** @type {HTMLElement | undefined} */
  let target;

  function follow() {
    const { clientX: x, clientY: y } = pointer;
    element.style.translate = `${x + scrollX - from.x}px ${y + scrollY - from.y}px`;
    target?.classList.remove("target");
    target = /** @type {HTMLElement[]} */ (document.elementsFromPoint(x, y)).find((under) => under.matches(targets));
    target?.classList.add("target");
  }

  function scrollAtEdges() {
    if (listening.signal.aborted) return;
    const direction = Number(pointer.clientY > innerHeight - EDGE && scrollY < lowest) - Number(pointer.clientY < EDGE);
    if (direction) {
      scrollBy(0, direction * SCROLL_STEP);
      follow();
    }
    requestAnimationFrame(scrollAtEdges);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    pointer = event;
    if (!moved && Math.hypot(event.pageX - from.x, event.pageY - from.y) > SLACK) {
      moved = true;
      element.classList.add("dragged");
      scrollAtEdges();
    }
    if (moved) follow();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    listening.abort();
    element.classList.remove("dragged");
    element.style.translate = "";
    target?.classList.remove("target");
    if (target && event.type === "pointerup") drop(target);
    if (!moved) return;
    // A mouse's drag ends in a click, which follows in this same task.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  }

  element.setPointerCapture(press.pointerId);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", release, options);
  element.addEventListener("pointercancel", release, options);
}
