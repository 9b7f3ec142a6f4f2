import { html } from '../core/html.js';

/** Strokes on a 24-unit square. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3',
  erase: 'M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5',
  bolt: 'M13 3L5 13.5h6L10.5 21 19 10h-6z',
  bot: 'M6 8h12a2 2 0 012 2v7a2 2 0 01-2 2H6a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9 12.5v2M15 12.5v2',
  bell: 'M4.5 17.5c1.5-2 1.5-4 1.5-7.5a6 6 0 0112 0c0 3.5 0 5.5 1.5 7.5zM10 20.5h4',
  user: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-7 14-7 15 0',
  home: 'M4 11l8-7 8 7v9h-5.5v-5.5h-5V20H4z',
  tubes: 'M4 4v13a3 3 0 006 0V4M14 4v13a3 3 0 006 0V4M4 13h6M14 9h6',
  trophy: 'M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8',
  shield: 'M12 3l8 3c0 7-2 12-8 15-6-3-8-8-8-15z',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
  moon: 'M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z',
  clock: 'M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 7.5V12l3 2',
  restart: 'M4.5 12a7.5 7.5 0 102.5-5.6L4.5 9M4.5 4v5h5',
  bulb: 'M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0112 0c0 4.5-3 5-3 8z',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  equal: 'M6 9h12M6 15h12',
  eye: 'M2.5 12c4-8.5 15-8.5 19 0-4 8.5-15 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  chat: 'M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-4.5 4v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14',
  warning: 'M12 4l9 16H3zM12 10v4.5M12 17.3v.2',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  tea: 'M4.5 10h12v4a6 6 0 01-12 0zM16.5 11.5H18a2.5 2.5 0 010 5h-2M3.5 20.5h14M8.5 7c-1.5-1.5 1.5-2 0-4M12.5 7c-1.5-1.5 1.5-2 0-4',
  balloon:
    'M10 16C7 13.5 5.5 12 5.5 9a6.5 6.5 0 0113 0c0 3-1.5 4.5-4.5 7zM10.5 19h3v2.5h-3zM11 16C8.5 9 9.5 4 12 2.5 14.5 4 15.5 9 13 16',
  bed: 'M3 6v13M3 16h18v3M21 16v-3a3 3 0 00-3-3h-7v6M7 11.5v1',
  hills: 'M2.5 20L9 6l4.5 9.5L16.5 11l5 9z',
  columns: 'M3.5 9L12 4l8.5 5zM6.5 12v5M12 12v5M17.5 12v5M4 20h16',
  cave: 'M3 20C3 0 21 0 21 20zM9 20c0-8 6-8 6 0',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
