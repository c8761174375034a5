import type { Plugin } from 'rolldown';

/** The id of the entry that `stylesFirst` makes. */
export const STYLES_FIRST = '\0styles-first';

const STYLE_SHEET = /(styles|colours)\.ts$/;

/**
 * Gives the bundler an entry that imports the real one's style sheets before anything else, so that they stand together
 * in the first download. gzip finds repetition only within 32 kB, and CSS repeats CSS far more than it does code.
 */
export const stylesFirst = (entry: string): Plugin => ({
  name: 'styles-first',
  resolveId: { filter: { id: /^\0styles-first$/ }, handler: (id) => id },
  load: {
    filter: { id: /^\0styles-first$/ },
    async handler() {
      const modules = new Set([entry]);
      for (const id of modules) {
        const { importedIds } = await this.load({ id, resolveDependencies: true });
        for (const imported of importedIds) modules.add(imported);
      }
      const imports = [...modules].filter((id) => STYLE_SHEET.test(id)).map((id) => `import ${JSON.stringify(id)};`);
      return [...imports, `export * from ${JSON.stringify(entry)};`].join('\n');
    },
  },
});
