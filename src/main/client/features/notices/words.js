// The service worker uses these too, so they know nothing of the page.

/** @typedef {import('hakem').Notice} Notice */

/** What a notice says. @param {Notice} notice @param {import('../../core/speech.js').Speak} t @param {string} name whom it names */
export function wordsFor(notice, t, name) {
  const who = (notice.players ?? 2) > 2 ? t('{name} and others', { name }) : name;
  switch (notice.kind) {
    case 'challenge':
      return t('{name} challenges you', { name });
    case 'challenge_ended':
      return t('{name}’s challenge no longer stands', { name });
    case 'rematch':
      return t('{name} wants a rematch', { name });
    case 'rematch_ended':
      return t('{name}’s rematch offer no longer stands', { name });
    case 'seated':
    case 'matched':
    case 'started':
      if (!notice.from) return t('A game is arranged for you');
      return notice.startsAt
        ? t('Your game with {who} is arranged', { who })
        : t('Your game with {who} has started', { who });
    case 'your_turn':
      return t('It’s your turn against {name}', { name });
    case 'game_over':
      if (!notice.from) return t('Your game is over');
      if (notice.reason === 'declined') return t('{name} declined your offer', { name });
      if (notice.result === 'win') return t('You won your game with {name}', { name });
      return t('Your game with {name} is over', { name });
    case 'tournament_round':
      return notice.bye
        ? t('You have a bye in round {round} of your tournament', { round: notice.round })
        : t('Round {round} of your tournament is paired', { round: notice.round });
    case 'friend':
      return notice.mutual ? t('{name} is now your friend', { name }) : t('{name} added you as a friend', { name });
    case 'moderation':
      return notice.action === 'renamed'
        ? t('An admin changed your name. It is now {name}', { name })
        : t('An admin annulled one of your games');
    default:
      return t('You have a new notice');
  }
}

/** Whom those words name. @param {Notice} notice */
export const namedIn = ({ from, name }) => from ?? { id: '', name: name ?? null };

/** The page that it leads to. @param {Notice} notice */
export function pathOf({ kind, gameId, tournamentId }) {
  if (gameId) return `/games/${gameId}`;
  if (tournamentId) return `/tournaments/${tournamentId}`;
  return { friend: '/friends', moderation: '/account' }[kind] ?? '/notices';
}
