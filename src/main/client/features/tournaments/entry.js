import { useState } from 'preact/hooks';
import { useAction, useNow } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { listed, ordinal, t } from '../../core/language.js';
import { invited } from '../../core/router.js';
import { ensurePlayer, hakem } from '../../core/session.js';
import { Confirm } from '../../ui/dialog.js';
import { Form } from '../../ui/forms.js';
import { NameField } from '../../ui/name-field.js';
import { nameOf } from '../../ui/people.js';
import { BigCountdown } from '../play/countdown.js';
import { myEntry, myGame, myMatch } from './follow.js';
import { isResting, rollOf, takesEntrants, whyCancelled } from './words.js';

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
    html`<a class="button gold" href=${invited(`/games/${game.id}`, tournament.invite)}>${t('Go to your game')}</a>`
  );
}

/** Where an entrant stands, as a heading and a line. @param {Tournament} tournament @param {Entrant} own @returns {string[]} */
function news(tournament, own) {
  const { status, entrants, entrantCount } = tournament;
  const stay = t('Keep this page open: it takes you to each game by itself.');
  const name = `\u2068${nameOf(own.player)}\u2069`;
  if (status === 'waiting') return [own.tag ? t('You are in as {name}', { name }) : t('You are in'), stay];
  if (own.disqualified) return [t('You have been disqualified')];
  if (status === 'finished') {
    const place = ordinal(own.rank);
    if (own.rank === 1 && entrants[1]?.rank === 1) return [t('You tied for first')];
    return [
      own.rank === 1 && own.onPodium
        ? t('You won the tournament!')
        : t('You came {place} of {all}', { place, all: entrantCount }),
    ];
  }
  const watch = t('Tap a match to watch it.');
  const arena = tournament.format === 'arena';
  const match = myMatch(tournament);
  if (arena && (!match || match.done)) {
    if (!takesEntrants(tournament, hakem.now())) return [t('Time is up. The last games are being played.')];
    if (own.withdrawn) return [t('You are resting'), t('You keep your points.')];
    if (!tournament.paused) return [t('Waiting for an opponent'), stay];
  }
  if (own.withdrawn && !arena) return [t('You are no longer in this tournament'), watch];
  if (isKnockedOut(tournament, own)) return [t('You are out'), watch];
  if (isResting(tournament) || (tournament.paused && (!match?.startsAt || match.done)))
    return [t('The organiser has called a break'), stay];
  if (!match && tournament.format === 'swiss') return [t('You play from the next round'), stay];
  if (!match) return [t('You have this round off'), stay];
  if (match.players.length === 1) return [t('You have a bye, which counts as a win'), stay];
  if (match.done) return [t('Waiting for the other tables'), stay];
  if (hasStarted(myGame(tournament))) {
    return [t('Your game is under way'), t('Your clock runs while you are here, and if you stay away you lose.')];
  }
  const roll = rollOf(tournament);
  const others = match.players.filter((id) => id !== own.player.id).map((id) => `\u2068${nameOf(roll(id))}\u2069`);
  return others.length === 1 ? [t('Next: {name}', { name: others[0] })] : [t('Your table is next'), listed(others)];
}

/** Stops an arena's pairing of an entrant, or starts it again. @param {{tournament: Tournament, own: Entrant}} props */
export function Rest({ tournament, own }) {
  const { run, busy } = useAction();
  if (own.disqualified || !takesEntrants(tournament, hakem.now())) return null;
  const [rest, play] = myGame(tournament)
    ? [t('Rest after this game'), t('Keep playing')]
    : [t('Rest'), t('Play again')];
  const toggle = () => hakem.tournaments[own.withdrawn ? 'join' : 'leave'](tournament.id, tournament.invite);
  return html`<button class=${own.withdrawn ? 'button gold' : 'button small'} aria-busy=${busy} onClick=${() => run(toggle)}>${own.withdrawn ? play : rest}</button>`;
}

/** The viewer's own part: joining, what comes next, and leaving. @param {{tournament: Tournament}} props */
export function Entry({ tournament }) {
  const { id, invite, status, lateJoin } = tournament;
  const [leaving, setLeaving] = useState(false);
  const own = myEntry(tournament);
  const open = takesEntrants(tournament, useNow(status === 'active' ? 1000 : null));
  if (status === 'cancelled')
    return html`<div role="status"><h2>${t('This tournament was cancelled')}</h2><p>${whyCancelled(tournament)}</p></div>`;
  if (!own && open) {
    if (tournament.entrantCount >= tournament.maxEntrants) return html`<h2>${t('It is full. Stay to watch.')}</h2>`;
    return html`<${Form} label=${t('Join')} submit=${async () => (await ensurePlayer()) && hakem.tournaments.join(id, invite)}><${NameField} /><//>`;
  }
  if (!own) return status === 'active' && html`<p>${t('It has started. Tap a match to watch it.')}</p>`;
  const [heading, line] = news(tournament, own);
  const match = myMatch(tournament);
  const inArena = tournament.format === 'arena' && status === 'active';
  const mayLeave = status !== 'finished' && !own.withdrawn && !isKnockedOut(tournament, own);
  const leave = status === 'waiting' ? t('Leave') : t('Withdraw [from a tournament]');
  return html`<div role="status"><h2>${heading}</h2>${line && html`<p>${line}</p>`}</div>
    ${mayLeave && match?.startsAt && !match.done && !hasStarted(myGame(tournament)) && html`<${BigCountdown} until=${match.startsAt} />`}
    <${OwnGame} tournament=${tournament} />
    ${inArena && html`<${Rest} tournament=${tournament} own=${own} />`}
    ${!inArena && open && own.withdrawn && !own.disqualified && html`<${Form} label=${t('Come back')} submit=${() => hakem.tournaments.join(id, invite)} />`}
    ${mayLeave && !inArena && html`<button class="button small" onClick=${() => setLeaving(true)}>${leave}</button>`}
    ${
      leaving &&
      html`<${Confirm} title=${`${leave}?`} label=${leave} close=${() => setLeaving(false)} action=${() => hakem.tournaments.leave(id, invite)}>
      <p>${status === 'waiting' ? t('You can join again until it starts.') : lateJoin && open ? t('You lose any game under way, and can come back until the last round is paired.') : t('You play no more rounds, and can’t come back.')}</p>
    <//>`
    }`;
}
