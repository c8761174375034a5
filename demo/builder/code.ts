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

/** The attributes that are set, always in the same order. */
function attributesOf({ attributes }: Design): [name: string, value: string | true][] {
  const names = ['hide', ...[...attributeFields, ...checkboxFields].map(({ name }) => name)];
  return names.flatMap((name) => {
    const value = attributes.get(name);
    return value === undefined ? [] : [[name, value === true ? value : value.trim()]];
  });
}

export function htmlOf(design: Design): string {
  const written = attributesOf(design).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`,
  );
  return [
    '<link rel="stylesheet" href="dist/cdn/reserve.css">',
    ...(design.theme ? [`<link rel="stylesheet" href="dist/cdn/themes/${design.theme}.css">`] : []),
    '<script src="dist/cdn/yahtzee.classic.js"></script>',
    `<yahtzee-game${written.join('')}></yahtzee-game>`,
  ].join('\n');
}

export function iframeOf(design: Design): string {
  const parameters = attributesOf(design)
    .filter(([name]) => name !== 'share-url')
    .map(([name, value]) => (value === true ? name : `${new URLSearchParams({ [name]: value })}`));
  const query = [...(design.theme ? [`theme=${design.theme}`] : []), ...parameters].join('&');
  return [
    '<script src="dist/cdn/embed-resize.js"></script>',
    `<iframe src="dist/cdn/embed.html${query && `?${escapeHtml(query)}`}"`,
    '  title="Yahtzee" width="100%" height="780" allow="clipboard-write; web-share; screen-wake-lock"',
    `  style="border: 0; color-scheme: ${design.scheme}"></iframe>`,
  ].join('\n');
}

/** The labels of the fields that are set, but that an iframe can't carry. */
export const lostInIframe = ({ colours, sizes, font, attributes }: Design): string[] => [
  ...colourFields.filter(({ property }) => colours.has(property)).map(({ label }) => label),
  ...(fontFamilyOf(font) ? ['Font'] : []),
  ...sizeFields.filter(({ property }) => sizes.has(property)).map(({ label }) => label),
  ...(attributes.has('share-url') ? ['Share address'] : []),
];
