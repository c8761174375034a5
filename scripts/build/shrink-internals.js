import { readFileSync } from 'node:fs';

import ts from 'typescript';

/** Files whose classes and interfaces no page can reach. */
const INTERNAL = /\/src\/(elements\/\w+\/|i18n\/translator|engine\/position)/;

/** Within those files, the ones that are public all the same. */
const PUBLIC = /^(Yahtzee|PortableElement$)/;

/** An interface may stand for a public type of the same shape, so only those named here are renamed. */
const INTERFACES = ['Position', 'Sheet'];

/** The CDN build uses these classes but doesn't export them, and a bundler can't drop a class's unused methods. */
const UNUSED = { Hand: ['of', 'roll', 'count', 'sum', 'score', 'report', 'toString'], Die: ['roll'] };

const PIECES = /\/engine\/(hand|die)\.ts$/;

const LETTERS = 'esrinaolhdcupgmfybvwxkjqzESRINAOLHDCUPGMFYBVWXKJQZ';

function languageService(tsconfig) {
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(tsconfig, {}, ts.sys);
  return ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    getCompilationSettings: () => options,
    getScriptFileNames: () => fileNames,
    getScriptVersion: () => '',
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(readFileSync(file, 'utf8')),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
}

/** For each file, the edits to make, by where they start. */
function planEdits(service) {
  const edits = new Map();
  const edit = (file, start, length, text) =>
    edits.set(file, (edits.get(file) ?? new Map()).set(start, [length, text]));

  for (const { fileName, statements } of service.getProgram().getSourceFiles()) {
    for (const type of statements.filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))) {
      if (fileName.includes('/node_modules/')) break;
      const members = type.members.filter(({ name }) => name && ts.isMemberName(name));
      const usesOf = ({ name }) =>
        service.findRenameLocations(fileName, name.getStart(), false, false, {
          providePrefixAndSuffixTextForRename: true,
        });

      for (const member of members.filter(({ name }) => UNUSED[type.name.text]?.includes(name.text))) {
        if (usesOf(member).some((use) => !PIECES.test(use.fileName))) {
          throw new Error(`${type.name.text}.${member.name.text} is in use, so it can't be left out.`);
        }
        edit(fileName, member.getStart(), member.getWidth(), '');
      }
      if (!INTERNAL.test(fileName) || PUBLIC.test(type.name.text)) continue;
      if (ts.isInterfaceDeclaration(type) && !INTERFACES.includes(type.name.text)) continue;

      // Every type starts from the same letters, which compresses best.
      const letters = [...LETTERS];
      const isTable = ({ name }) => +(name.text === '#table');
      for (const member of members.filter(({ name }) => name.text.length > 1).sort((a, b) => isTable(b) - isTable(a))) {
        const uses = usesOf(member);
        // A member that a library declares too, such as hostConnected, is called by that name.
        if (uses.some((use) => use.fileName.includes('/node_modules/'))) continue;
        const letter = letters.shift();
        for (const { fileName: file, textSpan, prefixText = '', suffixText = '' } of uses) {
          edit(file, textSpan.start, textSpan.length, prefixText + letter + suffixText);
        }
      }
    }
  }
  return edits;
}

/** Gives each name the next of the short ones, and the same one ever after. */
function shortener(shortNames) {
  const given = new Map();
  return (name) => {
    if (!given.has(name)) given.set(name, shortNames[given.size]);
    if (!given.get(name)) throw new Error(`There is no short name left for ${name}.`);
    return given.get(name);
  };
}

/**
 * A Vite plugin that gives the members of internal types one-letter names, and drops methods that nothing can call.
 * A minifier can't tell these from public names. The type checker can, as long as nothing reaches them by a string.
 */
export function shrinkInternals(tsconfig) {
  let edits;
  const shortenVariable = shortener([...LETTERS].map((letter) => `--_${letter}`));
  const shortenLitName = shortener([...'$_'].flatMap((mark) => [...LETTERS].map((letter) => mark + letter)));
  return {
    name: 'shrink-internals',
    enforce: 'pre',
    buildStart() {
      edits = planEdits(languageService(tsconfig));
    },

    transform(code, id) {
      // Lit's own private names start with _$, and our private custom properties with an underscore.
      if (/\/node_modules\/@?lit/.test(id)) return code.replace(/_\$[\w$]+/g, shortenLitName);
      return INTERNAL.test(id)
        ? code.replace(/--_[\w-]+/g, shortenVariable).replace(/(?<=\[[\w-]+~?=)'([a-z-]+)'/g, '$1')
        : null;
    },
    load(id) {
      if (!edits.has(id)) return null;
      return [...edits.get(id)]
        .sort(([a], [b]) => b - a)
        .reduce(
          (code, [start, [length, text]]) => code.slice(0, start) + text + code.slice(start + length),
          readFileSync(id, 'utf8'),
        );
    },
  };
}
