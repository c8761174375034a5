import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { buildServerWidget } from '../../scripts/lib/run.js';

buildServerWidget();

/** Sends a request with just these headers, which `fetch` would change. It gives the response before its body. */
export function open(url, { body, ...options } = {}) {
  const request = url.startsWith('https') ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) =>
    request(url, { agent: false, family: 4, ...options }, resolve)
      .on('error', reject)
      .end(body),
  );
}

/** As `open`, and gives `{ status, headers, body }`, with the bytes as they came. */
export async function send(url, options) {
  const response = await open(url, options);
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** A page's Open Graph tags, without their `og:`. */
export const previewIn = ({ body }) =>
  Object.fromEntries(
    [...`${body}`.matchAll(/<meta property="og:(.+?)" content="(.*?)">/g)].map((found) => found.slice(1)),
  );
