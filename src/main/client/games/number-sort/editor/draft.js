import { hakem } from '../../../core/session.js';
import { kept, store } from '../../../core/store.js';

/** @typedef {import('hakem').NewLevel} NewLevel */
/** @typedef {{capacity: number, initialPieces: number[], row?: 'top' | 'bottom'}} Tube */
/**
 * The level on the bench. With the goal `fewest`, its target follows its pieces.
 * @typedef {Pick<NewLevel, 'id' | 'difficulty'> & {name: string, goal: 'fewest' | 'count' | 'one_per_tube',
 *   target: number, tubes: Tube[]}} Draft
 */

/** The limits of the level file format. */
export const MOST = { tubes: 12, capacity: 12, value: 65_536, name: 200 };
const UNDO_STEPS = 200;

/** @returns {Draft} */
export const blank = () => ({
  name: '',
  goal: 'fewest',
  target: 1,
  tubes: [4, 4, 4].map((capacity) => ({ capacity, initialPieces: [] })),
});

/** Merging keeps the sum, so there are always as many pieces as it has 1 bits. @param {Tube[]} tubes */
export function fewestPieces(tubes) {
  const sum = tubes.flatMap((tube) => tube.initialPieces).reduce((total, piece) => total + piece, 0);
  return Math.max(1, sum.toString(2).replaceAll('0', '').length);
}

/** @param {NewLevel} level @returns {Draft} */
export function draftOf({ id, name, difficulty, targetPieceCount: target, tubes: written }) {
  const tubes = written.map(({ capacity, initialPieces, row }) => ({
    capacity,
    initialPieces: initialPieces ?? [],
    row: row ?? undefined,
  }));
  const goal = !target ? 'one_per_tube' : target === fewestPieces(tubes) ? 'fewest' : 'count';
  // A text field would hide a file's control characters, and a new name may have none.
  return { id, name: (name ?? '').replace(/\p{Cc}+/gu, ' ').trim(), difficulty, goal, target: target ?? 1, tubes };
}

/** In the file format. @param {Draft} draft */
export const levelOf = ({ id, name, difficulty, goal, target, tubes }) => ({
  id: id ?? undefined,
  name: name.trim() || undefined,
  difficulty: difficulty ?? undefined,
  goal: goal === 'one_per_tube' ? goal : undefined,
  targetPieceCount: { fewest: fewestPieces(tubes), count: target, one_per_tube: undefined }[goal],
  tubes,
});

/** @typedef {ReturnType<typeof levelOf>} Level */

const isAdmin = () => hakem.player?.role === 'admin';

/** An admin's draft may be a final's puzzle, so whoever uses the venue's laptop next is not shown it. */
function recall() {
  const [open, secret] = [kept.get('draft'), isAdmin() ? kept.get('adminDraft') : null];
  const saved = secret && !(open?.at > secret.at) ? secret : open;
  return {
    past: /** @type {Draft[]} */ ([]),
    now: /** @type {Draft} */ (saved?.draft ?? blank()),
    future: /** @type {Draft[]} */ ([]),
  };
}

export const bench = store(recall());

let wasAdmin = isAdmin();
hakem.on('session', () => {
  if (wasAdmin !== isAdmin()) bench.set(recall());
  wasAdmin = isAdmin();
});

/** @type {string | undefined} */
let lastField;

/** @param {ReturnType<typeof recall>} next @param {string} [field] */
function show(next, field) {
  lastField = field;
  kept.set(isAdmin() ? 'adminDraft' : 'draft', { draft: next.now, at: Date.now() });
  bench.set(next);
}

/**
 * Edits a copy of the draft as it is now, since taps may come faster than renders.
 * @param {(draft: Draft) => Draft | void} edit
 * @param {string} [field] changes to one field in a row, such as the letters of a name, are undone together
 */
export function change(edit, field) {
  const { past, now } = bench.get();
  const copy = structuredClone(now);
  const next = edit(copy) ?? copy;
  if (JSON.stringify(next) === JSON.stringify(now)) return;
  show({ past: field && field === lastField ? past : [...past, now].slice(-UNDO_STEPS), now: next, future: [] }, field);
}

export function undo() {
  const { past, now, future } = bench.get();
  if (past.length) show({ past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] });
}

export function redo() {
  const { past, now, future } = bench.get();
  if (future.length) show({ past: [...past, now], now: future[0], future: future.slice(1) });
}

/** The properties of a `Rack` that shows it. @param {{tubes: Tube[]}} level */
export const rackOf = ({ tubes }) => ({
  tubes: tubes.map((tube) => tube.initialPieces),
  capacities: tubes.map((tube) => tube.capacity),
  rows: tubes.map((tube) => tube.row ?? null),
});
