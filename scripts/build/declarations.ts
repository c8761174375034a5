// Writes a .d.ts file into dist/ for each module that the entries reach. scripts/build.ts runs it as a process.
import { join } from 'node:path';
import ts from 'typescript';
import { entries } from '../lib/entries.ts';
import { readJSON, root } from '../lib/project.js';

/**
 * Drops the members that are marked `@internal`. TypeScript's own `stripInternal` drops whole classes too, which breaks
 * the declarations that import them.
 */
const dropInternalMembers: ts.TransformerFactory<ts.SourceFile | ts.Bundle> = (context) => {
  const isInternalMember = (node: ts.Node) =>
    (ts.isClassElement(node) || ts.isTypeElement(node)) &&
    ts.getJSDocTags(ts.getOriginalNode(node)).some(({ tagName }) => tagName.text === 'internal');
  const visit: ts.Visitor = (node) => (isInternalMember(node) ? undefined : ts.visitEachChild(node, visit, context));
  return (file) => ts.visitEachChild(file, visit, context);
};

const { options } = ts.parseJsonConfigFileContent(readJSON('tsconfig.json'), ts.sys, root, {
  // `npm run types` does the checking, which would double the time here.
  noCheck: true,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  outDir: join(root, 'dist'),
});
const sources = entries.map(({ source }) => join(root, source));
const transformers = { afterDeclarations: [dropInternalMembers] };
const { diagnostics } = ts.createProgram(sources, options).emit(undefined, undefined, undefined, true, transformers);
if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
