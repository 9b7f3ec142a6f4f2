import { useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { ordinal, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Dialog } from '../../ui/dialog.js';
import { Field, Form, Select } from '../../ui/forms.js';
import { nameOf } from '../../ui/people.js';
import { howDecided, matchName, rollOf, roundName } from './words.js';

/** @typedef {import('hakem').Tournament} Tournament */
/** @typedef {import('hakem').Match} Match */

/** @param {Match} match */
const keyOf = ({ round, board }) => `${round} ${board}`;

/** The matches that the viewer may correct, the latest first. @param {Tournament} tournament */
export const correctable = ({ matches }) =>
  matches
    .filter(({ done, players }) => done && players.length > 1)
    .filter(({ players }) => hakem.player?.role === 'admin' || !players.includes(hakem.player?.id ?? ''))
    .reverse();

/** A select that starts at one of its choices. @param {{initial: string} & Parameters<typeof Select>[0]} props */
function Preset({ initial, ...select }) {
  const [value, setValue] = useState(initial);
  return html`<${Select} ...${select} value=${value} onChange=${(event) => setValue(event.target.value)} />`;
}

/** @param {{tournament: Tournament, match: Match}} props */
function Result({ tournament, match: { players, places, winner } }) {
  const roll = rollOf(tournament);
  if (places) {
    const choices = players.map((_, place) => [String(place + 1), ordinal(place + 1)]);
    return players.map(
      (id) =>
        html`<${Preset} label=${nameOf(roll(id))} name=${id} choices=${choices} initial=${String(1 + places.findIndex((place) => place.includes(id)))} />`,
    );
  }
  const wins = players.map((id) => [id, t('{name} wins', { name: nameOf(roll(id)) })]);
  const choices = tournament.format === 'knockout' ? wins : [...wins, ['', t('Draw')]];
  return html`<${Preset} label=${t('Result')} name="winner" choices=${choices} initial=${winner ?? choices.at(-1)?.[0]} />`;
}

/** @param {{tournament: Tournament, close: () => void}} props */
export function Correction({ tournament, close }) {
  // As they were when it opened, so that results that come in meanwhile move nothing.
  const [matches] = useState(() => correctable(tournament));
  const [match, setMatch] = useState(matches[0]);
  const roll = rollOf(tournament);
  const choices = matches.map((each) => [
    keyOf(each),
    [tournament.format !== 'arena' && roundName(tournament, each.round), matchName(each, roll), howDecided(each)]
      .filter(Boolean)
      .join(' · '),
  ]);

  /** @param {import('../../ui/forms.js').Fields} fields */
  async function correct(fields) {
    const { round, board, players } = match;
    const places = players.map((_, place) => players.filter((id) => Number(fields[id]) === place + 1));
    const result = match.places
      ? { places: places.filter((place) => place.length) }
      : { winner: fields.winner || null };
    await hakem.tournaments.correct(tournament.id, { round, board, ...result, note: fields.note });
    close();
  }

  return html`<${Dialog} title=${t('Correct a result')} close=${close}>
    <${Form} label=${t('Correct it')} submit=${correct} cancel=${close}>
      <${Select} label=${t('Match')} choices=${choices} value=${keyOf(match)} onChange=${(event) => setMatch(matches.find((each) => keyOf(each) === event.target.value) ?? match)} />
      <${Result} key=${keyOf(match)} tournament=${tournament} match=${match} />
      <${Field} label=${t('Note')} name="note" maxlength="1000" hint=${t('Everyone sees it. The game keeps its own result.')} />
    <//>
  <//>`;
}
