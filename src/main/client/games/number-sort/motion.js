// The page always holds the true position, so input never waits. A move is acted out over it by ghosts, while the
// piece that it left behind stays hidden until they get there.
import { prefersStill } from '../../core/html.js';
import { pieceStyle } from './palette.js';
import { moved } from './rules.js';

const FLIGHT_MS = 300;
const MERGE_MS = 200;
const LIFT_PX = 20;

/** @typedef {{x: number, y: number}} Point */
/** @param {Point} point */
const at = ({ x, y }) => `${x}px ${y}px`;

/** Up out of one tube and down into the other. @param {Point} from @param {Point} to @param {number} peak */
function arc(from, to, peak) {
  return Array.from({ length: 17 }, (_, step) => {
    const t = step / 16;
    const [a, b, c, d] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
    // Control points this high put the middle of the curve at the peak.
    const pull = (8 * peak - from.y - to.y) / 6;
    return at({ x: (a + b) * from.x + (c + d) * to.x, y: a * from.y + (b + c) * pull + d * to.y });
  });
}

export class Motion {
  /** @type {Set<{tubes: number[], end: () => void}>} */
  #scenes = new Set();
  /** @type {Point | undefined} */
  #dropped;
  #rack;

  /** @param {HTMLElement} rack */
  constructor(rack) {
    this.#rack = rack;
  }

  /** Skips to the end of whatever is going on in these tubes, or in all. @param {number[]} [tubes] */
  settle(tubes) {
    for (const scene of this.#scenes) if (!tubes || scene.tubes.some((tube) => tubes.includes(tube))) scene.end();
  }

  /** The next move's piece has been carried this far already. @param {DOMRect | undefined} box */
  startFrom(box) {
    const rack = this.#rack.getBoundingClientRect();
    this.#dropped = box && { x: box.x - rack.x, y: box.y - rack.y };
  }

  /** @param {number} tube */
  shake(tube) {
    const element = this.#tube(tube);
    const still = prefersStill();
    const frames = still ? { opacity: [0.4, 1] } : { translate: ['0', '-7px', '7px', '-5px', '5px', '-2px', '0'] };
    element.animate(frames, { id: still ? 'blink' : 'shake', duration: 360 });
  }

  /** @param {import('./rules.js').Tubes} before @param {import('./rules.js').Move} move @param {boolean} lifted */
  play(before, { from, to }, lifted) {
    this.settle([from, to]);
    if (prefersStill()) return;
    const { merges } = moved(before, { from, to });
    const height = before[to].length;
    const rest = height - merges.length;
    const start = this.#slot(from, before[from].length - 1);
    if (lifted) start.y -= LIFT_PX;
    const mouth = Math.min(...[from, to].map((tube) => this.#corner(this.#tube(tube)).y));
    const end = this.#slot(to, merges.length ? height - 1 : height);
    const path = this.#dropped ? [this.#dropped, end].map(at) : arc(start, end, mouth - start.height * 0.8);
    this.#dropped = undefined;

    /** @type {HTMLElement[]} */
    const ghosts = [];
    /** @type {(value: number, frames: PropertyIndexedKeyframes, timing: KeyframeAnimationOptions) => void} */
    const ghost = (value, frames, timing) => {
      const piece = Object.assign(document.createElement('span'), { className: 'piece ghost', textContent: value });
      for (const [name, setting] of Object.entries(pieceStyle(value))) piece.style.setProperty(name, setting);
      this.#rack.querySelector('.ghosts')?.append(piece);
      piece.animate({ ...frames, opacity: [1, 1] }, timing);
      ghosts.push(piece);
    };
    merges.forEach((value, step) => {
      const delay = FLIGHT_MS + step * MERGE_MS;
      const here = at(this.#slot(to, height - 1 - step));
      ghost(value / 2, { translate: [here, here] }, { duration: delay });
      if (step === merges.length - 1) return;
      const below = at(this.#slot(to, height - 2 - step));
      ghost(
        value,
        { translate: [here, here, here, below], scale: ['1', '1.25', '1', '1'] },
        { id: 'chain', delay, duration: MERGE_MS },
      );
    });
    ghost(
      before[from][before[from].length - 1],
      { translate: path },
      { id: 'arc', duration: FLIGHT_MS, easing: 'ease-in-out' },
    );

    const piece = this.#tube(to).children[rest].children[0];
    const delay = FLIGHT_MS + Math.max(0, merges.length - 1) * MERGE_MS;
    const hidden = piece.animate({ opacity: [0, 0] }, { duration: delay });
    const landing = merges.length
      ? { id: 'pop', scale: ['1', '1.3', '1'] }
      : { id: 'land', scale: ['1', '1.06 0.9', '1'] };
    const pop = piece.animate({ scale: landing.scale }, { id: landing.id, delay, duration: MERGE_MS });
    const scene = {
      tubes: [from, to],
      end: () => {
        this.#scenes.delete(scene);
        for (const each of ghosts) each.remove();
        hidden.cancel();
        pop.cancel();
      },
    };
    this.#scenes.add(scene);
    pop.onfinish = scene.end;
  }

  /** @param {number} tube */
  #tube(tube) {
    return /** @type {HTMLElement} */ (this.#rack.querySelector(`[data-tube="${tube}"]`));
  }

  /** @param {number} tube @param {number} place from the bottom */
  #slot(tube, place) {
    return this.#corner(this.#tube(tube).children[place]);
  }

  /** @param {Element} element */
  #corner(element) {
    const [box, rack] = [element.getBoundingClientRect(), this.#rack.getBoundingClientRect()];
    return { x: box.x - rack.x, y: box.y - rack.y, height: box.height };
  }
}
