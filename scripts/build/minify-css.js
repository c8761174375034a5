// What must stay as it is: strings, unquoted URLs and escapes. Comments are matched too, as they may hold quotes.
const LITERAL = /\/\*[^]*?\*\/|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|url\([^"')]*\)|\\[\da-f]{1,6}\s?|\\[^]/gi;
const SET_ASIDE = '\uE001';

/**
 * Drops the comments and the white space that CSS never reads. It rewrites no rule or value, so syntax that it has
 * never heard of comes through intact.
 */
export function minifyCSS(css) {
  const literals = [];
  return css
    .replace(LITERAL, (text) => (text.startsWith('/*') ? ' ' : (literals.push(text), SET_ASIDE)))
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/ ?([{};,>/!]) ?/g, '$1')
    .replace(/([:(]) /g, '$1')
    .replaceAll(' )', ')')
    .replaceAll(';}', '}')
    .replace(/(?<=[ :,(/]-?)0(?=\.\d)/g, '')
    .replace(/^ | $/g, '')
    .replaceAll(SET_ASIDE, () => literals.shift());
}
