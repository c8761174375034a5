const TAG = String.raw`</?[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>`;
const TOKEN = new RegExp(
  String.raw`(?<verbatim><!--[^]*?-->|<(?<name>pre|textarea|style|script)\b[^]*?</\k<name>>)|(?<tag>${TAG})|[ \t\r\n]+`,
  'gi',
);

// White space beside these never shows, whatever the style sheet says of the elements around them.
const TABLE_PART = String.raw`</?(?:caption|thead|tbody|tfoot|tr|th|td)\b`;
const AFTER_TABLE_PART = new RegExp(`${TABLE_PART}[^<>]*>$`, 'i');
const BEFORE_TABLE_PART = new RegExp(`^${TABLE_PART}`, 'i');

const minifyTag = (tag) => tag.replace(/("[^"]*"|'[^']*')|\s+(>)?/g, (_, quoted, end) => quoted ?? end ?? ' ');

/**
 * Shortens each run of white space to one space. It keeps that space, since between inline elements it shows, and
 * the tests of the source must hold for the build.
 */
export function minifyHTML(html) {
  return html.replace(TOKEN, (text, ...rest) => {
    const [offset, , { verbatim, tag }] = rest.slice(-3);
    if (verbatim) return text;
    if (tag) return minifyTag(text);
    const [before, after] = [html.slice(0, offset), html.slice(offset + text.length)];
    return AFTER_TABLE_PART.test(before) || BEFORE_TABLE_PART.test(after) ? '' : ' ';
  });
}
