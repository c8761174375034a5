import { create, ts, type Plugin } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type { ClassDeclaration, ClassMember, CustomElement, Export, Package } from 'custom-elements-manifest/schema';
import { entries } from '../lib/entries.ts';
import { filesUnder, readText } from '../lib/project.js';

/** An element in the manifest. */
export type ElementDeclaration = ClassDeclaration & CustomElement & { tagName: string };

/** The elements that a manifest describes. */
export const elementsOf = ({ modules }: Package): ElementDeclaration[] =>
  modules.flatMap(({ declarations = [] }) => declarations as ElementDeclaration[]).filter(({ tagName }) => tagName);

/** The analyzer leaves out an `@internal` member, but puts it back if `static properties` lists it. */
const hideInternalMembers: Plugin = {
  name: 'hide-internal-members',
  analyzePhase({ node, moduleDoc }) {
    if (!ts.isClassElement(node) || !ts.isClassDeclaration(node.parent)) return;
    if (!ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')) return;
    const className = node.parent.name?.text;
    const owner = moduleDoc.declarations?.find(({ name }) => name === className) as ClassDeclaration | undefined;
    const member = owner?.members?.find(({ name }) => name === node.name?.getText());
    if (member) member.privacy = 'private';
  },
};

const isPublic = ({ name, privacy = 'public' }: ClassMember) => privacy === 'public' && !name.startsWith('#');

function publicSideOf(element: ElementDeclaration): ElementDeclaration {
  const members = element.members?.filter(isPublic) ?? [];
  return {
    ...element,
    // The base classes between an element and Lit's are not exported.
    superclass: { name: 'LitElement', package: 'lit' },
    members,
    attributes: element.attributes?.filter(
      ({ fieldName }) => !fieldName || members.some(({ name }) => name === fieldName),
    ),
    // The analyzer finds every dispatchEvent(), and `@fires` describes the public ones.
    events: element.events?.filter(({ description }) => description) ?? [],
    cssParts: element.cssParts ?? [],
    cssProperties: element.cssProperties ?? [],
  };
}

/** The Custom Elements Manifest, which editors and component catalogues read. It has each class with a `@tag`. */
export function createManifest(): Package {
  const modules = filesUnder('src/elements')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ts.createSourceFile(file, readText(file), ts.ScriptTarget.Latest, true));
  const analysis = create({ modules, plugins: [...litPlugin(), hideInternalMembers] });
  const declarations = elementsOf(analysis).map(publicSideOf);

  // The exports map is closed, so the elements are listed in the main entry, where they can be imported from.
  const path = entries[0].source.replace(/^src/, 'dist').replace(/\.ts$/, '.js');
  const exports = declarations.flatMap(({ name, tagName }): Export[] => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return {
    // The analyzer says 1.0.0, but writes `attribute` and `reflects`, which came later.
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path, declarations, exports }],
  };
}
