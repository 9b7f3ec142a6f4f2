import { useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { duration, t } from '../../core/language.js';
import { go, invited } from '../../core/router.js';
import { hakem, venue } from '../../core/session.js';
import { Dialog } from '../../ui/dialog.js';
import { Choice, Field, Form, Select, Toggle } from '../../ui/forms.js';
import { startTime } from '../../ui/start-time.js';
import { boardOf } from '../boards/boards.js';
import { formats } from './words.js';

/** @param {string} format */
const formatInWords = (format) =>
  ({
    knockout: t('Whoever loses is out. The quickest way to a winner.'),
    swiss: t('Everyone plays every round, against those on the same score.'),
    round_robin: t('Everyone plays everyone, for up to 32.'),
    arena: t('Come and go, and play again at once, until the time is up.'),
  })[format];

/** @param {{contests: import('hakem').GameType[], close: () => void}} props */
export function NewTournament({ contests, close }) {
  const [gameType, setGameType] = useState(contests[0].id);
  const [chosenFormat, setFormat] = useState('knockout');
  const [chosenSize, setSize] = useState(2);
  const type = contests.find(({ id }) => id === gameType) ?? contests[0];
  const sizes = type.playerCounts.filter((each) => each > 1);
  // Only a Swiss has tables of over two.
  const format = sizes.includes(2) ? chosenFormat : 'swiss';
  const tableSize = format === 'swiss' && sizes.includes(chosenSize) ? chosenSize : sizes[0];
  const breaks = format === 'arena' ? [5, 10, 20] : [10, 20, 60, 300];
  const board = boardOf(type.id);

  /** @param {import('../../ui/forms.js').Fields} fields */
  async function create(fields) {
    const number = (/** @type {string} */ name) => (fields[name] ? Number(fields[name]) : undefined);
    const made = await hakem.tournaments.create({
      name: fields.tournamentName,
      gameType,
      options: board.options(fields),
      lobby: venue.get(),
      visibility: fields.private ? 'private' : 'public',
      format: /** @type {any} */ (format),
      rounds: number('rounds'),
      bestOf: /** @type {any} */ (number('bestOf')),
      tableSize,
      lateJoin: format === 'swiss' ? Boolean(fields.lateJoin) : undefined,
      durationSeconds: format === 'arena' ? 60 * Number(fields.minutes) : undefined,
      maxEntrants: number('maxEntrants'),
      startsAt: startTime(fields.startsAt),
      breakSeconds: number('breakSeconds'),
      rated: Boolean(fields.rated),
    });
    go(invited(`/tournaments/${made.id}`, made.invite));
  }

  return html`<${Dialog} title=${t('New tournament')} close=${close}>
    <${Form} label=${t('Create it')} submit=${create} cancel=${close}>
      <${Field} label=${t('Name')} name="tournamentName" required maxlength="64" />
      <${Select} label=${t('Game')} choices=${contests.map(({ id }) => [id, boardOf(id).name()])} value=${gameType} onChange=${(event) => setGameType(event.target.value)} />
      ${sizes.includes(2) && html`<${Choice} label=${t('Format')} name="format" choices=${formats()} initial=${chosenFormat} onChange=${setFormat} />`}
      <small>${formatInWords(format)}</small>
      ${format === 'knockout' && html`<${Choice} label=${t('Games in a match')} name="bestOf" choices=${[1, 3, 5, 7].map((each) => [each, String(each)])} initial=${1} />`}
      ${format === 'swiss' && html`<${Field} label=${t('Rounds')} name="rounds" type="number" min="1" max="64" placeholder=${t('Enough to find a winner')} />`}
      ${format === 'swiss' && sizes.some((each) => each > 2) && html`<${Select} label=${t('Players at a table')} choices=${sizes.map((each) => [String(each), String(each)])} value=${String(tableSize)} onChange=${(event) => setSize(Number(event.target.value))} />`}
      ${format === 'swiss' && html`<${Toggle} name="lateJoin" initial label=${t('Latecomers')} hint=${t('They can join until the last round, with no points.')} />`}
      ${format === 'arena' && html`<${Field} label=${t('Length, in minutes')} name="minutes" type="number" required min="1" max="1440" defaultValue="60" />`}
      <${board.Options} key=${type.id} type=${type} players=${tableSize} tournament />
      <${Choice} key=${breaks[0]} label=${format === 'arena' ? t('Break before each game') : t('Break before each round')} name="breakSeconds" choices=${breaks.map((each) => [each, duration(each)])} initial=${breaks[1]} />
      <${Field} label=${t('Most entrants')} name="maxEntrants" type="number" min=${tableSize} max=${format === 'round_robin' ? 32 : 512} placeholder=${format === 'round_robin' ? 32 : 64} />
      <${Field} label=${t('Start by itself at')} name="startsAt" type="datetime-local" hint=${t('It is cancelled unless two have joined by then. Leave it empty to press Start yourself.')} />
      <${Toggle} name="private" label=${t('Private')} hint=${t('Only people with the link can join or watch.')} />
      ${hakem.player?.role === 'admin' && type.rated && html`<${Toggle} name="rated" label=${t('Rated')} hint=${t('Its games change ratings.')} />`}
    <//>
  <//>`;
}
