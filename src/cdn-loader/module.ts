import { start, type Program } from './loader.js';
import type { Exports } from './registry.js';

/** Starts the program from a `<script type="module">` or an `import`. */
export function startModule(program: Program): Exports {
  return start(program, import.meta.url, (url) => import(url));
}
