import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as classes from 'yahtzee-elements';
import { filesUnder, readJSON, readText } from '../../scripts/lib/project.js';

// The manifest, the reference and the API snapshot come from doc comments. These tests tie the comments to the code.
// The parts are checked where they are drawn, in test/elements/parts.test.ts.
describe('the manifest', () => {
  const elements = readJSON('dist/custom-elements.json').modules.flatMap(({ declarations }) => declarations);
  const documented = (list) =>
    [...new Set(elements.flatMap((element) => element[list].map(({ name }) => name)))].sort();
  // The CDN build has no comments left.
  const code = filesUnder('dist/cdn')
    .filter((file) => file.endsWith('.js'))
    .map(readText)
    .join('\n');
  const used = (pattern) => [...new Set(code.match(pattern))].sort();

  it('has the three elements', () => {
    assert.deepEqual(elements.map(({ tagName }) => tagName).sort(), [
      'yahtzee-die',
      'yahtzee-game',
      'yahtzee-scorecard',
    ]);
  });

  for (const { name, attributes } of elements) {
    it(`lists the attributes that ${name} observes`, () => {
      const listed = attributes.map((attribute) => attribute.name);
      const exceptNative = (names) => names.filter((one) => one !== 'lang').sort();
      assert.deepEqual(exceptNative(listed), exceptNative(classes[name].observedAttributes));
    });
  }

  it('lists the custom properties that the styles read', () => {
    assert.deepEqual(documented('cssProperties'), used(/(?<=var\(\s*)--yahtzee-[\w-]+/g));
  });

  it('lists no event that the code never names', () => {
    const isNamed = (name) => new RegExp(`["'\` ]${name}["'\` ]`).test(code);
    assert.deepEqual(
      documented('events').filter((name) => !isNamed(name)),
      [],
    );
  });
});
