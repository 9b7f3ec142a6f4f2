import { useState } from 'preact/hooks';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { invited } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { Confirm } from '../../ui/dialog.js';
import { Select } from '../../ui/forms.js';
import { Icon } from '../../ui/icon.js';
import { nameOf } from '../../ui/people.js';
import { Correction, correctable } from './correction.js';

const CORRECTIONS_MS = 24 * 3600_000;

/** What the organiser can do. After the end, that is to correct results for a day. @param {{tournament: import('hakem').Tournament}} props */
export function Organiser({ tournament }) {
  const { id, status, paused, entrants, invite, finishedAt } = tournament;
  const { run, busy } = useAction();
  const [asking, ask] = useState('');
  const close = () => ask('');
  const present = entrants.filter((each) => !each.disqualified).map(({ player }) => [player.id, nameOf(player)]);
  const remove = t('Remove an entrant');
  const cancel = t('Cancel the tournament');
  const correct =
    correctable(tournament).length > 0 &&
    html`<button class="button small" onClick=${() => ask('correct')}>${t('Correct a result')}</button>`;
  const correction = asking === 'correct' && html`<${Correction} tournament=${tournament} close=${close} />`;
  if (finishedAt) {
    const inTime = status === 'finished' && hakem.now() < Date.parse(finishedAt) + CORRECTIONS_MS;
    return inTime && correct && html`<div class="buttons">${correct}</div>${correction}`;
  }
  return html`<section class="card" aria-label=${t('Organiser')}>
    <div class="buttons">
      ${
        status === 'waiting'
          ? html`<button class="button gold" disabled=${entrants.length < 2} aria-busy=${busy} onClick=${() => run(() => hakem.tournaments.start(id))}><${Icon} name="play" />${t('Start [a tournament]')}</button>`
          : html`<button class="button" aria-busy=${busy} onClick=${() => run(() => hakem.tournaments[paused ? 'resume' : 'pause'](id))}>
            <${Icon} name=${paused ? 'play' : 'pause'} />${paused ? t('Go on') : t('Pause [a tournament]')}
          </button>`
      }
      <a class="button" target="_blank" href=${invited(`/tournaments/${id}/screen`, invite)}><${Icon} name="eye" />${t('Open the big screen')}</a>
      ${correct}
      ${present.length > 0 && html`<button class="button small" onClick=${() => ask('remove')}>${remove}</button>`}
      <button class="button small" onClick=${() => ask('cancel')}>${cancel}</button>
    </div>
    ${paused && html`<small>${t('Games under way are played out, and no other starts.')}</small>`}
    ${correction}
    ${
      asking === 'remove' &&
      html`<${Confirm} title=${remove} label=${t('Remove')} close=${close} action=${(fields) => hakem.tournaments.remove(id, fields.player)}>
      <${Select} label=${t('Entrant')} name="player" choices=${present} hint=${t('They are disqualified: they lose any match under way, rank last and can’t come back. Their name leaves the screen.')} />
    <//>`
    }
    ${
      asking === 'cancel' &&
      html`<${Confirm} title=${`${cancel}?`} label=${cancel} close=${close} action=${() => hakem.tournaments.cancel(id)}>
      <p>${t('Games under way end with no result. This can’t be undone.')}</p>
    <//>`
    }
  </section>`;
}
