"""What can be checked of WCAG 2.2 AA by machine: axe-core's rules, reflow, and where the focus shows."""

from functools import cache

from axe_playwright_python.sync_playwright import Axe

# Without its tag, axe leaves out WCAG 2.2's rule on the size of targets.
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
NARROWEST = {"width": 320, "height": 256}  # 1280 x 1024 at 400% zoom

AXE = """async (tags) => {
  await document.fonts.ready;
  const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < 3000);
  await Promise.allSettled(ending.map((each) => each.finished));  // text that is fading in has no contrast yet
  const {violations} = await axe.run({runOnly: tags, resultTypes: ["violations"]});
  return violations.flatMap(({id, nodes}) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""

# Only a table or a slide may need scrolling sideways.
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.querySelector("projector-screen"))
  .map((box) => `${box.tagName} scrolls sideways, to ${box.scrollWidth} px`)"""

# Goes down the page and up again, since bars stick to both edges. Of a long page it tries an even sample.
LOST_FOCUS = """() => {
  const controls = "a[href], button, input, select, textarea, summary, [tabindex]";
  const all = [...(document.querySelector("dialog:modal") ?? document).querySelectorAll(controls)]
    .filter((each) => each.tabIndex >= 0 && !each.disabled && each.checkVisibility({visibilityProperty: true}));
  const stops = all.filter((_, place) => place % Math.ceil(all.length / 120) === 0);
  const shows = (stop) => [...stop.getClientRects()].some((box) => [0.1, 0.5, 0.9].some((part) => {
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    return stop.contains(document.elementFromPoint(left + (right - left) * part, top + (bottom - top) * part));
  }));
  const faults = [...stops, ...stops.toReversed()].map((stop) => {
    stop.blur();  // or it might not be scrolled to
    stop.focus({focusVisible: true});
    const fault = stop.tabIndex > 0 ? "is out of order"
      : getComputedStyle(stop).outlineStyle === "none" ? "has no ring" : !shows(stop) && "is hidden";
    return fault && `the focus ${fault} at ${innerWidth} px: ${stop.outerHTML.slice(0, 120)}`;
  });
  return [...new Set(faults.filter(Boolean))].slice(0, 3);
}"""


def axe_faults(page):
    """Loads axe once a page, since that takes as long as a run."""
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_script())
    return page.evaluate(AXE, TAGS)


def all_faults(page):
    """Of a teacher's page, at its own size and at the narrowest. This moves the focus."""
    faults, size = axe_faults(page) + page.evaluate(LOST_FOCUS), page.viewport_size
    page.set_viewport_size(NARROWEST)
    faults += page.evaluate(TOO_WIDE) + page.evaluate(LOST_FOCUS)
    page.set_viewport_size(size)
    return faults


@cache
def _axe_script():
    return Axe().axe_script
