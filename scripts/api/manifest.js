const builtPath = (source) => source.replace(/^src/, 'dist').replace(/\.ts$/, '.js');
const typed = (text) => text && { text };

const call = ({ parameters, returns }) => ({
  parameters: parameters.map((parameter) => ({ ...parameter, type: typed(parameter.type) })),
  return: { type: typed(returns) },
});

function member(item) {
  const { kind, name, description, attribute, reflects } = item;
  const common = { kind, name, description, static: item.static || undefined };
  if (kind === 'method') return { ...common, ...call(item) };
  return { ...common, type: typed(item.type), default: item.default, attribute, reflects: reflects || undefined };
}

const element = ({ name, description, tag, members, attributes, events, parts, cssProperties }) => ({
  kind: 'class',
  name,
  description,
  customElement: true,
  tagName: tag,
  members: members.filter(({ kind }) => kind !== 'constructor').map(member),
  attributes: attributes.map((item) => ({
    name: item.name,
    description: item.description,
    type: typed(item.type),
    default: item.default,
    fieldName: item.property,
  })),
  events: events.map((event) => ({ ...event, type: typed(event.type ?? 'CustomEvent') })),
  cssParts: parts,
  cssProperties,
});

/** The Custom Elements Manifest, which editors and component catalogues read. */
export function manifestOf([main]) {
  const elements = main.exports.filter(({ tag }) => tag);
  // The exports map is closed, so the elements are listed where they can be imported from.
  const path = builtPath(main.source);
  const exports = elements.flatMap(({ name, tag }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tag, declaration: { name, module: path } },
  ]);
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path, declarations: elements.map(element), exports }],
  };
}
