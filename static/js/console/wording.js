/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-US").format(names);
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
