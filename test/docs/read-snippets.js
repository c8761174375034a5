const HEADING_OR_FENCE = /^#+ .*$|^(?<indent> *)(?<fence>`{3,})(?<info>.*)\n(?<code>[^]*?)^\k<indent>\k<fence>$/gm;
const LANGUAGES = { javascript: 'js', mjs: 'js' };

/**
 * The fenced blocks of a Markdown page. A `js` block also gets the latest `html` block under its heading as `html`,
 * and if it is marked `continued`, the code of the `js` block before it.
 */
export function readSnippets(markdown) {
  const snippets = [];
  let html;
  for (const { groups, index } of markdown.matchAll(HEADING_OR_FENCE)) {
    if (!groups.fence) {
      html = undefined;
      continue;
    }
    const [written, ...marks] = groups.info.trim().split(/\s+/);
    const language = LANGUAGES[written] ?? written;
    const line = markdown.slice(0, index).split('\n').length;
    const code = groups.code.replace(new RegExp(`^${groups.indent}`, 'gm'), '');
    const earlier = marks.includes('continued') ? snippets.findLast((one) => one.language === language) : undefined;
    if (language === 'html') html = code;
    snippets.push({ language, marks, line, code: (earlier?.code ?? '') + code, html: earlier?.html ?? html });
  }
  return snippets;
}
