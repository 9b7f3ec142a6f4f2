// The small things that the board is drawn from.
import type { ViewOf } from 'hakem/board';
import type { Seat } from 'hakem/rules';
import type rules from './rules.js';

export type View = ViewOf<typeof rules>;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string | false | null | undefined)[]
) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function picture(className: string, label: string, ...children: (Node | string)[]) {
  return Object.assign(make('span', className, ...children), { role: 'img', ariaLabel: label });
}

/** Where the pips of two to six are, in a grid of nine. A one shows the cat. */
const PIPS = ['', '', '37', '357', '1379', '13579', '134679'];

export function die({ t }: View, face: number) {
  const pips = [...PIPS[face]].map((place) => make('i', `at${place}`));
  return picture(`die face${face}`, t(`die.${face}`), ...pips);
}

export const hiddenDice = ({ t }: View, n: number, total: number) =>
  picture('holds', t('holds', { n, total }), ...Array.from({ length: n }, () => make('i', '')), `= ${total}`);

export const fish = ({ t }: View, n: number, sign = '') =>
  picture('count', t('fish', { n }), make('i', 'fish'), make('b', '', `${sign}${n}`));

export const nameOf = ({ game, seat, t }: View, whose: Seat) =>
  whose === seat ? t('you') : (game.seats[whose]?.name ?? t('deleted'));

/** The class that gives a seat its colour. */
export const colourOf = ({ game }: View, whose: Seat) =>
  `colour${game.state.board.buyers.findIndex((buyer) => buyer.seat === whose)}`;
