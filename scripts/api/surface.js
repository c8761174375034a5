import { readJSON } from '../lib/project.js';

/** Every public name, one a line, sorted: what a site may rely on. */
export function surfaceOf(api) {
  const lines = Object.keys(readJSON('package.json').exports).map((subpath) => `entry ${subpath}`);
  for (const { specifier, exports } of api) {
    for (const item of exports) {
      const isType = item.kind === 'type' || item.kind === 'interface';
      lines.push(`export ${specifier} ${isType ? 'type ' : ''}${item.name}`);
      for (const { name, static: isStatic } of item.members ?? []) {
        lines.push(`member ${item.name} ${isStatic ? 'static ' : ''}${name}`);
      }
      const lists = { attribute: item.attributes, event: item.events, part: item.parts, css: item.cssProperties };
      for (const [label, list = []] of Object.entries(lists)) {
        lines.push(...list.map(({ name }) => `${label} ${item.tag} ${name}`));
      }
    }
  }
  return [...new Set(lines)].sort();
}
