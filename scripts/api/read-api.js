import { join, relative } from 'node:path';
import ts from 'typescript';
import { entries } from '../lib/entries.js';
import { root } from '../lib/project.js';
import { describe, oneLine, readCall, readMembers, textOf, typeOf } from './read-members.js';

const tagsOf = (node, name) =>
  ts
    .getJSDocTags(node)
    .filter(({ tagName }) => tagName.text === name)
    .map(({ comment }) => oneLine(ts.getTextOfJSDocComment(comment) ?? ''));

/** Reads tags of the form `@name {type} item - description`. */
const listed = (node, name) =>
  tagsOf(node, name).map((text) => {
    const match = /^(?:\{(?<type>.+?)\} )?(?<name>\S+) - (?<description>.+)$/.exec(text);
    if (!match) throw new Error(`Write "@${name} ${text}" as "@${name} {optional type} name - description".`);
    return { ...match.groups };
  });

function readElement(node, members) {
  const [tag] = tagsOf(node, 'tag');
  if (!tag) return {};
  const tied = members
    .filter(({ attribute }) => attribute)
    .map((member) => ({ ...member, name: member.attribute, property: member.name }));
  return {
    tag,
    attributes: [...tied, ...listed(node, 'attr')],
    events: listed(node, 'fires'),
    parts: listed(node, 'csspart'),
    cssProperties: listed(node, 'cssprop'),
  };
}

function readExport(checker, exported) {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const [node] = symbol.declarations;
  const source = relative(root, node.getSourceFile().fileName).replaceAll('\\', '/');
  const common = { name: exported.name, description: describe(checker, symbol), source };
  if (ts.isClassDeclaration(node)) {
    const members = readMembers(checker, symbol);
    return { kind: 'class', ...common, members, ...readElement(node, members) };
  }
  if (ts.isInterfaceDeclaration(node)) return { kind: 'interface', ...common, members: readMembers(checker, symbol) };
  if (ts.isTypeAliasDeclaration(node)) return { kind: 'type', ...common, type: textOf(node.type) };
  if (ts.isFunctionDeclaration(node)) return { kind: 'function', ...common, ...readCall(checker, node) };
  return { kind: 'variable', ...common, type: typeOf(checker, node) };
}

/** The public API, from the source and its doc comments: each entry with what it exports. */
export function readAPI(program) {
  const checker = program.getTypeChecker();
  return entries.map((entry) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, entry.source)));
    return { ...entry, exports: checker.getExportsOfModule(module).map((symbol) => readExport(checker, symbol)) };
  });
}
