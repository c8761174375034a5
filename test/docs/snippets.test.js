import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { filesUnder, readText, root } from '../../scripts/lib/project.js';
import { launchChromium } from '../support/browser.js';
import { exec } from '../support/npm.js';
import { withClaimsChecked } from './claims.js';
import { readSnippets } from './read-snippets.js';
import { runSnippet } from './run-snippet.js';

// The recipes need a server's side too, so they have tests of their own.
const pages = [...readdirSync(root), ...filesUnder('docs')].filter(
  (file) => file.endsWith('.md') && file !== 'docs/recipes.md',
);
const apps = filesUnder('test/frameworks').map(readText);

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

/** What to do with a snippet, and how to say so. Nothing for prose, shell commands and type signatures. */
function checkFor({ language, marks, code, ...rest }) {
  if (marks.includes('excerpt') || ['jsx', 'tsx', 'vue', 'svelte'].includes(language)) {
    return [
      'is from a tested app',
      () =>
        assert.ok(
          apps.some((app) => app.includes(code)),
          'No file in test/frameworks has this text.',
        ),
    ];
  }
  if (language === 'js' && marks.includes('node')) {
    return [
      'runs in Node',
      () => exec(root, process.execPath, '--input-type=module', '--eval', withClaimsChecked(code)),
    ];
  }
  if (['html', 'js', 'css'].includes(language)) {
    return ['runs in a page', async () => assert.deepEqual(await runSnippet(browser, { language, code, ...rest }), [])];
  }
  if (language === 'json') return ['parses', () => JSON.parse(code)];
}

describe("the docs' snippets", () => {
  for (const page of pages) {
    for (const snippet of readSnippets(readText(page))) {
      const [claim, check] = checkFor(snippet) ?? [];
      if (check) it(`${page}:${snippet.line}: the ${snippet.language} ${claim}`, { timeout: 120_000 }, check);
    }
  }
});

describe('the snippet runner', () => {
  const broken = [
    ['html', '<script type="module" src="dist/yahtzee.js"></script><yahtzee-game></yahtzee-game>', /404/],
    ['html', '<yahtzee-game keep-hold></yahtzee-game>', /no attribute keep-hold/],
    ['html', '<yahtzee-game rules="poker"></yahtzee-game>', /poker/],
    ['js', "import { Dice } from 'yahtzee-elements/engine';", /Dice/],
    ['js', 'game.engine.state.round; // => 2', /is 1, not 2/],
    ['js', "game.addEventListener('yahtzee-game-over', (event) => event.detail.winner.name);", /name/],
    ['css', 'yahtzee-game { --yahtzee-colour: red; }', /no custom property/],
    ['css', 'yahtzee-game::part(dice) { color: red; }', /no part dice/],
    ['css', 'yahtzee-game::part(die) .pip { color: red; }', /drops a rule/],
    ['css', 'yahtzee-game { colour: red; }', /drops colour/],
  ];
  for (const [language, code, fault] of broken) {
    it(`refuses ${code}`, async () => {
      const [snippet] = readSnippets(`\`\`\`${language}\n${code}\n\`\`\``);
      assert.match((await runSnippet(browser, snippet)).join(), fault);
    });
  }
});
