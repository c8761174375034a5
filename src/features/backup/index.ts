// Files and backups: the menu's last four buttons, `exportData()` and `importData()`.
import type { Install } from '../../elements/shared/feature.js';
import { FilesSection } from './files-section.js';
import { carryOver, exportData, importData } from './transfer.js';

export const install: Install = (store) => ({
  pages: { files: FilesSection },
  handle(request) {
    try {
      if (request.type === 'export-data') request.onDone(exportData(store));
      else if (request.type === 'import-data') request.onDone(importData(store, request.data, 'sync'));
      else if (request.type === 'carry-over') carryOver(store, request.from);
      else return false;
    } catch (error) {
      request.onFailure?.(error);
    }
    return true;
  },
  render: () => ({ menuSection: 'files' }),
});
