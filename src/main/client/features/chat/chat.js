import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useList, useNow } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { about, hakem, me } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';
import { nameOf } from '../../ui/people.js';
import { isBot } from '../boards/seats.js';
import { said } from '../play/talk.js';
import { Composer } from './composer.js';
import { Messages } from './messages.js';
import { allMuted, muteAll, muted, setMuted } from './muting.js';
import { isShowable, Said } from './words.js';

/** @typedef {import('hakem').ChatMessage} ChatMessage */
/** @typedef {{game: import('hakem').Game, seat: import('hakem').Seat | null}} Table */

const OPEN_MS = 3600_000;
const PEEK_MS = 6000;

/** A table's chat, as one line under the board until it is opened. @param {Table} props */
export function Chat({ game, seat }) {
  const mode = about.use()?.chat;
  me.use();
  if (!mode || mode === 'off' || game.maxPlayers === 1) return null;
  return html`<${Panel} key=${game.id} game=${game} seat=${seat} mode=${mode} />`;
}

/** @param {Table & {mode: string}} props */
function Panel({ game, seat, mode }) {
  const [open, setOpen] = useState(false);
  const [own, setOwn] = useState(/** @type {ChatMessage[]} */ ([]));
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const seen = useRef(0);
  const myId = me.get()?.id;
  const room = myId && (seat ? 'players' : 'watchers');
  const decided = Boolean(game.result);
  const silent = allMuted.use();
  const mutedIds = muted.use();
  const now = useNow(decided ? 60_000 : null);
  const closed = Boolean(game.finishedAt) && now - Date.parse(String(game.finishedAt)) > OPEN_MS;
  const stored = useList(
    async (page) =>
      open ? hakem.chat.list(game.id, { ...page, invite: parameter('invite') }) : { items: [], next: null },
    [open, myId, room, decided],
    50,
  );

  const byId = new Map([...said.use(), ...own, ...(stored.value ?? [])].map((message) => [message.id, message]));
  // What was heard in the other room, before a seat was taken or given up, goes with it.
  const readable = [...byId.values()].filter((each) => isShowable(each) && (decided || each.room === room));
  const messages = readable.filter((each) => !silent && !mutedIds.includes(each.player.id)).sort((a, b) => a.id - b.id);
  const hidden = readable.map((each) => each.player.id).filter((id) => mutedIds.includes(id));
  const last = messages.at(-1);
  if (open && last) seen.current = Math.max(seen.current, last.id);
  const unread = messages.filter((each) => each.id > seen.current && each.player.id !== myId).length;

  const reveal = () => panel.current?.scrollIntoView({ block: 'nearest' });
  useLayoutEffect(() => void (open && reveal()), [open]);
  const alone = seat && game.startedAt && Object.values(game.seats).every((each) => each?.id === myId || isBot(each));
  if ((closed || alone) && readable.length === 0) return null;

  const title = decided || seat ? t('Chat') : t('Watchers’ chat');
  return html`<section class="chat" ref=${panel} aria-label=${title}>
    <button class="chat-bar" aria-expanded=${open} onClick=${() => setOpen(!open)}>
      <${Icon} name="chat" /><b>${title}</b>
      <span class="chat-last">${silent ? t('Muted') : !open && last && html`<${Line} message=${last} />`}</span>
      ${unread > 0 && html`<span class="badge go">${unread}<span class="visually-hidden"> ${t('unread')}</span></span>`}
      <${Icon} name=${open ? 'up' : 'down'} />
    </button>
    <${Peek} message=${last?.player.id !== myId && last} panel=${panel} show=${() => (open ? reveal() : setOpen(true))} />
    ${
      open &&
      html`<div class="chat-body">
        ${!silent && html`<${Messages} gameId=${game.id} messages=${messages} earlier=${stored.more} />`}
        ${!silent && !closed && html`<${Composer} gameId=${game.id} withText=${mode === 'text'} sent=${(/** @type {ChatMessage} */ message) => setOwn((old) => [...old, message])} />`}
        <div class="chat-foot">
          <small>${audienceInWords({ closed, decided, room })}</small>
          ${!silent && hidden.length > 0 && html`<button class="button small" onClick=${() => setMuted(mutedIds.filter((id) => !hidden.includes(id)))}>${t('Show muted players')}</button>`}
          <button class="button small" onClick=${() => muteAll(!silent)}>${silent ? t('Unmute chat') : t('Mute chat')}</button>
        </div>
      </div>`
    }
  </section>`;
}

/** @param {{closed: boolean, decided: boolean, room?: string}} table */
function audienceInWords({ closed, decided, room }) {
  if (closed) return t('Chat closes an hour after the game.');
  if (decided) return t('Players and watchers can read all of it.');
  if (room === 'players') return t('Watchers can read this once the game is over.');
  if (room) return t('The players can read this once the game is over.');
  return t('Say something, or sign in, to read what watchers say.');
}

/** @param {{message: ChatMessage}} props */
const Line = ({ message }) => html`<bdi>${nameOf(message.player)}</bdi>: <${Said} message=${message} />`;

/**
 * A new message shows over the heading for a moment, if the chat is out of sight below the board.
 * @param {{message: ChatMessage | false | undefined, panel: {current: HTMLElement | null}, show: () => void}} props
 */
function Peek({ message, panel, show }) {
  const [shown, setShown] = useState(false);
  const fresh = message && hakem.now() - Date.parse(message.at) < PEEK_MS && message;
  useEffect(() => {
    setShown(Boolean(fresh) && (panel.current?.getBoundingClientRect().top ?? 0) > innerHeight - 40);
    const timer = setTimeout(() => setShown(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [message && message.id]);
  return shown && message && html`<button class="chat-peek" onClick=${show}><${Line} message=${message} /></button>`;
}
