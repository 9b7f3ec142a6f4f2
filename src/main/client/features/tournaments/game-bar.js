import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { invited } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { keptInTab } from '../../core/store.js';
import { Confirm } from '../../ui/dialog.js';
import { Select } from '../../ui/forms.js';
import { nameAt, seatsFrom } from '../boards/seats.js';
import { Stage } from './boards.js';
import { OwnGame, Rest } from './entry.js';
import { leaveTable, myEntry, noteSeated, useNextGame, useTournament } from './follow.js';
import { asEntered } from './words.js';

/** @typedef {import('hakem').Game} Game */

/** How long a player sees their result before the standings. */
const RESULT_MS = 5000;

/** @param {string} id */
export const tournamentPath = (id) => invited(`/tournaments/${id}`);

/** @param {{game: Game}} props */
function Ruling({ game }) {
  const [open, setOpen] = useState(false);
  const label = t('Rule on this game');
  const wins = game.startedAt
    ? seatsFrom(game, null).map((seat) => [seat, t('{name} wins', { name: nameAt(game, seat) })])
    : [];
  /** @param {import('../../ui/forms.js').Fields} fields */
  const rule = ({ winner }) => hakem.admin.forceClose(game.id, { winner: /** @type {any} */ (winner || undefined) });
  return html`<button class="button small" onClick=${() => setOpen(true)}>${label}</button>
    ${
      open &&
      html`<${Confirm} title=${label} label=${t('End the game')} action=${rule} close=${() => setOpen(false)}>
      <${Select} label=${t('Ruling')} name="winner" choices=${[['', t('No result')], ...wins]}
        hint=${t('With no result it is played again once, and then counts as a draw.')} />
    <//>`
    }`;
}

/** Ties a game's page to its tournament, and leads its players on when it is over. @param {{game: Game & {tournamentId: string}}} props */
export function TournamentBar({ game }) {
  const { tournament } = useTournament(game.tournamentId, 'mine');
  const seated = hakem.seatIn(game) !== null;
  const over = Boolean(game.result);
  useNextGame(tournament, over || !seated);
  useEffect(() => {
    if (seated && !over) keptInTab.set('table', game.id);
    // Whoever only looks back at an earlier game stays.
    if (!over || keptInTab.get('table') !== game.id) return undefined;
    const timer = setTimeout(() => leaveTable(tournamentPath(game.tournamentId)), RESULT_MS);
    return () => {
      clearTimeout(timer);
      keptInTab.set('table', null);
    };
  }, [over]);
  useLayoutEffect(() => void (seated && game.status === 'active' && noteSeated(game.id)), [game.status]);
  if (!tournament) return null;
  const own = tournament.format === 'arena' && myEntry(tournament);
  const mayRule =
    !over && (hakem.player?.role === 'admin' || (!seated && hakem.player?.id === tournament.organiser.id));
  return html`<div class="under-board">
    <p><a href=${tournamentPath(tournament.id)}><bdi>${tournament.name}</bdi></a> · <${Stage} tournament=${tournament} /></p>
    ${!seated && html`<${OwnGame} tournament=${tournament} />`}
    ${seated && own && html`<${Rest} tournament=${tournament} own=${own} />`}
    ${mayRule && html`<${Ruling} game=${asEntered(game, tournament)} />`}
  </div>`;
}
