// Students' sentences in the page's language. For any but English, base.html first runs Django's JavaScriptCatalog.
// `make translations` finds only plain quoted strings, so write each sentence whole, with %(name)s for its blanks.

/** @typedef {Record<string, string | number>} Blanks */

const ENGLISH = {
  gettext: (/** @type {string} */ sentence) => sentence,
  pgettext: (/** @type {string} */ _context, /** @type {string} */ sentence) => sentence,
  ngettext: (/** @type {string} */ one, /** @type {string} */ many, /** @type {number} */ count) =>
    count === 1 ? one : many,
};
const catalog = /** @type {{django?: typeof ENGLISH}} */ (globalThis).django ?? ENGLISH;

/** The language of the page, such as "es". The words in play are English whatever it is. */
export const language = document.documentElement.lang;

/** @param {string} sentence @param {Blanks} blanks */
const fill = (sentence, blanks) => sentence.replace(/%\((\w+)\)s/g, (_, name) => String(blanks[name]));

/** @param {string} sentence @param {Blanks} blanks */
export const gettext = (sentence, blanks = {}) => fill(catalog.gettext(sentence), blanks);

/** For English that has two meanings. @param {string} context @param {string} sentence @param {Blanks} blanks */
export const pgettext = (context, sentence, blanks = {}) => fill(catalog.pgettext(context, sentence), blanks);

/** Fills %(count)s too. @param {string} one @param {string} many @param {number} count @param {Blanks} blanks */
export const ngettext = (one, many, count, blanks = {}) =>
  fill(catalog.ngettext(one, many, count), { count, ...blanks });

/** "Ana, Bo, and Cy" @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language).format(items);
