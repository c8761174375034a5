// A design as a URL's query, and back. A link may come from anybody, so reading one looks only for the builder's own
// fields, and takes only values that those fields could hold.
import { blankDesign, moments, type Design, type Scheme } from './design.js';
import {
  attributeFields,
  checkboxFields,
  colourFields,
  hideableFeatures,
  MAX_TEXT_LENGTH,
  schemes,
  sizeFields,
  type PropertyField,
  type SizeField,
} from './fields.js';
import { themes } from './themes.js';

/** A ticked checkbox, as a form would send it. */
const TICKED = 'on';

const parameterOf = ({ property }: PropertyField): string => property.replace('--yahtzee-', '');

export function queryOf(design: Design): string {
  const query = new URLSearchParams();
  if (design.theme) query.set('theme', design.theme);
  // Always, since whoever opens the link may prefer the other scheme.
  query.set('scheme', design.scheme);
  for (const field of [...colourFields, ...sizeFields]) {
    const value = design.colours.get(field.property) ?? design.sizes.get(field.property);
    if (value !== undefined) query.set(parameterOf(field), String(value));
  }
  if (design.font) query.set('font', design.font);
  for (const [name, value] of design.attributes) query.set(name, value === true ? TICKED : value);
  if (design.moment !== 'middle') query.set('moment', design.moment);
  if (design.phoneWidth) query.set('phone', TICKED);
  return `?${query}`;
}

/** Gives a parameter's value, or `undefined` for text that its field can't hold. */
type Parser<Value> = (text: string) => Value | undefined;

const oneOf =
  <Value extends string>(values: readonly Value[]): Parser<Value> =>
  (text) =>
    values.find((value) => value === text);

const parseTicked: Parser<true> = (text) => text === TICKED || undefined;

const parseHex: Parser<string> = (text) => (/^#[\da-f]{6}$/i.test(text) ? text.toLowerCase() : undefined);

/** A text field holds one line. */
const parseText: Parser<string> = (text) => (text.length > MAX_TEXT_LENGTH || /[\0\n\r]/.test(text) ? undefined : text);

const parseFeatures: Parser<string> = (text) =>
  parseText(text)
    ?.split(' ')
    .every((typed) => hideableFeatures.some(([word]) => word === typed))
    ? text
    : undefined;

function parseSize({ min, max, step }: SizeField, text: string): number | undefined {
  const size = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  return size >= min && size <= max && Number.isInteger((size - min) / step) ? size : undefined;
}

/** The design in a query, and the labels of the fields whose values had to be left out. */
export function readQuery(search: string, defaultScheme: Scheme): { design: Design; unreadable: string[] } {
  const query = new URLSearchParams(search);
  const design = blankDesign(defaultScheme);
  const unreadable: string[] = [];

  function read<Value>(name: string, label: string, parse: Parser<Value>, use: (value: Value) => void): void {
    const text = query.get(name);
    if (!text) return;
    const value = parse(text);
    if (value === undefined) unreadable.push(label);
    else use(value);
  }

  read('theme', 'Theme', oneOf(Object.keys(themes)), (theme) => (design.theme = theme));
  read('scheme', 'Scheme', oneOf(schemes.map(([value]) => value)), (scheme) => (design.scheme = scheme));
  for (const field of colourFields) {
    read(parameterOf(field), field.label, parseHex, (colour) => design.colours.set(field.property, colour));
  }
  read('font', 'Font', parseText, (font) => (design.font = font));
  for (const field of sizeFields) {
    const parse: Parser<number> = (text) => parseSize(field, text);
    read(parameterOf(field), field.label, parse, (size) => design.sizes.set(field.property, size));
  }
  for (const field of attributeFields) {
    const parse = 'options' in field ? oneOf(field.options.map(([value]) => value)) : parseText;
    read(field.name, field.label, parse, (value) => design.attributes.set(field.name, value));
  }
  for (const { name, label } of checkboxFields) read(name, label, parseTicked, () => design.attributes.set(name, true));
  read('hide', 'Leave out', parseFeatures, (words) => design.attributes.set('hide', words));
  read('moment', 'Moment of the game', oneOf(moments), (moment) => (design.moment = moment));
  read('phone', 'Phone width', parseTicked, () => (design.phoneWidth = true));
  return { design, unreadable };
}
