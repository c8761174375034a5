const GENERIC = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-(serif|sans-serif|monospace|rounded))$/i;

/** A CSS string. `<` is escaped too, since the CSS may be pasted into a `<style>`. */
const quoted = (text: string): string =>
  `'${text.replace(/['\\<\p{Cc}]/gu, (character) => `\\${character.charCodeAt(0).toString(16)} `)}'`;

/** Typed font names as a CSS list. Whatever was typed, it stays one value. */
export const fontFamilyOf = (text: string): string =>
  text
    .replace(/;\s*$/, '')
    .split(',')
    .map((name) => name.trim().replace(/^(['"])(.*)\1$/, '$2'))
    .filter(Boolean)
    .map((name) => (GENERIC.test(name) ? name : quoted(name)))
    .join(', ');
