import { useLayoutEffect, useState } from 'preact/hooks';
import { boardOf } from '../boards/boards.js';
import { useNow } from '../hooks.js';
import { html } from '../html.js';
import { clockTime, t } from '../language.js';
import { Dialog } from '../parts/dialog.js';
import { complain } from '../parts/toasts.js';
import { go } from '../router.js';
import { hakem, venue } from '../session.js';

/** In the queue for as long as it is open. @param {{type: import('../../hakem.js').GameType, close: () => void}} props */
export function QuickMatch({ type, close }) {
  const [since] = useState(Date.now());
  useNow(1000);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    hakem.quickMatch(type.id, { lobby: venue.get(), signal: leaving.signal }).then(
      (game) => go(`/games/${game.id}`),
      (error) => {
        if (leaving.signal.aborted) return;
        complain(error);
        close();
      },
    );
    return () => leaving.abort();
  }, []);
  return html`<${Dialog} title=${t('Looking for an opponent', 'Rakip aranıyor')} close=${close}>
    <div class="seeking">
      <span class="thumb"><${boardOf(type.id).Art} /></span>
      <b role="timer">${clockTime(Date.now() - since - 999)}</b>
      <p>
        ${
          type.rated
            ? t('A rated game, against someone near your level.', 'Seviyenize yakın biriyle puanlı bir oyun.')
            : t('A friendly game, against whoever comes next.', 'Sıradaki oyuncuyla dostluk maçı.')
        }
      </p>
      <button class="button" onClick=${close}>${t('Stop looking', 'Aramayı durdur')}</button>
    </div>
  <//>`;
}
