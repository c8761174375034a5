// Turns a design into the code to copy. The preview is styled by this same CSS, so the two can't differ.

const GENERIC = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-(serif|sans-serif|monospace|rounded))$/i;

/** A CSS string. `<` is escaped too, since the CSS may be pasted into a `<style>`. */
const quoted = (text) => `'${text.replace(/['\\<\p{Cc}]/gu, (sign) => `\\${sign.codePointAt(0).toString(16)} `)}'`;

/** Typed font names as a CSS list. Whatever was typed, it stays one value. */
export const fontList = (text) =>
  text
    .replace(/;\s*$/, '')
    .split(',')
    .map((name) => name.trim().replace(/^(['"])(.*)\1$/, '$2'))
    .filter(Boolean)
    .map((name) => (GENERIC.test(name) ? name : quoted(name)))
    .join(', ');

export function cssOf({ scheme, properties }) {
  const declarations = Object.entries({ 'color-scheme': scheme, ...properties });
  return `yahtzee-game {\n${declarations.map(([name, value]) => `  ${name}: ${value};\n`).join('')}}`;
}

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

export function htmlOf({ theme, attributes }) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${value.trim().replace(/[&"<>]/g, (sign) => ENTITIES[sign])}"`,
  );
  return [
    ...(theme ? [`<link rel="stylesheet" href="dist/themes/${theme}.css">`] : []),
    '<script src="dist/cdn/yahtzee.classic.js"></script>',
    `<yahtzee-game${written.join('')}></yahtzee-game>`,
  ].join('\n');
}
