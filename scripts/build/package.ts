import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, root } from '../lib/project.js';
import { buildCDN } from './cdn.ts';
import { buildEmbed } from './embed.ts';
import { createManifest } from './manifest.ts';
import { minifyTemplates } from './minify-templates.ts';
import { buildModules } from './npm.ts';
import { buildPushWorker } from './push-worker.ts';

/** Writes files.json, which tells a service worker what to cache. No feature needs a source map. */
function listCDNFiles(): void {
  const names = filesUnder('dist/cdn')
    .filter((path) => !path.endsWith('.map'))
    .map((path) => path.slice('dist/cdn/'.length));
  writeFileSync(join(root, 'dist/cdn/files.json'), JSON.stringify(names, null, 2));
}

/** Writes all of dist/ but the declarations. */
export async function buildPackage(): Promise<void> {
  const [src, dist] = [join(root, 'src'), join(root, 'dist')];

  await Promise.all([
    buildModules(dist, [minifyTemplates()]),
    buildCDN(join(src, 'cdn.ts'), join(dist, 'cdn'), [minifyTemplates()]),
    buildEmbed(join(dist, 'cdn')),
    buildPushWorker(join(dist, 'cdn')),
  ]);
  writeFileSync(join(dist, 'custom-elements.json'), JSON.stringify(createManifest(), null, 2));
  for (const folder of ['frameworks', 'themes']) cpSync(join(src, folder), join(dist, folder), { recursive: true });
  cpSync(join(src, 'themes'), join(dist, 'cdn/themes'), { recursive: true });
  listCDNFiles();
}
