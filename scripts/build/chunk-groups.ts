// Which chunk a module goes in if several features use it. Left to itself, the bundler makes a dozen of a few hundred
// bytes each.
import type { ChunkingContext, CodeSplittingGroup } from 'rolldown';

/** The features that only a page with `server` loads. */
const ONLINE_FEATURE = /[\\/]features[\\/](online|reactions|devices|notifications|turn-alert|league)[\\/]/;

/** Whether every chain of imports that leads to a module passes through an online feature. */
function isOnlineOnly(id: string, graph: ChunkingContext): boolean {
  // A set's loop also visits what is added on the way.
  const users = new Set([id]);
  for (const user of users) {
    if (ONLINE_FEATURE.test(user)) continue;
    const { importers, dynamicImporters, isEntry } = graph.getModuleInfo(user)!;
    if (isEntry) return false;
    for (const importer of [...importers, ...dynamicImporters]) users.add(importer);
  }
  return true;
}

/** A group also takes what its modules import, unless an earlier group has. */
export const groups: CodeSplittingGroup[] = [
  { name: 'main', tags: ['$initial'] },
  {
    name: (id, graph) => (isOnlineOnly(id, graph) ? null : 'shared'),
    minShareCount: 2,
    test: (id) => !/[\\/]solver[\\/]/.test(id),
  },
  { name: (id, graph) => (isOnlineOnly(id, graph) ? 'online-shared' : null), minShareCount: 2 },
];
