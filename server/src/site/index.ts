// The site: a page with the game at `/`, that page's own files at `/site/`, and the widget's at `/widget/`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { files, readVersions, versionOf } from './files.js';
import { POLICY, renderPage } from './page.js';
import { addressOf, previewOf } from './preview.js';

interface SiteOptions {
  /** The package's folder, which has `public/` and `widget/`. */
  readonly folder: string;
  readonly membersOnly: boolean;
}

/** The first in Accept-Language. */
const languageIn = (header = ''): string => /^[a-z]{2,3}(-[a-z\d]{2,8})*(?=[,; ]|$)/i.exec(header)?.[0] ?? 'en';

const isUsedByPage = (path: string): boolean =>
  /\.(js|css|svg)$/.test(path) && !/classic|embed|themes\/|-worker/.test(path);

/** A plugin. None of its routes reads the database. */
export async function site(app: FastifyInstance, { folder, membersOnly }: SiteOptions): Promise<void> {
  app.addHook('onRequest', async (_, reply) => {
    // The page's address may be an invitation.
    reply.headers({ 'referrer-policy': 'no-referrer', 'x-content-type-options': 'nosniff' });
  });

  const versions: [path: string, version: string][] = [];
  for (const [name, prefix] of Object.entries({ public: 'site', widget: 'widget' })) {
    const root = join(folder, name);
    const found = readVersions(root);
    await app.register(files, { root, versions: found, prefix: `/${prefix}` });
    for (const [path, version] of found) versions.push([`${prefix}/${path}`, version]);
  }

  app.get('/', { exposeHeadRoute: true }, (request, reply) => {
    const link = new URLSearchParams(request.url.split('?')[1]).get('yahtzee');
    if (link !== null) reply.header('x-robots-tag', 'noindex');
    // It depends on the request's headers, so no cache may hand it to another visitor.
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'private, no-cache', 'content-security-policy': POLICY });
    const language = languageIn(request.headers['accept-language']);
    return renderPage({ ...previewOf(link), address: addressOf(request), language, membersOnly });
  });

  // A service worker can control only pages beside or below its own address. A change in its text renews its copies.
  const release = {
    version: versionOf(
      JSON.stringify([versions, POLICY, renderPage({ ...previewOf(null), language: 'en', membersOnly })]),
    ),
    paths: ['./', ...versions.map(([path]) => path).filter(isUsedByPage)],
  };
  const worker = `self.release = ${JSON.stringify(release)};\n${readFileSync(join(folder, 'public/offline-worker.js'))}`;
  app.get('/offline-worker.js', (_, reply) => {
    reply.type('text/javascript; charset=utf-8').header('cache-control', 'no-cache');
    return worker;
  });
}
