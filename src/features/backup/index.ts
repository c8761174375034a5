// Files and backups: the menu's page for them, `exportData()` and `importData()`.
import type { Install } from '../../elements/shared/feature.js';
import { addEnglish } from '../../i18n/catalog.js';
import { backupMessages } from '../../i18n/en/backup.js';
import { FilesPage } from './files-page.js';
import { carryOver, exportData, importData } from './transfer.js';

addEnglish(backupMessages);

export const install: Install = (store) => ({
  // A page's name is its title, which must not promise what `hide` has taken away.
  pages: { files: FilesPage, export: FilesPage, import: FilesPage },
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
});
