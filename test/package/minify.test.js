import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const { minifyTemplates } = await tsImport('../../scripts/build/minify-templates.ts', import.meta.url);

const bundler = { error: assert.fail };
const minify = async (code) => (await minifyTemplates().transform.handler.call(bundler, code, 'a.ts'))?.code ?? code;

// With its default options the plugin changes what several of these mean.
describe('minifying templates', () => {
  const cases = {
    'keeps one space between elements': ['html`<div>a</div>\n  <p> b </p>`', 'html`<div>a</div> <p> b </p>`'],
    'keeps empty attributes': ['html`<p  lang=""></p>`', 'html`<p lang=""></p>`'],
    'keeps SVG shapes closed': ['svg`<path d="M0 0" /><path />`', 'svg`<path d="M0 0"/><path/>`'],
    'keeps the case of bindings': ['html`<a  .myValue=${b}></a>`', 'html`<a .myValue="${b}"></a>`'],
    'keeps preformatted text and no-break spaces': ['html`<pre> a\n  b</pre>\u00a0\u00a0`'],
    'drops comments and idle space from CSS': ['css`a > b { /* why */ top: 0; }`', 'css`a>b{top:0}`'],
    'keeps separate transforms apart': ['css`a{translate:0 1px;transform:scale(2);rotate:3deg}`'],
    'keeps fallbacks': ['css`a{height:100vh;height:100dvh}`'],
    'keeps nesting and :has()': ['css`a:has(>b){& :hover,& * b{top:calc(1em + -2px)}}`'],
    'keeps container queries': ['css`@container a (width >= 3em) and (min-height: 2em){a{top:0}}`'],
    'keeps light-dark() and relative colours': [
      'css`a{color:light-dark(red,blue);fill:oklch(from var(--a) calc(l * .5) c h)}`',
    ],
    'leaves CSS with an expression alone': ['css`a { top: ${b}; left: 0; }`'],
  };
  for (const [name, [source, expected = source]] of Object.entries(cases)) {
    it(name, async () => assert.equal(await minify(source), expected));
  }
});
