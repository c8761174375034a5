import { start, type Program } from './loader.js';
import type { Exports } from './registry.js';

/** Runs a file through a script tag. It throws at once where Trusted Types forbid that. */
function runInScriptTag(url: string, nonce: string): Promise<unknown> {
  const tag = document.createElement('script');
  tag.src = url;
  tag.nonce = nonce;
  const loaded = new Promise((resolve, reject) => {
    tag.onload = resolve;
    tag.onerror = () => reject(new Error(`Failed to fetch ${url}`));
  });
  document.head.append(tag);
  // The download goes on without the tag.
  tag.remove();
  return loaded;
}

/**
 * A script tag works from file:// and from an origin that sends no CORS headers, but Trusted Types forbid it, and
 * report the attempt. `import()` is the reverse, so it goes first where it is sure to work.
 */
function runFile(url: string, nonce: string): Promise<unknown> {
  const isSameOrigin = url.startsWith('http') && url.startsWith(`${origin}/`);
  if (isSameOrigin) return import(url);
  try {
    return runInScriptTag(url, nonce);
  } catch {
    return import(url);
  }
}

/** Starts the program from a plain `<script>`. */
export function startClassic(program: Program): Exports {
  // A bundler or a script loader may run this code with no tag of its own. The game then works without its lazy chunks.
  const script = document.currentScript as HTMLScriptElement | null;
  return start(program, script?.src ?? '', (url) => runFile(url, script?.nonce ?? ''));
}
