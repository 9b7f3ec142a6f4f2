import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { adminTabs, auditActions, findings } from '../../../features/admin/slots.js';
import { onDemand } from '../../../ui/on-demand.js';
import { findingInWords } from './findings.js';

adminTabs.add(
  {
    id: 'levels',
    name: () => t('Levels'),
    View: onDemand(async () => (await import('./levels.js')).Levels),
  },
  60,
);
findings.add(findingInWords);
auditActions.add({
  names: () => ({
    import_levels: t('Imported levels'),
    rename_level: t('Renamed a level'),
    list_level: t('Listed a level'),
    unlist_level: t('Unlisted a level'),
  }),
  target: (id) => html`<a class="name" href="/admin/levels?find=${id}">${id}</a>`,
});
