import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/project.js';
import { buildCDN } from './cdn.ts';
import { createManifest } from './manifest.ts';
import { minifyTemplates } from './minify-templates.ts';
import { buildModules } from './npm.ts';

/** Writes all of dist/ but the declarations. */
export async function buildPackage(): Promise<void> {
  const [src, dist] = [join(root, 'src'), join(root, 'dist')];

  await Promise.all([
    buildModules(dist, [minifyTemplates()]),
    buildCDN(join(src, 'cdn.ts'), join(dist, 'cdn'), [minifyTemplates()]),
  ]);
  writeFileSync(join(dist, 'custom-elements.json'), JSON.stringify(createManifest(), null, 2));
  for (const folder of ['frameworks', 'themes']) cpSync(join(src, folder), join(dist, folder), { recursive: true });
}
