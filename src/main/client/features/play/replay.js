import { useEffect, useRef, useState } from 'preact/hooks';
import { useEvery, useLoad, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { gamePath, parameter } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { Scrubber } from '../../ui/scrubber.js';
import { DeadEnd, Spinner } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { isGroup } from '../boards/seats.js';
import { GameHeading } from './heading.js';
import { MissingGame } from './page.js';
import { ending, explanation, isPlay, narrate, playersOf, verdict } from './words.js';

/** @typedef {import('hakem').Game} Game */

const STEP_MS = 900;
const MIN_STEP_MS = 200;

/**
 * The game at a version. Scrubbing asks for one version at a time, always the latest wanted, and the last one fetched
 * stays on show meanwhile. A fetch that fails is tried again until it works, unless the rules have changed.
 * @param {string} id @param {number} version
 */
function useVersion(id, version) {
  const fetched = useRef(/** @type {Map<number, Game>} */ (new Map())).current;
  const shown = useRef(/** @type {Game | undefined} */ (undefined));
  const fetching = useRef(false);
  const [, render] = useState({});
  const [failed, setFailed] = useState(/** @type {import('hakem').HakemError | null} */ (null));
  async function load() {
    if (fetched.has(version) || fetching.current) return;
    fetching.current = true;
    try {
      fetched.set(version, await hakem.game(id, { version, invite: parameter('invite') }));
      setFailed(null);
    } catch (error) {
      setFailed(/** @type {import('hakem').HakemError} */ (error));
    }
    fetching.current = false;
    render({});
  }
  useEffect(() => void load(), [version, fetched.size]);
  const impossible = failed?.code === 'rules_changed' ? failed : null;
  useEvery(load, failed && !impossible ? 1500 : null);
  shown.current = fetched.get(version) ?? shown.current;
  return { then: shown.current, failed: failed && !fetched.has(version), impossible };
}

/** A game with its whole log. @param {string} id @param {string | null} [invite] */
export async function loadReplay(id, invite) {
  const game = await hakem.game(id, { invite });
  return { game, events: await hakem.all((page) => hakem.events(id, { ...page, invite })) };
}

/** @param {{game: Game, events: import('hakem').GameEvent[], embedded?: boolean}} props */
export function Replay({ game, events, embedded }) {
  // The `finished` that follows a deciding event changes nothing on the board.
  const steps = events.filter((event, i) => isPlay(event) && events[i - 1]?.status !== 'finishing');
  const last = steps.length - 1;
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const { then, failed, impossible } = useVersion(game.id, steps[step].version);
  // The caption goes with the board on show, which may lag behind the slider.
  const shown = steps.findIndex((event) => event.version === then?.version);
  const caughtUp = shown === step;
  // Those who race move side by side, so their steps come faster.
  const pace = Math.max(MIN_STEP_MS, STEP_MS / (isGroup(game) ? then?.toAct?.length || 1 : 1));
  useEvery(() => (step === last ? setPlaying(false) : caughtUp && setStep(step + 1)), playing ? pace : null);
  const seat = hakem.seatIn(game);
  const over = shown === last && game.result;
  const caption = over ? `${verdict(game, null)} · ${ending(game)}` : narrate(steps[Math.max(0, shown)], game);
  const failure = failed && t('Step {step} could not be loaded. Still trying…', { step });
  if (impossible) return html`<${DeadEnd} title=${t('No replay of this game')}>${impossible.message}.<//>`;
  return html`<div class="game" data-version=${then?.version}>
    ${!embedded && html`<${GameHeading} game=${game} back=${gamePath(game)} badge=${t('Replay [title]')} />`}
    ${
      then
        ? html`<${boardOf(game).View}
            game=${then}
            seat=${seat}
            pending=${[]}
            play=${null}
            live=${false}
            events=${events.filter((event) => event.version <= then.version)}
          />`
        : html`<${Spinner} />`
    }
    <${Scrubber} step=${step} last=${last} playing=${playing} setStep=${setStep} setPlaying=${setPlaying}>
      <small role="status">${failure}</small>
      <p aria-live="polite"><b>${Math.max(0, shown)}/${last}</b> ${caption}</p>
    <//>
    <p class="aside" role="status">${over && explanation(game, events)}</p>
  </div>`;
}

/** @param {{id: string}} props */
export function ReplayPage({ id }) {
  const invite = parameter('invite');
  const { value, error } = useLoad(() => loadReplay(id, invite), [id]);
  useTitle(value ? `${playersOf(value.game)} · ${t('Replay [title]')}` : null);
  if (!value) return error ? html`<${MissingGame} error=${error} />` : html`<${Spinner} />`;
  if (value.game.startedAt) return html`<${Replay} ...${value} />`;
  return html`<${DeadEnd} title=${t('Nothing to replay')}>${t('No move has been played in this game.')}<//>`;
}
