import { useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { duration, t } from '../../core/language.js';
import { go } from '../../core/router.js';
import { hakem, venue } from '../../core/session.js';
import { Dialog } from '../../ui/dialog.js';
import { Choice, Field, Form, Select, Toggle } from '../../ui/forms.js';
import { startTime } from '../../ui/start-time.js';
import { boardOf, inBoardOrder } from '../boards/boards.js';
import { invited } from './follow.js';
import { formats } from './words.js';

/** @param {string} format */
const formatInWords = (format) =>
  ({
    knockout: t('Whoever loses is out. The quickest way to a winner.', 'Kaybeden elenir. Şampiyona giden en kısa yol.'),
    swiss: t(
      'Everyone plays every round, against those on the same score.',
      'Herkes her tur, kendi puanındakilerle oynar.',
    ),
    round_robin: t('Everyone plays everyone, for up to 32.', 'Herkes herkesle oynar; en çok 32 kişi.'),
  })[format];

/** @param {{types: import('hakem').GameType[], close: () => void}} props */
export function NewTournament({ types, close }) {
  const duels = inBoardOrder(types).filter(({ playerCounts }) => playerCounts.includes(2));
  const [gameType, setGameType] = useState(duels[0].id);
  const [format, setFormat] = useState('knockout');
  const type = duels.find(({ id }) => id === gameType) ?? duels[0];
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
      maxEntrants: number('maxEntrants'),
      startsAt: startTime(fields.startsAt),
      breakSeconds: number('breakSeconds'),
      rated: Boolean(fields.rated),
    });
    go(invited(`/tournaments/${made.id}`, made.invite));
  }

  return html`<${Dialog} title=${t('New tournament', 'Yeni turnuva')} close=${close}>
    <${Form} label=${t('Create it', 'Oluştur')} submit=${create} cancel=${close}>
      <${Field} label=${t('Name', 'Ad')} name="tournamentName" required maxlength="64" />
      <${Select} label=${t('Game', 'Oyun')} choices=${duels.map(({ id }) => [id, boardOf(id).name()])} value=${gameType} onChange=${(event) => setGameType(event.target.value)} />
      <${board.Options} key=${type.id} type=${type} players=${2} tournament />
      <${Choice} label=${t('Format', 'Düzen')} name="format" choices=${formats()} initial="knockout" onChange=${setFormat} />
      <small>${formatInWords(format)}</small>
      ${format === 'knockout' && html`<${Choice} label=${t('Games in a match', 'Maçtaki oyun sayısı')} name="bestOf" choices=${[1, 3, 5, 7].map((each) => [each, String(each)])} initial=${1} />`}
      ${format === 'swiss' && html`<${Field} label=${t('Rounds', 'Tur sayısı')} name="rounds" type="number" min="1" max="64" placeholder=${t('Enough to find a winner', 'Şampiyon çıkana dek')} />`}
      <${Choice} label=${t('Break before each round', 'Her turdan önceki ara')} name="breakSeconds" choices=${[10, 20, 60, 300].map((each) => [each, duration(each)])} initial=${20} />
      <${Field} label=${t('Most entrants', 'En çok katılımcı')} name="maxEntrants" type="number" min="2" max=${format === 'round_robin' ? 32 : 512} placeholder=${format === 'round_robin' ? 32 : 64} />
      <${Field} label=${t('Start by itself at', 'Kendiliğinden başlama zamanı')} name="startsAt" type="datetime-local" hint=${t('It is cancelled unless two have joined by then. Leave it empty to press Start yourself.', 'O saate dek iki kişi katılmazsa iptal edilir. Kendiniz başlatacaksanız boş bırakın.')} />
      <${Toggle} name="private" label=${t('Private', 'Özel')} hint=${t('Only people with the link can join or watch.', 'Yalnızca bağlantısı olanlar katılır ya da izler.')} />
      ${hakem.player?.role === 'admin' && type.rated && html`<${Toggle} name="rated" label=${t('Rated', 'Puanlı')} hint=${t('Its games change ratings.', 'Oyunları puanları değiştirir.')} />`}
    <//>
  <//>`;
}
