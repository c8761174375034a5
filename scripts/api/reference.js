const code = (text) => (text ? (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``) : '');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function table(headings, items, cellsOf) {
  if (!items.length) return [];
  return [row(headings), row(headings.map(() => '---')), ...items.map((item) => row(cellsOf(item)))].join('\n');
}

const glossary = (heading, items) =>
  table([heading, 'meaning'], items, ({ name, description }) => [code(name), description]);

function parametersOf({ parameters }) {
  const written = parameters.map(({ name, type, optional, default: value }) =>
    value ? `${name}: ${type} = ${value}` : `${name}${optional ? '?' : ''}: ${type}`,
  );
  return `(${written.join(', ')})`;
}

function signatureOf(member, owner) {
  if (member.kind === 'constructor') return `new ${owner}${parametersOf(member)}`;
  const name = member.static ? `${owner}.${member.name}` : member.name;
  if (member.parameters) return `${name}${parametersOf(member)}: ${member.returns}`;
  return `${name}${member.optional ? '?' : ''}: ${member.type}`;
}

const members = (heading, items, owner) =>
  table([heading, 'meaning'], items, (member) => [code(signatureOf(member, owner)), member.description]);

function element(item) {
  const fields = item.members.filter(({ kind }) => kind === 'field');
  const bare = item.attributes
    .filter(({ property }) => !property)
    .map((one) => ({ ...one, name: '', attribute: one.name }));
  const settings = table(['attribute', 'property', 'type', 'meaning'], [...fields, ...bare], (field) => {
    const hasDefault = field.default && !['false', 'null'].includes(field.default);
    const notes = [hasDefault && `Default: ${code(field.default)}.`, field.reflects && 'Reflects.'].filter(Boolean);
    return [code(field.attribute), code(field.name), code(field.type), [field.description, ...notes].join(' ')];
  });
  return [
    `## \`<${item.tag}>\``,
    `${item.description} Its class is ${code(item.name)}.`,
    settings,
    members(
      'method',
      item.members.filter(({ kind }) => kind === 'method'),
      item.name,
    ),
    glossary('event', item.events),
    glossary('part', item.parts),
    glossary('custom property', item.cssProperties),
  ];
}

function entry(specifier, exports) {
  const ofKind = (...kinds) => exports.filter(({ kind }) => kinds.includes(kind));
  const sections = (kind) =>
    ofKind(kind).flatMap((item) => [
      `### ${code(item.name)}`,
      item.description,
      members('member', item.members, item.name),
    ]);
  const aliases = table(['type', 'is', 'meaning'], ofKind('type'), (item) => [
    code(item.name),
    code(item.type),
    item.description,
  ]);
  return [
    `## ${code(specifier)}`,
    members('export', ofKind('function', 'variable')),
    aliases,
    ...sections('class'),
    ...sections('interface'),
  ];
}

/** The generated part of docs/reference.md. What several entries export is described once. */
export function referenceOf(api) {
  const [main] = api;
  const elements = main.exports.filter(({ tag }) => tag).sort((a, b) => b.attributes.length - a.attributes.length);
  const told = new Set(elements.map(({ name }) => name));
  const isNew = ({ name }) => !told.has(name) && told.add(name);
  // The main entry goes last, so that the types which it passes on from the engine are described there.
  const withoutDOM = api.filter(({ exports }) => !exports.some(({ tag }) => tag));
  const rest = [...withoutDOM, main].flatMap(({ specifier, exports }) => entry(specifier, exports.filter(isNew)));
  return [...elements.flatMap(element), ...rest].flat().filter(Boolean).join('\n\n');
}
