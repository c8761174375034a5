import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { minifyCSS } from '../../scripts/build/minify-css.js';
import { minifyHTML } from '../../scripts/build/minify-html.js';
import { minifyTemplatesIn } from '../../scripts/build/minify-templates.js';

function cases(minify, table) {
  for (const [name, [source, expected = source]] of Object.entries(table)) {
    it(name, () => assert.equal(minify(source), expected));
  }
}

describe('minifying CSS', () =>
  cases(minifyCSS, {
    'drops comments and idle space': ["\n a > b , c { /* it's */ top: 0.5em ; }\n", 'a>b,c{top:.5em}'],
    'keeps descendant combinators': [
      'a { & :hover, & * b, :is(c) .d { top: 0; } }',
      'a{& :hover,& * b,:is(c) .d{top:0}}',
    ],
    'keeps the spaces that calc() needs': ['a{top:calc(1em + -2px - (10.5px * 2))}'],
    'keeps the space before a condition': [
      '@container a ( width >= 3em ) and (hover) {}',
      '@container a (width>= 3em) and (hover){}',
    ],
    'keeps strings, URLs and escapes': ['a{content:" ; } /* 0.5 */ " \' , \';mask:url(a/*,0.5)}.\\31  b{}'],
    'keeps an empty fallback': ['a { color: light-dark(var(--a, ), #000); }', 'a{color:light-dark(var(--a,),#000)}'],
  }));

describe('minifying HTML', () =>
  cases(minifyHTML, {
    'keeps one space between elements': ['<b>a</b>\n   <i>b</i>', '<b>a</b> <i>b</i>'],
    'shortens tags, but not their values': ['<a\n  title="a  >  b"\n  hidden\n>', '<a title="a  >  b" hidden>'],
    'drops space around the parts of a table': [
      '<table>\n <tr>\n <td> a </td>\n </tr>\n</table>',
      '<table><tr><td>a</td></tr></table>',
    ],
    'keeps preformatted text': ['<pre> a\n  b</pre><textarea>\n\n</textarea>'],
    'keeps no-break spaces': ['a\u00a0\u00a0b'],
  }));

describe('minifying templates', () =>
  cases((code) => minifyTemplatesIn(code, 'a.ts'), {
    'reaches nested templates': [
      '"é🎲"; html`<a  b=${c as D}  >${html`e  f`}  </a>`',
      '"é🎲"; html`<a b=${c as D}>${html`e f`} </a>`',
    ],
    'keeps escapes': ["css`a { content: '\\\\2713 \\` \\${'; }`", "css`a{content:'\\\\2713 \\` \\${'}`"],
    'leaves other templates alone': ['[`a  b`, other`a  b`]'],
  }));
