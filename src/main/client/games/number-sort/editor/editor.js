import { useEffect, useState } from 'preact/hooks';
import { useTitle } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { go, parameter } from '../../../core/router.js';
import { me } from '../../../core/session.js';
import { complain } from '../../../core/toasts.js';
import { Field, Select } from '../../../ui/forms.js';
import { Icon } from '../../../ui/icon.js';
import { Tabs } from '../../../ui/tabs.js';
import { Bench, Tool } from './bench.js';
import { bench, change, fewestPieces, levelOf, MOST, redo, undo } from './draft.js';
import { Challenge, download, Publish } from './share.js';
import { copyLevel, StartFrom } from './start.js';
import { Solution, Trial } from './trial.js';
import { useVerdict, VerdictLine } from './verdict.js';

/** @typedef {import('./draft.js').Draft} Draft */

/** @param {{draft: Draft}} props */
function Goal({ draft: { goal, target, tubes } }) {
  const fewest = fewestPieces(tubes);
  const most = tubes.flatMap((tube) => tube.initialPieces).length - 1;
  const looser = Array.from({ length: most - fewest }, (_, i) => fewest + 1 + i);
  // A target stays on offer when the pieces have changed under it.
  const targets = [...new Set([...looser, ...(goal === 'count' ? [target] : [])])].sort((a, b) => a - b);
  const choices = [
    ['fewest', t('As few as can be: {n} {n|one:piece|pieces}', { n: fewest })],
    ['one_per_tube', t('At most one piece in each tube')],
    ...targets.map((n) => [String(n), t('Down to {n} {n|one:piece|pieces}', { n })]),
  ];

  /** @param {{target: HTMLSelectElement}} event */
  function choose({ target: { value } }) {
    const chosen = Number(value) ? { goal: 'count', target: Number(value) } : { goal: value };
    change((draft) => /** @type {Draft} */ ({ ...draft, ...chosen }));
  }

  return html`<${Select} label=${t('Goal')} choices=${choices} value=${goal === 'count' ? String(target) : goal} onChange=${choose} />`;
}

/** @param {KeyboardEvent} event */
function undoKeys(event) {
  const typing = event.target instanceof HTMLInputElement || document.querySelector('dialog[open]');
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)();
}

export function EditorPage() {
  const title = t('Level editor');
  useTitle(title);
  const { past, now: draft, future } = bench.use();
  const level = levelOf(draft);
  const checking = useVerdict(level);
  const { verdict } = checking;
  const solved = verdict?.status === 'solvable' ? verdict : null;
  const [dialog, setDialog] = useState(/** @type {import('preact').FunctionComponent<any> | null} */ (null));
  const open = (/** @type {import('preact').FunctionComponent<any> | null} */ next) => setDialog(() => next);

  useEffect(() => {
    const from = parameter('from');
    // Out of the address at once, or a reload would undo the work since.
    if (from) {
      go('/editor', { replace: true });
      copyLevel(from).catch(complain);
    }
    addEventListener('keydown', undoKeys);
    return () => removeEventListener('keydown', undoKeys);
  }, []);

  const views = /** @type {[string, string][]} */ ([
    ['/editor', t('Edit')],
    ['/editor?view=play', t('Play')],
    ['/editor?view=solution', t('Solution')],
  ]);
  const view = ['play', 'solution'].find((each) => each === parameter('view'));
  const puzzle = JSON.stringify([level.targetPieceCount, level.tubes]);
  const empty = draft.tubes.every((tube) => !tube.initialPieces.length);

  function table() {
    if (!view) return html`<${Bench} draft=${draft} />`;
    if (view === 'solution' && solved)
      return html`<${Solution} key=${puzzle} level=${level} solution=${solved.solution} />`;
    if (view === 'play' && !empty && verdict?.status !== 'starts_solved')
      return html`<${Trial} key=${puzzle} level=${level} par=${solved?.par} />`;
    const words = view === 'play' ? t('There is nothing to play yet.') : t('There is no solution to show.');
    return html`<p class="state">${verdict || view === 'play' ? words : ''}</p>`;
  }

  return html`<div class="editor">
    <div class="editor-top">
      <h1>${title}</h1>
      <button class="button small" onClick=${() => open(StartFrom)}><${Icon} name="dice" />${t('Start from…')}</button>
    </div>
    <div class="felt sort">
      <div class="tool-row">
        <${Tabs} label=${title} tabs=${views} current=${view ? `/editor?view=${view}` : '/editor'} />
        ${
          !view &&
          html`<div class="stepper">
            <${Tool} icon="undo" label=${t('Undo')} off=${!past.length} onClick=${undo} />
            <${Tool} icon="redo" label=${t('Redo')} off=${!future.length} onClick=${redo} />
          </div>`
        }
      </div>
      <${VerdictLine} ...${checking} empty=${empty} />
      ${table()}
    </div>
    <section class="card form" aria-label=${t('The level')}>
      <${Field} label=${t('Level name')} value=${draft.name} maxlength=${MOST.name} autocomplete="off"
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => change((now) => ({ ...now, name: target.value }), 'name')} />
      <${Goal} draft=${draft} />
      <button class="button primary" disabled=${!solved} onClick=${() => open(Challenge)}><${Icon} name="bolt" />${t('Challenge a friend')}</button>
      ${
        // An import searches for longer, so it may solve what the editor couldn't.
        me.get()?.role === 'admin' &&
        html`<button class="button" disabled=${!solved && verdict?.status !== 'unknown'} onClick=${() => open(Publish)}><${Icon} name="shield" />${t('Publish…')}</button>`
      }
      <button class="button" onClick=${() => download(level)}><${Icon} name="download" />${t('Download the file')}</button>
      <small>${t('Par is the fewest moves that solve it. A trap is a merge that looks good and puts par out of reach. This browser keeps your work.')}</small>
    </section>
    ${dialog && html`<${dialog} level=${level} close=${() => open(null)} />`}
  </div>`;
}
