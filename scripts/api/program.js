import ts from 'typescript';
import { readJSON, root } from '../lib/project.js';

/** The source as TypeScript sees it, with these options over tsconfig.json's. */
export function sourceProgram(overrides) {
  const { fileNames, options } = ts.parseJsonConfigFileContent(readJSON('tsconfig.json'), ts.sys, root, overrides);
  return ts.createProgram(fileNames, options);
}
