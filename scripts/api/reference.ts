import type { ClassField } from 'custom-elements-manifest/schema';
import type { ElementDeclaration } from '../build/manifest.ts';
import { oneLine, type Export, type Item } from './read-exports.ts';

/** A field as the analyzer describes it, which is a little more than the schema says. */
type Field = Partial<ClassField> & { attribute?: string; reflects?: boolean };

function code(text: string | undefined): string {
  if (!text) return '';
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

/** A Markdown table, or nothing if there are no rows. */
function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [headings, headings.map(() => '---'), ...rows].map(line).join('\n') : '';
}

const nameTable = (heading: string, items: { name: string; description?: string }[] = []) =>
  table(
    [heading, 'meaning'],
    items.map(({ name, description = '' }) => [code(name), description]),
  );

const signatureTable = (heading: string, items: Item[]) =>
  table(
    [heading, 'meaning'],
    items.map(({ signature, description }) => [code(signature), description]),
  );

function fieldRow(field: Field): string[] {
  const notes = [field.description];
  if (field.default && !['false', 'null'].includes(field.default)) notes.push(`Default: ${code(field.default)}.`);
  if (field.reflects) notes.push('Reflects.');
  // The analyzer adds `undefined` to the type of an optional field.
  const type = field.type?.text.replace(/ \| undefined$/, '');
  return [code(field.attribute), code(field.name), code(type), notes.join(' ')];
}

function elementSection(element: ElementDeclaration, classMembers: Item[]): string[] {
  const { members = [], attributes = [] } = element;
  const fields = members.filter((member) => member.kind === 'field');
  const attributesAlone = attributes
    .filter(({ fieldName }) => !fieldName)
    .map(({ name, type, description }) => ({ attribute: name, type, description }));
  const methods = classMembers.filter((item) =>
    members.some(({ kind, name }) => kind === 'method' && name === item.name),
  );
  return [
    `## \`<${element.tagName}>\``,
    `${oneLine(element.description ?? '')} Its class is ${code(element.name)}.`,
    table(['attribute', 'property', 'type', 'meaning'], [...fields, ...attributesAlone].map(fieldRow)),
    signatureTable('method', methods),
    nameTable('event', element.events),
    nameTable('part', element.cssParts),
    nameTable('custom property', element.cssProperties),
  ];
}

function entrySection(specifier: string, exports: Export[]): string[] {
  const ofKind = (kind: Export['kind']) => exports.filter((item) => item.kind === kind);
  return [
    `## ${code(specifier)}`,
    signatureTable('export', ofKind('value')),
    table(
      ['type', 'is', 'meaning'],
      ofKind('type').map(({ name, signature, description }) => [code(name), code(signature), description]),
    ),
    ...[...ofKind('class'), ...ofKind('interface')].flatMap(({ name, description, members }) => [
      `### ${code(name)}`,
      description,
      signatureTable('member', members),
    ]),
  ];
}

/** The generated part of docs/reference.md. What several entries export is described once. */
export function referenceOf(api: Map<string, Export[]>, elements: ElementDeclaration[]): string {
  const [main, ...others] = api;
  const described = new Set(elements.map(({ name }) => name));
  // The game has the most attributes, and comes first.
  const sections = elements
    .toSorted((a, b) => b.attributes!.length - a.attributes!.length)
    .flatMap((element) => elementSection(element, main[1].find(({ name }) => name === element.name)!.members));

  const withoutElements = others.filter(([, exports]) => !exports.some(({ name }) => described.has(name)));
  // The main entry goes last, so that the types which it passes on from the engine are described there.
  for (const [specifier, exports] of [...withoutElements, main]) {
    const remaining = exports.filter(({ name }) => !described.has(name));
    sections.push(...entrySection(specifier, remaining));
    for (const { name } of remaining) described.add(name);
  }
  return sections.filter(Boolean).join('\n\n');
}
