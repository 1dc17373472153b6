/**
 * Sorts its table by the column whose heading's button is pressed, and the other way on a second press.
 * A cell's `data-sort` is a number. Cells without one have no figure, and come last in either order.
 */
class SortableTable extends HTMLElement {
  connectedCallback() {
    const table = /** @type {HTMLTableElement} */ (this.querySelector("table"));
    const rows = [...table.tBodies[0].rows]; // ties keep this first order
    for (const button of table.querySelectorAll("thead button")) {
      const heading = /** @type {HTMLTableCellElement} */ (button.closest("th"));
      button.addEventListener("click", () => {
        const order = heading.ariaSort === "ascending" ? "descending" : "ascending";
        table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
        heading.ariaSort = order;
        table.tBodies[0].append(...sorted(rows, heading.cellIndex, order === "ascending" ? 1 : -1));
        const status = /** @type {HTMLElement} */ (this.querySelector("[aria-live]"));
        status.textContent = `Sorted by ${button.textContent}, ${order}.`;
      });
    }
  }
}

/** @param {HTMLTableRowElement[]} rows @param {number} column @param {number} direction */
function sorted(rows, column, direction) {
  const value = (/** @type {HTMLTableRowElement} */ row) => Number(row.cells[column].dataset.sort);
  const lacking = rows.filter((row) => Number.isNaN(value(row)));
  const known = rows.filter((row) => !lacking.includes(row));
  return [...known.sort((one, other) => direction * (value(one) - value(other))), ...lacking];
}

customElements.define("sortable-table", SortableTable);
