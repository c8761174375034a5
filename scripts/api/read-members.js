import ts from 'typescript';

export const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/** The text of a symbol's doc comment, without its tags. */
export const describe = (checker, symbol) => oneLine(ts.displayPartsToString(symbol.getDocumentationComment(checker)));

/** A node's source, without comments and on one line. */
export const textOf = (node) => oneLine(node.getText().replace(/\/\*[^]*?\*\//g, '')).replace(/^\| /, '');

/** A declaration's type as it is written, or failing that as it is inferred. */
export const typeOf = (checker, node) =>
  node.type ? textOf(node.type) : checker.typeToString(checker.getTypeAtLocation(node));

/** The parameters and the return type of a function, method or constructor. */
export function readCall(checker, node) {
  const parameters = node.parameters.map((parameter) => ({
    name: textOf(parameter.name),
    type: typeOf(checker, parameter),
    optional: checker.isOptionalParameter(parameter),
    default: parameter.initializer && textOf(parameter.initializer),
  }));
  return { parameters, returns: checker.typeToString(checker.getSignatureFromDeclaration(node).getReturnType()) };
}

const isPublic = (node) =>
  !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !(node.name && (ts.isPrivateIdentifier(node.name) || ts.isComputedPropertyName(node.name))) &&
  !ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');

const FOR_LIT = ['styles', 'properties'];

// What an element inherits from Lit and the DOM is theirs to document.
const isOurs = (node) => !node.getSourceFile().fileName.includes('/node_modules/');

const entryOf = (literal, key) => literal?.properties?.find(({ name }) => name.getText() === key)?.initializer;

/** The attribute that the class's `static properties` ties to this member, if any. */
function readAttribute(node, name) {
  const declared = node.parent.members?.find((member) => member.name?.getText() === 'properties');
  const options = entryOf(declared?.initializer, name);
  const attribute = entryOf(options, 'attribute');
  if (!options || attribute?.kind === ts.SyntaxKind.FalseKeyword) return {};
  return {
    attribute: attribute?.text ?? name.toLowerCase(),
    reflects: entryOf(options, 'reflect')?.getText() === 'true',
  };
}

function readMember(checker, symbol, isStatic) {
  const [node] = symbol.declarations ?? [];
  if (!node || !isOurs(node) || !isPublic(node) || (isStatic && FOR_LIT.includes(symbol.name))) return [];
  const common = { name: symbol.name, static: isStatic, description: describe(checker, symbol) };
  if (symbol.flags & ts.SymbolFlags.Method) return { kind: 'method', ...common, ...readCall(checker, node) };
  return {
    kind: 'field',
    ...common,
    type: typeOf(checker, node),
    optional: !!(symbol.flags & ts.SymbolFlags.Optional),
    default: node.initializer && textOf(node.initializer),
    ...readAttribute(node, symbol.name),
  };
}

/** The public members of a class or an interface, inherited ones included. */
export function readMembers(checker, symbol) {
  const constructors = (symbol.valueDeclaration?.members ?? [])
    .filter((node) => ts.isConstructorDeclaration(node) && isPublic(node))
    .map((node) => ({
      kind: 'constructor',
      name: 'constructor',
      description: describe(checker, checker.getSignatureFromDeclaration(node)),
      ...readCall(checker, node),
    }));
  const statics = symbol.flags & ts.SymbolFlags.Class ? checker.getTypeOfSymbol(symbol).getProperties() : [];
  const others = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
  return [
    ...constructors,
    ...statics.flatMap((member) => readMember(checker, member, true)),
    ...others.flatMap((member) => readMember(checker, member, false)),
  ];
}
