// Shows what everyone bid in the last round, and what came of it.
import { CAT, isCancelled, type Offer, type Sale } from './market.js';
import { colourOf, die, fish, make, nameOf, type View } from './pieces.js';

function offerLine(view: View, offer: Offer, outcome: string, note?: Node) {
  const name = make('span', 'name', nameOf(view, offer.seat));
  return make('li', `offer ${outcome} ${colourOf(view, offer.seat)}`, die(view, offer.die), name, note);
}

function saleCard(view: View, sale: Sale, boat: number) {
  const lines = [...sale.offers]
    .sort((a, b) => b.die - a.die)
    .map((offer) => {
      if (offer.seat === sale.taker) return offerLine(view, offer, 'took', fish(view, sale.fish, '+'));
      if (!isCancelled(offer, sale.offers)) return offerLine(view, offer, 'outbid');
      return offerLine(view, offer, 'cancelled', make('small', '', view.t('cancelled')));
    });
  return make(
    'div',
    `sale boat${boat}`,
    make('h3', '', view.t(`boat.${boat}`)),
    make('ul', '', ...lines),
    !sale.taker && make('small', '', view.t('unsold', { n: sale.fish })),
  );
}

export function lastRound(view: View) {
  const { sales, kept } = view.game.state.board;
  if (sales.length === 0) return [make('p', 'tip', view.t('tip'))];
  const leftOver = kept.map((offer) => offerLine(view, offer, 'took', fish(view, offer.die, '+')));
  return [
    make('h2', '', view.t('last.round')),
    make('div', 'sales', ...sales.map((sale, boat) => saleCard(view, sale, boat))),
    ...(kept.length > 0 ? [make('div', 'sale kept', make('h3', '', view.t('kept')), make('ul', '', ...leftOver))] : []),
  ];
}

/** What came of the viewer's own bid, in a sentence. */
export function ownOutcome(view: View) {
  const { game, seat, t } = view;
  for (const { fish: n, offers, taker } of game.state.board.sales) {
    const own = offers.find((offer) => offer.seat === seat);
    if (!own) continue;
    const stolen = offers.length > 1 && offers.some((offer) => offer.seat === taker && offer.die === CAT);
    if (taker === seat) return t(stolen ? 'your.cat' : 'you.took', { n });
    if (!taker || isCancelled(own, offers)) return t('you.cancelled');
    return t(stolen ? 'their.cat' : 'they.took', { name: nameOf(view, taker), n });
  }
  return '';
}
