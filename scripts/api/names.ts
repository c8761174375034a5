import type { ElementDeclaration } from '../build/manifest.ts';
import { readJSON } from '../lib/project.js';
import type { Export } from './read-exports.ts';

/** Every public name, one a line: what a site may rely on. */
export function publicNames(
  api: Map<string, Export[]>,
  elements: ElementDeclaration[],
  messageKeys: string[],
): string[] {
  const lines = Object.keys(readJSON('package.json').exports).map((subpath) => `entry ${subpath}`);
  for (const [specifier, exports] of api) {
    for (const { kind, name, members } of exports) {
      lines.push(`export ${specifier} ${kind === 'type' || kind === 'interface' ? 'type ' : ''}${name}`);
      lines.push(...members.map((member) => `member ${name} ${member.name}`));
    }
  }
  for (const { tagName, attributes, events, cssParts, cssProperties } of elements) {
    const lists = { attribute: attributes, event: events, part: cssParts, css: cssProperties };
    for (const [label, list = []] of Object.entries(lists)) {
      lines.push(...list.map(({ name }) => `${label} ${tagName} ${name}`));
    }
  }
  return [...lines, ...messageKeys.map((key) => `message ${key}`)];
}
