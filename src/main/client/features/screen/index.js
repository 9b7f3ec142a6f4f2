import { pages } from '../../core/slots.js';
import { onDemand } from '../../ui/on-demand.js';
import './screen.css';

pages.add({ path: /^\/screen$/, Page: onDemand(async () => (await import('./venue.js')).VenueScreen), shell: 'bare' });
pages.add({
  path: /^\/tournaments\/(?<id>[^/]+)\/screen$/,
  Page: onDemand(async () => (await import('./tournament.js')).TournamentScreen),
  shell: 'bare',
});
