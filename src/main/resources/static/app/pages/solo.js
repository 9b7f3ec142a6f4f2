import { useEffect } from 'preact/hooks';
import { catalogue, difficulties } from '../boards/number-sort/board.js';
import { useAction, useLoad, useTitle } from '../hooks.js';
import { classes, html } from '../html.js';
import { t } from '../language.js';
import { startGame } from '../lobby/new-game.js';
import { Icon } from '../parts/icon.js';
import { loaded } from '../parts/states.js';
import { go, parameter } from '../router.js';
import { me } from '../session.js';
import { soloProgress } from './progress.js';

/** @typedef {{id: string, name: string | null, difficulty: string, par: number} & import('./progress.js').Progress} Level */

/** Three stars for par, two for up to half as many moves again. @param {Level} level */
const starsOf = ({ moves, par }) => (!moves ? 0 : moves <= par ? 3 : moves <= par * 1.5 ? 2 : 1);

/** @param {Level} level @param {{replace?: boolean}} [how] */
const open = async (level, how) =>
  level.unfinished
    ? go(`/games/${level.unfinished}`, how)
    : startGame({ gameType: 'number-sort', opponent: 'none', options: { levelId: level.id } }, how);

/** @param {{level: Level, number: number, play: () => void}} props */
function Tile({ level, number, play }) {
  const stars = starsOf(level);
  const par = t(`par ${level.par}`, `en kısa ${level.par}`);
  return html`<button class=${classes('level', stars > 0 && 'solved')} onClick=${play}>
    <b>${number}</b>
    <span class="stars" role="img" aria-label=${t(`${stars} of 3 stars`, `3 üzerinden ${stars} yıldız`)}>
      ${[1, 2, 3].map((star) => html`<span class=${star <= stars ? 'lit' : ''}><${Icon} name="star" /></span>`)}
    </span>
    <span class="level-name">${level.name}</span>
    <small>${level.unfinished ? t('In progress', 'Sürüyor') : level.moves ? `${level.moves} / ${par}` : par}</small>
  </button>`;
}

/** @param {{levels: Level[]}} props in the order shown */
function Catalogue({ levels }) {
  const { run, busy } = useAction();
  const solved = levels.filter((level) => level.moves).length;
  const next = levels.find((level) => !level.moves);
  // "Next level" comes here with the level just solved.
  useEffect(() => {
    const after = levels.findIndex((level) => level.id === parameter('after'));
    if (after >= 0 && levels[after + 1]) run(() => open(levels[after + 1], { replace: true }));
  }, []);
  return html`
    <div class="card progress">
      <div>
        <p><b>${solved}</b> / ${levels.length} ${t('solved', 'çözüldü')}</p>
        <progress value=${solved} max=${levels.length} aria-label=${t('Levels solved', 'Çözülen bölümler')}></progress>
      </div>
      ${
        next &&
        html`<button class="button primary" aria-busy=${busy} onClick=${() => run(() => open(next))}>
          <${Icon}
            name="play"
          />${t(`Play level ${levels.indexOf(next) + 1}`, `${levels.indexOf(next) + 1}. bölümü oyna`)}
        </button>`
      }
    </div>
    ${difficulties().map(([difficulty, name]) => {
      const deal = () => startGame({ gameType: 'number-sort', opponent: 'none', options: { difficulty } });
      return html`<section class="shelf-of-levels" data-difficulty=${difficulty}>
        <div class="section-top">
          <h2>${name}</h2>
          <button class="button small" onClick=${() => run(deal)}>
            <${Icon} name="dice" />${t('Deal a new one', 'Yeni bulmaca dağıt')}
          </button>
        </div>
        <div class="levels">
          ${levels.map(
            (level, i) =>
              level.difficulty === difficulty &&
              html`<${Tile} key=${level.id} level=${level} number=${i + 1} play=${() => run(() => open(level))} />`,
          )}
        </div>
      </section>`;
    })}
  `;
}

export function SoloPage() {
  const title = t('Solo', 'Tek kişilik');
  useTitle(title);
  const levels = useLoad(async () => {
    const [all, progress] = await Promise.all([catalogue(), soloProgress()]);
    return all.map((level) => ({ ...level, ...progress.get(level.id) }));
  }, [me.get()?.id]);
  return html`<div class="page-top">
      <h1>${title}</h1>
      <p>
        ${t('Number Sort at your own pace. Match par, the shortest known way, for three stars.', 'Kendi hızınızda Sayı Dizmece. Bilinen en kısa çözümü yakalayın, üç yıldızı alın.')}
      </p>
    </div>
    ${loaded(levels, (value) => html`<${Catalogue} levels=${value} />`)}`;
}
