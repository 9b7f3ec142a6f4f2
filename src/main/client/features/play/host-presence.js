import { useEvery, useLoad } from '../../core/hooks.js';
import { hakem } from '../../core/session.js';
import { audience } from '../boards/seats.js';

/** Whether the others may run a group's rematch without its host. @param {import('hakem').Game} game */
export function useHostIsGone(game) {
  const now = audience.use();
  const away =
    Boolean(game.rematchOf) && hakem.seatIn(game) !== 'host' && now?.gameId === game.id && !now.online.includes('host');
  const { value: gone, reload } = useLoad(async () => {
    const absentAt = away && (await hakem.presence(game.id)).absentAt.host;
    return absentAt ? Date.parse(absentAt) <= hakem.now() : false;
  }, [game.id, away]);
  // A host with no socket may still be making requests.
  useEvery(reload, away ? 2000 : null);
  return Boolean(gone);
}
