// The page of "hakem dev": its controls, what has gone wrong, and a pane for each viewer.
import { button, byId, make } from './dom.js';
import { Pane } from './pane.js';
import { Rehearsal } from './rehearsal.js';

/** @type {import('../dev/publisher.js').Status | null} */
let status = null;
let connected = true;
const rehearsal = new Rehearsal(draw);
const { script } = rehearsal;
/** @type {Map<string, Pane>} */
const panes = new Map();
let panesFor = '';

/** @param {import('../problems.js').Step} step */
const inWords = ({ seat, move, bot, resign }) =>
  seat ? `${seat} ${resign ? 'resigns' : bot ? `(${bot} bot)` : JSON.stringify(move)}` : 'time runs out';

/** @type {(title: string, text: string, ...more: Node[]) => HTMLElement} */
const fault = (title, text, ...more) =>
  make('div', { className: 'fault' }, make('b', {}, title), make('pre', {}, text), ...more);

function faults() {
  if (!connected) return [fault('hakem dev has stopped', 'Start it again, and this page goes on where it was.')];
  const found = [];
  if (status?.failure) {
    const { game, text } = status.failure;
    const { seed, players, steps } = game ?? {};
    const load = () =>
      rehearsal.deal({ seed: seed ?? 1, players: players ?? 1, options: '', steps: [...(steps ?? [])] });
    const offer = game && status.type ? [button(`Load that game (seed ${seed})`, load)] : [];
    const shown = status.type ? `, so version ${status.type.rulesVersion} is still on show` : '';
    found.push(fault(`Your last save is not published${shown}`, text, ...offer));
  }
  const { played, refusal } = rehearsal;
  if (refusal) found.push(fault('The game can’t be played', refusal));
  else if (played?.problem) {
    const step = played.views.spectator && script.steps[played.steps.length];
    found.push(
      fault(step ? `Step ${played.steps.length + 1} failed: ${inWords(step)}` : 'The deal failed', played.problem),
    );
  }
  return found;
}

/** Only when it differs, so that a screen reader says it once and a selection stays. @type {(id: string, children: HTMLElement[]) => void} */
function fill(id, children) {
  const old = byId(id).children;
  if (old.length === children.length && children.every((child, index) => child.isEqualNode(old[index]))) return;
  byId(id).replaceChildren(...children);
}

/** @type {(id: string, choices: unknown[], chosen: unknown) => void} */
function offer(id, choices, chosen) {
  fill(
    id,
    choices.map((choice) => new Option(`${choice}`)),
  );
  byId(id).value = `${choices.find((choice) => `${choice}` === `${chosen}`) ?? choices[0]}`;
}

/** @param {import('./rehearsal.js').Played} played */
function drawPanes({ type, views, deal }) {
  const viewers = Object.keys(views);
  // A board may count on staying with one game.
  if (`${deal} ${viewers}` !== panesFor) {
    panesFor = `${deal} ${viewers}`;
    panes.clear();
    for (const viewer of viewers) panes.set(viewer, new Pane(viewer, rehearsal));
    byId('panes').replaceChildren(...[...panes.values()].map((pane) => pane.element));
  }
  const looks = { language: byId('language').value, theme: byId('dark').checked ? 'dark' : 'light' };
  document.documentElement.dataset.theme = looks.theme;
  byId('panes').classList.toggle('wide', byId('wide').checked);
  panes.forEach((pane, viewer) => pane.show(type, views[viewer], looks));
}

/** @param {import('./rehearsal.js').Played} played */
function drawSteps({ steps, views, console: lines }) {
  const { result } = views.spectator?.game ?? {};
  const ending = result ? ` · ${result.winner ? `${result.winner} wins` : result.outcome} (${result.reason})` : '';
  byId('position').textContent = `Step ${steps.length} of ${script.steps.length}${ending}`;
  byId('start').disabled = byId('back').disabled = script.at === 0;
  byId('forward').disabled = script.at === script.steps.length || steps.length < script.at;
  byId('timeout').disabled = Boolean(result) || !views.spectator;
  const items = script.steps.map((step, index) =>
    make(
      'li',
      { className: index < steps.length ? '' : 'ahead' },
      button(inWords(step), () => rehearsal.goTo(index + 1)),
    ),
  );
  fill('steps', items);
  fill(
    'console',
    lines.map(({ step, text }) =>
      make('li', {}, make('small', {}, step < 0 ? 'deal' : `step ${step + 1}`), ` ${text}`),
    ),
  );
  for (const log of [byId('steps'), byId('console')])
    if (script.at === script.steps.length) log.scrollTop = log.scrollHeight;
}

function draw() {
  fill('faults', faults());
  const { played } = rehearsal;
  const type = played?.type ?? status?.type;
  document.body.classList.toggle('empty', !type);
  if (!type) return;
  document.title = `${type.name} · hakem dev`;
  byId('name').textContent = type.name;
  byId('version').textContent = `version ${type.rulesVersion}`;
  offer('players', type.playerCounts, script.players);
  offer(
    'language',
    Object.keys(type.boardInfo?.words ?? {})
      .concat('en')
      .filter((tag, at, all) => all.indexOf(tag) === at),
    byId('language').value,
  );
  byId('options').placeholder = JSON.stringify(type.defaultOptions);
  for (const id of /** @type {const} */ (['seed', 'options'])) {
    if (document.activeElement !== byId(id)) byId(id).value = `${script[id]}`;
  }
  if (!played) return;
  drawPanes(played);
  drawSteps(played);
}

byId('deal').onchange = () => {
  if (!byId('seed').reportValidity()) return;
  rehearsal.deal({
    players: Number(byId('players').value),
    seed: Number(byId('seed').value),
    options: byId('options').value,
  });
};
byId('deal').onsubmit = (event) => event.preventDefault();
byId('again').onclick = () => rehearsal.deal({ seed: script.seed + 1 });
byId('start').onclick = () => rehearsal.goTo(0);
byId('back').onclick = () => rehearsal.back();
byId('forward').onclick = () => rehearsal.goTo(script.at + 1);
byId('timeout').onclick = () => rehearsal.add({ timeout: true });
byId('dark').checked = matchMedia('(prefers-color-scheme: dark)').matches;
for (const id of ['language', 'dark', 'wide']) byId(id).onchange = draw;

const statuses = new EventSource('/status');
statuses.onmessage = ({ data }) => {
  status = /** @type {import('../dev/publisher.js').Status} */ (JSON.parse(data));
  connected = true;
  byId('real').setAttribute('href', `${status.server}/`);
  if (status.type) rehearsal.useRules(status.type);
  else draw();
};
statuses.onerror = () => {
  connected = false;
  draw();
};
