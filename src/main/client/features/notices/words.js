// The service worker uses these too, so they know nothing of the page.

/** @typedef {import('hakem').Notice} Notice */
/** @typedef {(english: string, turkish: string) => string} Speak */

/**
 * What a notice says: the words before a name, and those after it. With no second part, there is no name.
 * @param {Notice} notice @param {Speak} t @returns {[string, string?]}
 */
export function wordsFor(notice, t) {
  const game = t('Your game with ', '');
  const others = (notice.players ?? 2) > 2 ? t(' and others', ' ve diğerleri') : '';
  switch (notice.kind) {
    case 'challenge':
      return ['', t(' challenges you', ' size meydan okuyor')];
    case 'challenge_ended':
      return ['', t('’s challenge no longer stands', ' adlı oyuncunun meydan okuması artık geçerli değil')];
    case 'rematch':
      return ['', t(' wants a rematch', ' rövanş istiyor')];
    case 'rematch_ended':
      return ['', t('’s rematch offer no longer stands', ' adlı oyuncunun rövanş önerisi artık geçerli değil')];
    case 'seated':
    case 'matched':
    case 'started':
      if (!notice.from) return [t('A game is arranged for you', 'Sizin için bir oyun ayarlandı')];
      return [
        game,
        others +
          (notice.startsAt ? t(' is arranged', ' ile oyununuz ayarlandı') : t(' has started', ' ile oyununuz başladı')),
      ];
    case 'your_turn':
      return [t('It’s your turn against ', ''), t('', ' ile oyununuzda sıra sizde')];
    case 'game_over':
      if (!notice.from) return [t('Your game is over', 'Oyununuz bitti')];
      if (notice.reason === 'declined') return ['', t(' declined your offer', ' önerinizi reddetti')];
      if (notice.result === 'win') return [t('You won your game with ', ''), t('', ' ile oyununuzu kazandınız')];
      return [game, t(' is over', ' ile oyununuz bitti')];
    case 'tournament_round':
      return notice.bye
        ? [
            t(
              `You have a bye in round ${notice.round} of your tournament`,
              `Turnuvanızın ${notice.round}. turunu bay geçiyorsunuz`,
            ),
          ]
        : [t(`Round ${notice.round} of your tournament is paired`, `Turnuvanızın ${notice.round}. turu eşleştirildi`)];
    case 'friend':
      return [
        '',
        notice.mutual
          ? t(' is now your friend', ' artık arkadaşınız')
          : t(' added you as a friend', ' sizi arkadaş olarak ekledi'),
      ];
    case 'moderation':
      return notice.action === 'renamed'
        ? [t('An admin changed your name. It is now ', 'Bir yönetici adınızı değiştirdi. Yeni adınız: '), '']
        : [t('An admin annulled one of your games', 'Bir yönetici oyunlarınızdan birini geçersiz saydı')];
    default:
      return [t('You have a new notice', 'Yeni bir bildiriminiz var')];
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
