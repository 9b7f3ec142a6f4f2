import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useEvery } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { hakem, typeOf } from '../../../core/session.js';
import { keptInTab } from '../../../core/store.js';
import { Icon } from '../../../ui/icon.js';
import { ownName } from '../../../ui/people.js';
import { darkness } from '../../../ui/shell.js';
import { Players, View as PlainView } from '../generic.js';
import { wordsOf } from './words.js';

/** @typedef {import('../boards.js').ViewProps} ViewProps */
/** @typedef {import('hakem').GameType} GameType */
/**
 * @typedef {{type: 'ping'} | {type: 'view', words: Record<string, string>, serverTime: number, pageHeight: number,
 *   view: Omit<import('hakem/board').View, 'root' | 'play' | 't' | 'now'>}} ToFrame
 * @typedef {{type: 'ready' | 'drawn' | 'pong'} | {type: 'move', json: string} | {type: 'height', pixels: number} |
 *   {type: 'failed', error: string, stack?: string}} FromFrame
 */

const SECONDS_TO_LOAD = 30;
const SECONDS_TO_ANSWER = 5;
const MAX_HEIGHT = 4000;
const MAX_PENDING = 100;
const MAX_MOVE_LENGTH = 65_536;

/** Where a version's files are served. @param {GameType} type */
export const folderOf = (type) => `/plugins/${type.id}@${type.rulesVersion}/`;

const stoppedAnswering = () => t('It stopped answering.');

/**
 * Some browsers run a frame on its page's thread, where a board that hangs takes the page with it. The tab notes while a
 * board is drawing, so that a reload doesn't walk into the same hang.
 * @param {string | null} gameId
 */
const noteDrawing = (gameId) => keptInTab.set('drawing', gameId);
addEventListener('pagehide', () => noteDrawing(null));

/** @param {unknown} json */
function moveIn(json) {
  if (typeof json !== 'string' || !json.startsWith('{')) throw new TypeError('A move must be an object');
  if (json.length > MAX_MOVE_LENGTH) throw new RangeError(`A move must be at most ${MAX_MOVE_LENGTH} characters`);
  return JSON.parse(json);
}

/** The sandbox. Nothing goes in but the view, and nothing that comes out is trusted. @param {ViewProps & {type: GameType, fail: (why: string) => void}} props */
function Frame({ type, fail, game, events, seat, play, pending, live }) {
  const frame = useRef(/** @type {HTMLIFrameElement | null} */ (null));
  const [loads, setLoads] = useState(0);
  const [height, setHeight] = useState(0);
  const [drawn, setDrawn] = useState(false);
  const [pageHeight, setPageHeight] = useState(innerHeight);
  const silentSeconds = useRef(0);
  const theme = darkness.use() ? 'dark' : 'light';
  const { language, words } = wordsOf(type);

  // The frame's origin has no name to address it by.
  const send = (/** @type {ToFrame} */ message) => frame.current?.contentWindow?.postMessage(message, '*');

  /** @param {FromFrame | undefined} message */
  function receive(message) {
    if (drawn || message?.type === 'drawn') silentSeconds.current = 0;
    switch (message?.type) {
      case 'ready':
        return setLoads((n) => n + 1);
      case 'drawn':
        noteDrawing(null);
        return setDrawn(true);
      case 'height':
        return setHeight(Math.min(Number(message.pixels) || 0, MAX_HEIGHT));
      case 'move':
        if (pending.length >= MAX_PENDING) throw new RangeError(`At most ${MAX_PENDING} moves may be pending`);
        return play?.(moveIn(message.json));
      case 'failed':
        return fail(String(message.error).slice(0, 300));
    }
  }
  const latest = useRef(receive);
  latest.current = receive;

  useLayoutEffect(() => {
    /** @param {MessageEvent} event */
    function listen({ source, data }) {
      try {
        if (source === frame.current?.contentWindow) latest.current(data);
      } catch (error) {
        fail(String(error));
      }
    }
    // A phone's height also changes as its address bar slides, which must not resize the board.
    let width = innerWidth;
    function resized() {
      if (innerWidth !== width || !matchMedia('(pointer: coarse)').matches) setPageHeight(innerHeight);
      width = innerWidth;
    }
    addEventListener('message', listen);
    addEventListener('resize', resized);
    return () => {
      removeEventListener('message', listen);
      removeEventListener('resize', resized);
      noteDrawing(null);
    };
  }, []);

  useEffect(() => {
    if (!loads) return;
    noteDrawing(game.id);
    const seats = Object.entries(game.seats).map(([each, player]) => [
      each,
      player && { ...player, name: ownName(player) },
    ]);
    const shown = /** @type {any} */ ({ ...game, seats: Object.fromEntries(seats), invite: null });
    send({
      type: 'view',
      view: { game: shown, events, seat, playing: Boolean(play), live, pending, theme, language },
      words,
      serverTime: hakem.now(),
      pageHeight,
    });
  }, [loads, game, events.length, seat, !play, live, JSON.stringify(pending), theme, language, pageHeight]);

  // Ticks are counted, not time, so that a tab that was asleep doesn't blame its board.
  useEvery(() => {
    if (++silentSeconds.current > (drawn ? SECONDS_TO_ANSWER : SECONDS_TO_LOAD)) fail(stoppedAnswering());
    else send({ type: 'ping' });
  }, 1000);

  return html`<iframe
    ref=${frame}
    class="plugin-board"
    title=${words.name ?? type.name}
    sandbox="allow-scripts"
    referrerpolicy="no-referrer"
    src=${folderOf(type)}
    aria-busy=${!drawn}
    style=${drawn ? { height: `${height}px` } : undefined}
  ></iframe>`;
}

/** A plugin's board, or the generic one in its place if it fails, so that the game can go on. @param {ViewProps} props */
export function View(props) {
  const type = /** @type {GameType} */ (typeOf(props.game.gameType, props.game.rulesVersion));
  const [failure, fail] = useState(() => (keptInTab.get('drawing') === props.game.id ? stoppedAnswering() : null));
  if (failure === null) {
    return html`<div class="felt">
      ${!type.boardInfo?.drawsPlayers && html`<${Players} ...${props} />`}
      <${Frame} key=${type.rulesVersion} ...${props} type=${type} fail=${fail} />
    </div>`;
  }
  return html`<div class="board-failed" role="alert">
      <${Icon} name="warning" />
      <p>
        ${t('This game’s board has failed, so here is a plain one.')}
        <small>${failure}</small>
      </p>
      <button class="button small" onClick=${() => fail(null)}>${t('Try again')}</button>
    </div>
    <${PlainView} ...${props} />`;
}
