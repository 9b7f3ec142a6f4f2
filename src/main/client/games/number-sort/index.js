import { offers } from '../../core/brand.js';
import { t } from '../../core/language.js';
import { fieldNames, footerLinks, menu, pages } from '../../core/slots.js';
import { addBoard } from '../../features/boards/boards.js';
import { occasions } from '../../features/play/occasions.js';
import { GamePage } from '../../features/play/page.js';
import { onDemand } from '../../ui/on-demand.js';
import { numberSort } from './board.js';
import { unmadeGame } from './solo-game.js';
import { levelOccasion } from './solo/occasion.js';
import { SoloPage } from './solo/page.js';
import './admin/index.js';
import './daily/index.js';
import './board.css';
import './race.css';
import './solo/solo.css';
import './editor/editor.css';

const shown = () => offers('number-sort');

addBoard('number-sort', numberSort);
occasions.add(levelOccasion);
fieldNames.add(['levelId', () => t('Level')]);

pages.add({ path: /^\/solo$/, Page: SoloPage });
// The game's own page, so that the board stays as it is when the first move gives it the game's address.
pages.add({
  path: /^\/solo\/(?<levelId>[^/]+)$/,
  Page: GamePage,
  props: ({ levelId }) => ({ unmade: unmadeGame(decodeURIComponent(levelId)) }),
  shell: 'game',
});
menu.add({ href: '/solo', icon: 'tubes', text: () => t('Solo'), shown }, 20);

pages.add({ path: /^\/editor$/, Page: onDemand(async () => (await import('./editor/editor.js')).EditorPage) });
footerLinks.add({ href: '/editor', text: () => t('Editor'), shown }, 10);
