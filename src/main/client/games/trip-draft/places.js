import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { Icon } from '../../ui/icon.js';
import { isHotel } from './rules.js';

/** @param {import('./rules.js').Place} place @returns {[string, import('../../ui/icon.js').IconName]} */
function kindOf(place) {
  if (isHotel(place)) return [t('Hotel'), 'bed'];
  /** @type {Record<string, [string, import('../../ui/icon.js').IconName]>} */
  const kinds = {
    restaurant: [t('Restaurant'), 'tea'],
    cafe: [t('Café'), 'tea'],
    hot_air_balloon: [t('Balloon'), 'balloon'],
    museum: [t('Museum'), 'columns'],
    historical_site: [t('Historical site'), 'columns'],
    church: [t('Church'), 'columns'],
    park: [t('Park'), 'hills'],
    valley: [t('Valley'), 'hills'],
    viewpoint: [t('Viewpoint'), 'eye'],
    cave: [t('Cave'), 'cave'],
    underground_city: [t('Underground city'), 'cave'],
  };
  return kinds[place.type] ?? [place.type, 'star'];
}

/** @param {{place: import('./rules.js').Place}} props */
export function PlaceFace({ place }) {
  const [kind, icon] = kindOf(place);
  return html`
    <span class="place-icon" data-kind=${icon}><${Icon} name=${icon} /></span>
    <span class="place-words"><b>${place.name}</b> <small>${kind}</small></span>
    <span class="place-score">${place.score}<span class="visually-hidden"> ${t('points')}</span></span>
  `;
}
