// The game on the page is a deal and a list of steps, which the server plays afresh whenever either, or the rules, change.
import { ask } from './dom.js';

/** @typedef {import('../problems.js').Step} Step */
/** @typedef {NonNullable<import('../dev/publisher.js').Status['type']>} Type */
/** @typedef {{game: any, events: any[]}} Sight */
/**
 * @typedef {object} Played
 * @property {Type} type
 * @property {string} deal tells one game from another
 * @property {Step[]} steps those that stood
 * @property {Record<string, Sight>} views by seat, and `spectator`
 * @property {{step: number, text: string}[]} console
 * @property {string | null} problem
 */
/**
 * @typedef {object} Script
 * @property {string} id the type's
 * @property {number} players
 * @property {number} seed
 * @property {string} options as typed
 * @property {Step[]} steps with any that were stepped back over, or that these rules can't play but the next save may
 * @property {number} at how many of them to play
 * @property {Record<string, string>} bots a level for each seat that plays itself
 */

/** Long enough to follow what a bot does. */
const BOT_PAUSE_MS = 300;

export class Rehearsal {
  /** It outlives a reload. @type {Script} */
  script = JSON.parse(sessionStorage.script ?? 'null') ?? {
    id: '',
    players: 0,
    seed: 1,
    options: '',
    steps: [],
    at: 0,
    bots: {},
  };
  /** @type {Played | null} */
  played = null;
  /** Why the server wouldn't play at all. */
  refusal = '';
  /** How many steps the next one follows: `at`, less those that have failed. */
  #standing = 0;
  /** @type {Step[]} */
  #unanswered = [];
  #asked = 0;
  #botTimer = 0;
  /** Those that had no move here, and may be waiting for another seat. */
  #idleBots = new Set();

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** The steps so far are played again, unless the game is now another one. @param {Type} type */
  useRules({ id, playerCounts }) {
    if (id === this.script.id && playerCounts.includes(this.script.players)) return this.goTo(this.script.at);
    this.deal({ id, players: playerCounts[0], ...(id !== this.script.id && { options: '', bots: {} }) });
  }

  /** @param {Partial<Script>} changes */
  deal(changes) {
    Object.assign(this.script, { steps: [] }, changes);
    this.goTo(this.script.steps.length);
  }

  /** @param {Step} step */
  add(step) {
    this.script.steps = [...this.script.steps.slice(0, this.#standing), step];
    this.goTo(this.script.steps.length, [...this.#unanswered, step]);
  }

  /** From a step that failed, that is to just before it. */
  back() {
    this.goTo(Math.max(0, Math.min(this.#standing, this.script.at - 1)));
  }

  /** @param {string} seat @param {string} level empty for none */
  setBot(seat, level) {
    this.script.bots[seat] = level;
    this.goTo(this.script.at);
  }

  /** The moves that are on their way to the server. @param {string} seat */
  pending(seat) {
    return this.#unanswered.flatMap((step) => (step.seat === seat && step.move ? [step.move] : []));
  }

  /** @param {number} at @param {Step[]} unanswered the new steps among those */
  async goTo(at, unanswered = []) {
    const { script } = this;
    const mine = ++this.#asked;
    clearTimeout(this.#botTimer);
    this.#standing = script.at = at;
    this.#unanswered = unanswered;
    this.changed();
    const outcome = await this.#play().catch((/** @type {Error} */ error) => error.message);
    if (mine !== this.#asked) return;
    this.#unanswered = [];
    this.refusal = typeof outcome === 'string' ? outcome : '';
    if (typeof outcome !== 'string') {
      this.played = outcome;
      // A bot's step comes back as the move that it made, which a save must not change.
      script.steps.splice(0, outcome.steps.length, ...outcome.steps);
    }
    this.#standing = Math.min(at, this.played?.steps.length ?? 0);
    this.changed();
    sessionStorage.script = JSON.stringify(script);
    // Not after a step back, which that would undo.
    if (this.refusal || at < script.steps.length) return;
    const failed = script.steps[this.#standing];
    if (!failed) this.#idleBots.clear();
    else if (failed.bot) this.#idleBots.add(failed.seat);
    if (!failed || failed.bot) this.#wakeBot(failed ? 0 : BOT_PAUSE_MS);
  }

  /** @returns {Promise<Played>} */
  async #play() {
    const { players, seed, options, steps, at } = this.script;
    let parsed;
    try {
      parsed = JSON.parse(options || '{}');
    } catch (cause) {
      throw new Error('The options are not JSON. Write them as in {"turnSeconds": 30}.', { cause });
    }
    const deal = { players, seed, options: parsed };
    return { ...(await ask('/rehearse', { ...deal, steps: steps.slice(0, at) })), deal: JSON.stringify(deal) };
  }

  /** @param {number} millis */
  #wakeBot(millis) {
    const { bots } = this.script;
    const { toAct, result } = this.played?.views.spectator?.game ?? {};
    const seat = !result && toAct?.find((/** @type {string} */ each) => bots[each] && !this.#idleBots.has(each));
    if (seat) this.#botTimer = window.setTimeout(() => this.add({ seat, bot: bots[seat] }), millis);
  }
}
