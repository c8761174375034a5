import { basename, join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entries, type Entry } from '../lib/entries.ts';
import { readText, root } from '../lib/project.js';

const DRAFTS = '.cache/api';

function configFor({ specifier, types }: Entry): ExtractorConfig {
  const compilerOptions = {
    strict: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    types: [],
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: join(root, types),
      compiler: { overrideTsconfig: { compilerOptions, files: entries.map((entry) => entry.types) } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: basename(specifier),
        reportFolder: join(root, DRAFTS),
        reportTempFolder: join(root, DRAFTS, 'temp'),
        // A type that no entry exports still shapes the signatures that use it.
        includeForgottenExports: true,
      },
      // Declarations that don't compile are an error. Its other messages are about TSDoc's style, which isn't ours.
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

/** API Extractor's report of each entry's signatures, by file name. It reads the declarations in dist/. */
export function signatureReports(): Map<string, string> {
  const configs = entries.map(configFor);
  const additionalEntryPoints = configs.map(({ mainEntryPointFilePath }) => mainEntryPointFilePath);
  const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
  return new Map(
    configs.map((config) => {
      const { succeeded } = Extractor.invoke(config, {
        compilerState,
        localBuild: true,
        messageCallback: (message) => (message.handled = message.logLevel !== ExtractorLogLevel.Error),
      });
      if (!succeeded) throw new Error(`API Extractor could not read ${config.mainEntryPointFilePath}.`);
      const [{ fileName }] = config.reportConfigs;
      return [fileName, readText(join(DRAFTS, fileName))];
    }),
  );
}
