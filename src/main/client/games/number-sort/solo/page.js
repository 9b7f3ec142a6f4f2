import { useEffect } from 'preact/hooks';
import { useAction, useLoad, useTitle } from '../../../core/hooks.js';
import { classes, html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { go, parameter } from '../../../core/router.js';
import { me } from '../../../core/session.js';
import { useLiveGame } from '../../../features/play/live-game.js';
import { startGame } from '../../../features/play/new-game.js';
import { UnsentNotice, unsentName, unsentNames } from '../../../features/play/unsent.js';
import { Icon } from '../../../ui/icon.js';
import { loaded } from '../../../ui/states.js';
import { catalogue, difficulties } from '../board.js';
import { dailyTitle } from '../daily/words.js';
import { levelName } from '../level-name.js';
import { levelPath, restartCost, soloRequest, starsInWords, starsOf, unmadeGame } from '../solo-game.js';
import { soloProgress } from './progress.js';

/** @typedef {{id: string, number: number, name: string | null, difficulty: string, par: number} & import('./progress.js').Progress} Level */

/** @param {Level} level @param {{replace?: boolean}} [how] */
const open = (level, how) => go(level.unfinished ? `/games/${level.unfinished}` : levelPath(level.id), how);

/** @param {{level: Level, play: () => void}} props */
function Tile({ level, play }) {
  const stars = starsOf(level);
  const par = t('par {par}', { par: level.par });
  return html`<button class=${classes('level', stars > 0 && 'solved')} onClick=${play}>
    <b>${level.number}</b>
    <span class="stars" role="img" aria-label=${starsInWords(stars)}>
      ${[1, 2, 3].map((star) => html`<span class=${star <= stars ? 'lit' : ''}><${Icon} name="star" /></span>`)}
    </span>
    <span class="level-name">${levelName(level)}</span>
    <small>${level.unfinished ? t('In progress') : level.moves ? `${level.moves} / ${par}` : par}</small>
  </button>`;
}

/** @param {{levels: Level[], untouched: Map<string, string>}} props the levels in the order of their numbers */
function Catalogue({ levels, untouched }) {
  const { run, busy } = useAction();
  const solved = levels.filter((level) => level.moves).length;
  const next = levels.find((level) => !level.moves);
  // "Next level" comes here with the level just solved.
  useEffect(() => {
    const after = levels.findIndex((level) => level.id === parameter('after'));
    if (after >= 0 && levels[after + 1]) open(levels[after + 1], { replace: true });
  }, []);
  return html`
    <div class="card progress">
      <div>
        <p><b>${solved}</b> / ${levels.length} ${t('solved')}</p>
        <progress value=${solved} max=${levels.length} aria-label=${t('Levels solved')}></progress>
      </div>
      ${
        next &&
        html`<button class="button primary" onClick=${() => open(next)}>
          <${Icon}
            name="play"
          />${t('Play level {number}', { number: next.number })}
        </button>`
      }
    </div>
    ${difficulties().map(([difficulty, name]) => {
      // Only a game can deal a board, so one that was merely looked at is played before another is made.
      const dealt = untouched.get(difficulty);
      const deal = async () => (dealt ? go(`/games/${dealt}`) : startGame(soloRequest({ difficulty })));
      return html`<section class="shelf-of-levels" data-difficulty=${difficulty}>
        <div class="section-top">
          <h2>${name}</h2>
          <button class="button small" aria-busy=${busy} onClick=${() => run(deal)}>
            <${Icon} name="dice" />${dealt ? t('Back to the dealt one') : t('Deal a new one')}
          </button>
        </div>
        <div class="levels">
          ${levels.map(
            (level) =>
              level.difficulty === difficulty &&
              html`<${Tile} key=${level.id} level=${level} play=${() => open(level)} />`,
          )}
        </div>
      </section>`;
    })}
  `;
}

/** Sends the moves that were left on a board without a connection. @param {{source: import('../../../features/play/live-game.js').Source, sent: () => void}} props */
function Sending({ source, sent }) {
  const { game, queue } = useLiveGame(source, null);
  const done = game !== null && queue.length === 0;
  useEffect(() => void (done && sent()), [done]);
  return queue.length > 0 && html`<div role="status"><${UnsentNotice} moves=${queue.length} /></div>`;
}

export function SoloPage() {
  const title = t('Solo');
  useTitle(title);
  const levels = useLoad(async () => {
    // First, since a move that arrives meanwhile may be missing from the progress.
    const waiting = unsentNames();
    const [all, { progress, open, untouched }] = await Promise.all([catalogue(), soloProgress()]);
    const sources = [...all.map(({ id }) => ({ unmade: unmadeGame(id) })), ...open.map(({ id }) => ({ id }))];
    const unsent = sources.filter((source) => waiting.includes(unsentName(source)));
    return { levels: all.map((level) => ({ ...level, ...progress.get(level.id) })), untouched, unsent };
  }, [me.get()?.id]);
  return html`<div class="page-top">
      <h1>${title}</h1>
      <p>
        ${t('Number Sort at your own pace. Match par, the shortest known way, for three stars.')} ${restartCost()}
      </p>
      <div class="buttons"><a class="button small" href="/daily"><${Icon} name="star" />${dailyTitle()}</a><a class="button small" href="/editor"><${Icon} name="plus" />${t('Make your own level')}</a></div>
    </div>
    ${levels.value?.unsent.map((source) => html`<${Sending} key=${unsentName(source)} source=${source} sent=${levels.reload} />`)}
    ${loaded(levels, (value) => html`<${Catalogue} ...${value} />`)}`;
}
