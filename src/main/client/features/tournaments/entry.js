import { useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { ordinal, t } from '../../core/language.js';
import { ensurePlayer, hakem } from '../../core/session.js';
import { Confirm } from '../../ui/dialog.js';
import { Form } from '../../ui/forms.js';
import { NameField } from '../../ui/name-field.js';
import { nameOf } from '../../ui/people.js';
import { BigCountdown } from '../play/countdown.js';
import { invited, myGame, myMatch } from './follow.js';
import { isResting, rollOf, whyCancelled } from './words.js';

/** @typedef {import('hakem').Tournament} Tournament */
/** @typedef {import('hakem').Entrant} Entrant */

/** @param {Tournament} tournament @param {Entrant} own */
const isKnockedOut = ({ format, matches }, { player }) =>
  format === 'knockout' &&
  matches.some((match) => match.done && match.players.includes(player.id) && match.winner !== player.id);

/** @param {ReturnType<typeof myGame>} game */
const hasStarted = (game) => game !== null && game.startsAt <= hakem.now();

/** The way back for an entrant who has walked away from their table. @param {{tournament: Tournament}} props */
export function OwnGame({ tournament }) {
  const game = myGame(tournament);
  return (
    game &&
    html`<a class="button gold" href=${invited(`/games/${game.id}`, tournament.invite)}>${t('Go to your game', 'Oyununuza gidin')}</a>`
  );
}

/** Where an entrant stands, as a heading and a line. @param {Tournament} tournament @param {Entrant} own @returns {string[]} */
function news(tournament, own) {
  const { status, entrants, entrantCount } = tournament;
  const stay = t(
    'Keep this page open: it takes you to each game by itself.',
    'Bu sayfayı açık tutun: sizi her oyuna kendiliğinden götürür.',
  );
  const name = `\u2068${nameOf(own.player)}\u2069`;
  if (status === 'waiting')
    return [own.tag ? t(`You are in as ${name}`, `${name} olarak katıldınız`) : t('You are in', 'Katıldınız'), stay];
  if (own.disqualified) return [t('You have been disqualified', 'Diskalifiye edildiniz')];
  if (status === 'finished') {
    const place = ordinal(own.rank);
    if (own.rank === 1 && entrants[1]?.rank === 1) return [t('You tied for first', 'Birinciliği paylaştınız')];
    return [
      own.rank === 1
        ? t('You won the tournament!', 'Turnuvayı kazandınız!')
        : t(`You came ${place} of ${entrantCount}`, `${entrantCount} kişi içinde ${place} oldunuz`),
    ];
  }
  const watch = t('Tap a match to watch it.', 'İzlemek için bir maça dokunun.');
  if (own.withdrawn) return [t('You are no longer in this tournament', 'Artık bu turnuvada değilsiniz'), watch];
  if (isKnockedOut(tournament, own)) return [t('You are out', 'Elendiniz'), watch];
  if (isResting(tournament)) return [t('The organiser has called a break', 'Düzenleyici ara verdi'), stay];
  const match = myMatch(tournament);
  if (!match) return [t('You have this round off', 'Bu tur dinleniyorsunuz'), stay];
  if (match.players.length === 1)
    return [t('You have a bye, which counts as a win', 'Bay geçtiniz; galibiyet sayılır'), stay];
  if (match.done) return [t('Waiting for the other tables', 'Diğer masalar bekleniyor'), stay];
  const opponent = nameOf(rollOf(tournament)(match.players.find((id) => id !== own.player.id) ?? ''));
  if (hasStarted(myGame(tournament))) {
    return [
      t('Your game is under way', 'Oyununuz sürüyor'),
      t(
        'Your clock runs while you are here, and if you stay away you lose.',
        'Siz buradayken saatiniz işler; uzak kalırsanız kaybedersiniz.',
      ),
    ];
  }
  return [t(`Next: \u2068${opponent}\u2069`, `Sıradaki rakip: \u2068${opponent}\u2069`)];
}

/** The viewer's own part: joining, what comes next, and leaving. @param {{tournament: Tournament}} props */
export function Entry({ tournament }) {
  const { id, invite, status, entrants } = tournament;
  const [leaving, setLeaving] = useState(false);
  const own = entrants.find(({ player }) => player.id === hakem.player?.id);
  if (status === 'cancelled')
    return html`<div role="status"><h2>${t('This tournament was cancelled', 'Bu turnuva iptal edildi')}</h2><p>${whyCancelled(tournament)}</p></div>`;
  if (!own && status === 'waiting') {
    if (tournament.entrantCount >= tournament.maxEntrants)
      return html`<h2>${t('It is full. Stay to watch.', 'Kontenjan doldu. İzleyebilirsiniz.')}</h2>`;
    return html`<${Form} label=${t('Join', 'Katıl')} submit=${async () => (await ensurePlayer()) && hakem.tournaments.join(id, invite)}><${NameField} /><//>`;
  }
  if (!own)
    return (
      status === 'active' &&
      html`<p>${t('It has started. Tap a match to watch it.', 'Turnuva başladı. İzlemek için bir maça dokunun.')}</p>`
    );
  const [heading, line] = news(tournament, own);
  const match = myMatch(tournament);
  const mayLeave = status !== 'finished' && !own.withdrawn && !isKnockedOut(tournament, own);
  const leave = status === 'waiting' ? t('Leave', 'Ayrıl') : t('Withdraw', 'Çekil');
  return html`<div role="status"><h2>${heading}</h2>${line && html`<p>${line}</p>`}</div>
    ${mayLeave && match?.startsAt && !match.done && !hasStarted(myGame(tournament)) && html`<${BigCountdown} until=${match.startsAt} />`}
    <${OwnGame} tournament=${tournament} />
    ${mayLeave && html`<button class="button small" onClick=${() => setLeaving(true)}>${leave}</button>`}
    ${
      leaving &&
      html`<${Confirm} title=${`${leave}?`} label=${leave} close=${() => setLeaving(false)} action=${() => hakem.tournaments.leave(id, invite)}>
      <p>${status === 'waiting' ? t('You can join again until it starts.', 'Başlayana dek yeniden katılabilirsiniz.') : t('You play no more rounds, and can’t come back.', 'Başka tur oynamazsınız ve geri dönemezsiniz.')}</p>
    <//>`
    }`;
}
