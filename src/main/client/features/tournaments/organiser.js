import { useState } from 'preact/hooks';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Confirm } from '../../ui/dialog.js';
import { Select } from '../../ui/forms.js';
import { Icon } from '../../ui/icon.js';
import { nameOf } from '../../ui/people.js';
import { invited } from './follow.js';

/** What the organiser of an unfinished tournament can do. @param {{tournament: import('hakem').Tournament}} props */
export function Organiser({ tournament }) {
  const { id, status, paused, entrants, invite } = tournament;
  const { run, busy } = useAction();
  const [asking, ask] = useState('');
  const close = () => ask('');
  const present = entrants.filter((each) => !each.disqualified).map(({ player }) => [player.id, nameOf(player)]);
  const remove = t('Remove an entrant', 'Katılımcı çıkar');
  const cancel = t('Cancel the tournament', 'Turnuvayı iptal et');
  return html`<section class="card" aria-label=${t('Organiser', 'Düzenleyici')}>
    <div class="buttons">
      ${
        status === 'waiting'
          ? html`<button class="button gold" disabled=${entrants.length < 2} aria-busy=${busy} onClick=${() => run(() => hakem.tournaments.start(id))}><${Icon} name="play" />${t('Start', 'Başlat')}</button>`
          : html`<button class="button" aria-busy=${busy} onClick=${() => run(() => hakem.tournaments[paused ? 'resume' : 'pause'](id))}>
            <${Icon} name=${paused ? 'play' : 'pause'} />${paused ? t('Go on', 'Devam et') : t('Pause after this round', 'Bu turdan sonra ara ver')}
          </button>`
      }
      <a class="button" target="_blank" href=${invited(`/tournaments/${id}/screen`, invite)}><${Icon} name="eye" />${t('Open the big screen', 'Büyük ekranı aç')}</a>
      ${present.length > 0 && html`<button class="button small" onClick=${() => ask('remove')}>${remove}</button>`}
      <button class="button small" onClick=${() => ask('cancel')}>${cancel}</button>
    </div>
    ${
      asking === 'remove' &&
      html`<${Confirm} title=${remove} label=${t('Remove', 'Çıkar')} close=${close} action=${(fields) => hakem.tournaments.remove(id, fields.player)}>
      <${Select} label=${t('Entrant', 'Katılımcı')} name="player" choices=${present} hint=${t('They are disqualified: they lose any match under way, rank last and can’t come back.', 'Diskalifiye olur: süren maçını kaybeder, son sıraya düşer ve geri dönemez.')} />
    <//>`
    }
    ${
      asking === 'cancel' &&
      html`<${Confirm} title=${`${cancel}?`} label=${cancel} close=${close} action=${() => hakem.tournaments.cancel(id)}>
      <p>${t('Games under way end with no result. This can’t be undone.', 'Süren oyunlar sonuçsuz biter. Bu geri alınamaz.')}</p>
    <//>`
    }
  </section>`;
}
