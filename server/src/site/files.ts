// Serves a folder of the package, so that browsers keep each file for as long as it is right.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** A chunk of the widget's has a hash of its content in its name. */
const HASHED = /-[\da-f]{8}\.js(\.map)?$/;
/** The build puts these beside the files that they compress. */
const COMPRESSED = /\.(br|gz)$/;

/** A folder's files by their paths in it, each with a text that changes when its content does. */
export type Versions = ReadonlyMap<string, string>;

export const versionOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('base64url').slice(0, 16);

/** The usual size and date would miss an upgrade: npm packs every file with one date, and an entry may keep its size. */
export function readVersions(folder: string): Versions {
  // The server also runs before the widget has been built, as it does in its own tests.
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return new Map(
    paths
      .filter((path) => !COMPRESSED.test(path) && statSync(join(folder, path)).isFile())
      .map((path) => [
        path.replaceAll(sep, '/'),
        HASHED.test(path) ? path : versionOf(readFileSync(join(folder, path))),
      ]),
  );
}

/** A plugin that serves these files under its prefix, to any site. */
export async function files(app: FastifyInstance, { root, versions }: { root: string; versions: Versions }) {
  await app.register(fastifyStatic, {
    root,
    serve: false,
    preCompressed: true,
    acceptRanges: false,
    cacheControl: false,
    etag: false,
    lastModified: false,
  });

  app.get<{ Params: { '*': string } }>('/*', { exposeHeadRoute: true }, (request, reply) => {
    const path = request.params['*'];
    const version = versions.get(path);
    // During an upgrade, another process may have this file already.
    if (!version) return reply.header('cache-control', 'no-store').callNotFound();
    const etag = `W/"${version}"`;
    reply.headers({
      etag,
      'cache-control': HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      // Whatever --origin says: a module from another origin needs this, and these files are no secret.
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
      vary: 'accept-encoding',
    });
    return request.headers['if-none-match']?.includes(etag) ? reply.code(304).send() : reply.sendFile(path);
  });
}
