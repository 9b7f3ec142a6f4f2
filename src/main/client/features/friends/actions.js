import { useState } from 'preact/hooks';
import { useAction, useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { toast } from '../../core/toasts.js';
import { Confirm } from '../../ui/dialog.js';
import { nameOf } from '../../ui/people.js';
import { ChallengeButton } from './challenge.js';

/** @typedef {import('hakem').Named} Named */

/** @param {{player: Named}} props */
export function OnProfile({ player }) {
  const { id } = player;
  const { run, busy } = useAction();
  const [blocking, setBlocking] = useState(false);
  const { value, reload } = useLoad(
    () => Promise.all([hakem.friends.list({ player: id }), hakem.blocks.list({ player: id })]),
    [id],
  );
  const [friend, blocked] = value?.map(({ items }) => items.length > 0) ?? [];
  /** @type {(label: string, change: () => Promise<unknown>) => import('preact').VNode} */
  const button = (label, change) =>
    html`<button class="button small" aria-busy=${busy} onClick=${() => run(() => change().then(reload))}>${label}</button>`;
  if (blocked) return html`<div class="buttons contact">${button(t('Unblock'), () => hakem.blocks.remove(id))}</div>`;
  const name = nameOf(player);
  return html`<div class="buttons contact">
    <${ChallengeButton} look="button small primary" player=${player} />
    ${value && (friend ? button(t('Remove friend'), () => hakem.friends.remove(id)) : button(t('Add friend'), () => hakem.friends.add(id)))}
    ${value && html`<button class="button small" onClick=${() => setBlocking(true)}>${t('Block')}</button>`}
    ${
      blocking &&
      html`<${Confirm} title=${t('Block {name}?', { name })} label=${t('Block them')} action=${() => hakem.blocks.add(id).then(reload)} close=${() => setBlocking(false)}>
        <p>${t('You won’t see their messages, they can’t challenge you, and quick match won’t pair you.')}</p>
      <//>`
    }
  </div>`;
}

/** @param {{player: Named, gameType: string}} props */
export function AfterGame({ player, gameType }) {
  const { run } = useAction();
  const name = nameOf(player);
  async function add() {
    await hakem.friends.add(player.id);
    toast({ text: t('{name} is on your list of friends.', { name }) });
  }
  return html`<button class="report after-game" onClick=${() => run(add)}>${t('Add friend')}</button>
    <${ChallengeButton} look="report after-game" player=${player} gameType=${gameType} />`;
}
