// The analyzer's own typings leave out what it exports for use from code.

declare module '@custom-elements-manifest/analyzer' {
  import type { Module, Package } from 'custom-elements-manifest/schema';
  import type { Node, SourceFile } from 'typescript';

  export interface Plugin {
    name: string;
    analyzePhase(params: { node: Node; moduleDoc: Module }): void;
  }

  /** The analyzer's own copy of TypeScript. Its nodes don't fit the functions of another version. */
  export const ts: typeof import('typescript');

  export function create(options: { modules: SourceFile[]; plugins: Plugin[] }): Package;
}

declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): import('@custom-elements-manifest/analyzer').Plugin[];
}
