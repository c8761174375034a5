// Reads the exports from the source. Declaration files, and so API Extractor's model, have lost the parameters' defaults.
import { join } from 'node:path';
import ts from 'typescript';
import { entries } from '../lib/entries.ts';
import { readJSON, root } from '../lib/project.js';

/** An export, or a member of one. */
export interface Item {
  readonly name: string;
  readonly signature: string;
  readonly description: string;
}

export interface Export extends Item {
  readonly kind: 'class' | 'interface' | 'type' | 'value';
  readonly members: Item[];
}

const { options } = ts.parseJsonConfigFileContent(readJSON('tsconfig.json'), ts.sys, root);
const program = ts.createProgram(
  entries.map(({ source }) => join(root, source)),
  options,
);
const checker = program.getTypeChecker();

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

const describe = (item: ts.Symbol | ts.Signature) =>
  oneLine(ts.displayPartsToString(item.getDocumentationComment(checker)));

/** A node's source, without comments and on one line. */
const textOf = (node: ts.Node) => oneLine(node.getText().replace(/\/\*[^]*?\*\//g, '')).replace(/^\| /, '');

/** A declaration's type as it is written, or failing that as it is inferred. */
const typeOf = (node: ts.Node & { type?: ts.Node }) =>
  node.type ? textOf(node.type) : checker.typeToString(checker.getTypeAtLocation(node));

function parametersOf({ parameters }: ts.SignatureDeclaration): string {
  const written = parameters.map((parameter) => {
    const { name, dotDotDotToken, questionToken, initializer } = parameter;
    const declared = `${dotDotDotToken ? '...' : ''}${textOf(name)}${questionToken ? '?' : ''}: ${typeOf(parameter)}`;
    return initializer ? `${declared} = ${textOf(initializer)}` : declared;
  });
  return `(${written.join(', ')})`;
}

function signatureOf(symbol: ts.Symbol, name: string): string {
  const [node] = symbol.declarations!;
  if (symbol.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Method)) {
    const call = node as ts.SignatureDeclaration;
    const returned = checker.getSignatureFromDeclaration(call)!.getReturnType();
    return `${name}${parametersOf(call)}: ${checker.typeToString(returned)}`;
  }
  return `${name}${symbol.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${typeOf(node)}`;
}

/** What an element inherits from Lit and the DOM, or declares for Lit, is not ours to document. */
function isPublic(node: ts.NamedDeclaration | undefined): boolean {
  if (!node || node.getSourceFile().fileName.includes('/node_modules/')) return false;
  const flags = ts.getCombinedModifierFlags(node);
  const isForLit = flags & ts.ModifierFlags.Static && flags & ts.ModifierFlags.Override;
  return (
    !isForLit &&
    !(flags & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
    !(node.name && (ts.isPrivateIdentifier(node.name) || ts.isComputedPropertyName(node.name))) &&
    !ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')
  );
}

/** The public members of a class or an interface, inherited ones included. */
function membersOf(owner: ts.Symbol): Item[] {
  const propertiesOf = (type: ts.Type, namePrefix = '', signaturePrefix = '') =>
    type
      .getProperties()
      .filter(({ declarations }) => isPublic(declarations?.[0]))
      .map((member) => ({
        name: namePrefix + member.name,
        signature: signatureOf(member, signaturePrefix + member.name),
        description: describe(member),
      }));
  const ownMembers = propertiesOf(checker.getDeclaredTypeOfSymbol(owner));
  if (!(owner.flags & ts.SymbolFlags.Class)) return ownMembers;

  const type = checker.getTypeOfSymbol(owner);
  const constructors = type
    .getConstructSignatures()
    .filter(({ declaration }) => isPublic(declaration))
    .map((signature) => ({
      name: 'constructor',
      signature: `new ${owner.name}${parametersOf(signature.getDeclaration())}`,
      description: describe(signature),
    }));
  return [...constructors, ...propertiesOf(type, 'static ', `${owner.name}.`), ...ownMembers];
}

function readExport(name: string, symbol: ts.Symbol): Export {
  const [node] = symbol.declarations!;
  const common = { name, description: describe(symbol), signature: name, members: [] };
  if (ts.isClassDeclaration(node)) return { ...common, kind: 'class', members: membersOf(symbol) };
  if (ts.isInterfaceDeclaration(node)) return { ...common, kind: 'interface', members: membersOf(symbol) };
  if (ts.isTypeAliasDeclaration(node)) return { ...common, kind: 'type', signature: textOf(node.type) };
  return { ...common, kind: 'value', signature: signatureOf(symbol, name) };
}

/** What a module exports, by name. */
function symbolsOf(source: string): Map<string, ts.Symbol> {
  const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, source))!)!;
  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return new Map(checker.getExportsOfModule(module).map((symbol) => [symbol.name, resolve(symbol)]));
}

/** Each entry's exports, by the entry's specifier. The main entry is first. */
export function readExports(): Map<string, Export[]> {
  const exportsOf = (source: string) => [...symbolsOf(source)].map(([name, symbol]) => readExport(name, symbol));
  return new Map(entries.map(({ specifier, source }) => [specifier, exportsOf(source)]));
}

/** The keys that a site may translate: the members of the union `MessageKey`. */
export function readMessageKeys(): string[] {
  const type = checker.getDeclaredTypeOfSymbol(symbolsOf(entries[0].source).get('MessageKey')!);
  if (!type.isUnion()) throw new Error('MessageKey must be a union of the keys, so that they can be listed.');
  return type.types.filter((key) => key.isStringLiteral()).map(({ value }) => value);
}
