// Turns a design into the code to copy. The preview is styled by this same CSS, so the two can't differ.
import type { Design } from './design.js';
import { attributeFields, checkboxFields, colourFields, sizeFields } from './fields.js';
import { fontFamilyOf } from './font.js';

export function cssOf({ scheme, colours, sizes, font }: Design): string {
  const declarations = [
    ['color-scheme', scheme],
    ...colourFields.map(({ property }) => [property, colours.get(property)]),
    ['--yahtzee-font-family', fontFamilyOf(font)],
    ...sizeFields.map(({ property, unit }) => [property, sizes.has(property) ? `${sizes.get(property)}${unit}` : '']),
  ];
  const lines = declarations.filter(([, value]) => value).map(([name, value]) => `  ${name}: ${value};`);
  return ['yahtzee-game {', ...lines, '}'].join('\n');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);

export function htmlOf({ theme, attributes }: Design): string {
  const written = [...attributeFields, ...checkboxFields].map(({ name }) => {
    const value = attributes.get(name);
    if (value === undefined) return '';
    return value === true ? ` ${name}` : ` ${name}="${escapeHtml(value.trim())}"`;
  });
  return [
    ...(theme ? [`<link rel="stylesheet" href="dist/themes/${theme}.css">`] : []),
    '<script src="dist/cdn/yahtzee.classic.js"></script>',
    `<yahtzee-game${written.join('')}></yahtzee-game>`,
  ].join('\n');
}
