// What one seat, or a spectator, sees.
import { BoardFrame } from './board-frame.js';
import { ask, button, make } from './dom.js';

/** @typedef {{language: string, theme: string}} Looks */

const MAX_BUTTONS = 200;

/** @param {any} game @param {string | null} seat */
function standing({ result, standings, toAct, state }, seat) {
  const rank = standings?.find((/** @type {any} */ each) => each.seat === seat)?.rank;
  if (result) return rank ? `place ${rank}` : '';
  if (state.out?.includes(seat)) return 'out';
  return toAct?.includes(seat) ? 'to move' : '';
}

/** JSON, with each list of plain values on one line. @param {unknown} value */
const laidOut = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[^[\]{}]*\]/g, (list) => list.replace(/\n */g, ' '));

export class Pane {
  #standing = make('span', { className: 'standing' });
  #fault = make('pre', { className: 'fault', role: 'alert', hidden: true });
  #moves = make('div', { className: 'moves' });
  #state = make('pre', { tabIndex: 0 });
  #details = make('details', {}, make('summary', {}, 'State and legal moves'));
  #controls = make('span', { className: 'controls' });
  #address = 'none yet';
  #shownMoves = '';
  /** @type {object | null} */
  #failure = null;

  /** @param {string} viewer a seat, or `spectator` @param {import('./rehearsal.js').Rehearsal} rehearsal */
  constructor(viewer, rehearsal) {
    this.seat = viewer === 'spectator' ? null : viewer;
    this.rehearsal = rehearsal;
    this.board = new BoardFrame(`The board for ${viewer}`, this.#play, this.#fail);
    const { seat } = this;
    const levels = ['easy', 'medium', 'hard'].map((level) => new Option(`${level} bot`, level));
    this.player = make('select', { ariaLabel: `Who plays ${viewer}` }, new Option('by hand', ''), ...levels);
    this.player.onchange = () => rehearsal.setBot(viewer, this.player.value);
    this.botMove = button('Bot’s move', () => rehearsal.add({ seat: viewer, bot: this.player.value || 'medium' }));
    this.resign = button('Resign', () => rehearsal.add({ seat: viewer, resign: true }));
    if (seat) this.#controls.append(this.player, this.botMove, this.resign);
    this.#details.append(this.#moves, ...(seat ? [this.#moveBox()] : []), this.#state);
    this.element = make(
      'section',
      { id: viewer, className: 'pane' },
      make('div', { className: 'top' }, make('h2', {}, viewer), this.#standing, this.#controls),
      this.#fault,
      this.board.element,
      this.#details,
    );
  }

  /** @param {import('./rehearsal.js').Type} type @param {import('./rehearsal.js').Sight} sight @param {Looks} looks */
  show(type, { game, events }, { language, theme }) {
    const { seat, rehearsal } = this;
    const live = !game.result;
    const awaited = live && Boolean(game.toAct?.includes(seat));
    const address = type.board ? `/plugins/${type.id}@${type.rulesVersion}/` : '';
    if (address !== this.#address) {
      this.#fail(null);
      this.#details.open ||= !address;
    }
    this.#address = address;

    const all = type.boardInfo?.words ?? {};
    const pending = seat ? rehearsal.pending(seat) : [];
    this.board.show(address, {
      type: 'view',
      view: { game, events, seat, playing: live && seat !== null, live, pending, theme, language },
      words: { ...(all.en ?? Object.values(all)[0]), ...all[language] },
      // No clock runs in a rehearsal, so each step starts the board's afresh.
      serverTime: Date.parse(events.at(-1)?.at) || Date.now(),
      pageHeight: innerHeight,
    });

    this.element.classList.toggle('awaited', awaited);
    this.#standing.textContent = standing(game, seat);
    this.player.value = rehearsal.script.bots[seat ?? ''] ?? '';
    this.player.hidden = this.botMove.hidden = !type.bot;
    this.botMove.disabled = !awaited;
    this.resign.disabled = !live || game.state.out?.includes(seat);
    this.#state.textContent = laidOut(game.state.board);
    this.#showMoves(game.state.legalMoves ?? []);
  }

  /** @param {object[]} moves */
  #showMoves(moves) {
    if (JSON.stringify(moves) === this.#shownMoves) return;
    this.#shownMoves = JSON.stringify(moves);
    const buttons = moves.slice(0, MAX_BUTTONS).map((move) => button(JSON.stringify(move), () => this.#play(move)));
    this.#moves.replaceChildren(...buttons, moves.length > MAX_BUTTONS ? `and ${moves.length - MAX_BUTTONS} more` : '');
  }

  #moveBox() {
    const box = make('input', { ariaLabel: `A move of ${this.seat}, as JSON`, placeholder: 'Any move, as JSON' });
    box.oninput = () => box.setCustomValidity('');
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      try {
        this.#play(JSON.parse(box.value));
      } catch {
        box.setCustomValidity('Write it as in {"cell": 4}.');
        box.reportValidity();
      }
    };
    return make('form', { onsubmit }, box, make('button', {}, 'Play'));
  }

  #play = (/** @type {object} */ move) => void (this.seat && this.rehearsal.add({ seat: this.seat, move }));

  #fail = async (/** @type {object | null} */ failure) => {
    this.#failure = failure;
    const { text } = failure
      ? await ask('/explain', failure).catch((error) => ({ text: error.message }))
      : { text: '' };
    if (failure !== this.#failure) return;
    Object.assign(this.#fault, { textContent: text, hidden: !failure });
    this.#details.open ||= Boolean(failure);
  };
}
