package example.pisti;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole position, hidden cards included. It is stored, and never sent.
 *
 * @param hands by seat
 * @param faceDown the three cards beneath the first pile. They go to the side of {@code firstTaker}
 * @param sides the host's, then the guest's
 */
public record Table(
        List<Card> stock,
        List<List<Card>> hands,
        Pile pile,
        List<Card> faceDown,
        List<Side> sides,
        @Nullable Chair firstTaker,
        @Nullable Chair lastTaker,
        @Nullable Play last) {

    /** What a player or a team has taken face up, and the points of each pişti. */
    public record Side(List<Card> cards, List<Integer> pistis) {}

    /**
     * A card that was played.
     *
     * @param taker null if the pile stayed. After the last card it is whoever took last
     * @param taken how many cards went to the taker
     * @param pisti its bonus, or 0
     */
    public record Play(Chair seat, Card card, @Nullable Chair taker, int taken, int pisti) {}

    private static final int HAND = 4;

    static Table dealt(int players, Chance chance) {
        List<Card> deck = new ArrayList<>(chance.shuffled(Card.DECK));
        while (deck.get(3).isJack()) {
            Collections.swap(deck, 3, chance.below(deck.size()));
        }
        Side nothing = new Side(List.of(), List.of());
        return new Table(
                        deck.subList(4, deck.size()),
                        Collections.nCopies(players, List.of()),
                        new Pile(3, deck.subList(3, 4)),
                        deck.subList(0, 3),
                        List.of(nothing, nothing),
                        null,
                        null,
                        null)
                .refilled();
    }

    /** Partners sit alternately. */
    static int sideOf(Chair seat) {
        return seat.index() % 2;
    }

    List<Card> hand(Chair seat) {
        return hands.get(seat.index());
    }

    int cardsToPlay() {
        return stock.size() + hands.stream().mapToInt(List::size).sum();
    }

    Table after(Chair seat, Card card) {
        List<Card> rest = hand(seat).stream().filter(held -> !held.equals(card)).toList();
        List<List<Card>> held = Lists.replaced(hands, seat.index(), rest);
        boolean lastCard = cardsToPlay() == 1;
        Pile grown = pile.with(card);
        if (!pile.fallsTo(card) && !lastCard) {
            Play play = new Play(seat, card, null, 0, 0);
            return new Table(stock, held, grown, faceDown, sides, firstTaker, lastTaker, play).refilled();
        }
        // At most three jacks lie face down, so somebody has taken before the end.
        Chair taker = pile.fallsTo(card) ? seat : requireNonNullElse(lastTaker, seat);
        int pisti = lastCard ? 0 : pile.pisti(card);
        Side side = sides.get(sideOf(taker));
        Side richer = new Side(
                Lists.joined(side.cards(), grown.cards()),
                pisti == 0 ? side.pistis() : Lists.joined(side.pistis(), List.of(pisti)));
        return new Table(
                        stock,
                        held,
                        Pile.EMPTY,
                        faceDown,
                        Lists.replaced(sides, sideOf(taker), richer),
                        requireNonNullElse(firstTaker, taker),
                        taker,
                        new Play(seat, card, taker, grown.size(), pisti))
                .refilled();
    }

    /** The points of the face-down cards would tell what they are, so they count only at the end. */
    Score score(int side) {
        List<Card> seen = sides.get(side).cards();
        boolean tookFirst = firstTaker != null && sideOf(firstTaker) == side;
        List<Card> all = tookFirst ? Lists.joined(seen, faceDown) : seen;
        return Score.of(
                all.size(),
                Card.points(cardsToPlay() == 0 ? all : seen),
                sides.get(side).pistis());
    }

    /** The cards that this seat has not seen, shuffled among their places. */
    Table redealtAround(Chair seat, Chance chance) {
        List<Card> peeked = seat == firstTaker ? faceDown : List.of();
        List<Card> seen = Stream.of(
                        hand(seat),
                        peeked,
                        pile.cards(),
                        sides.get(0).cards(),
                        sides.get(1).cards())
                .flatMap(List::stream)
                .toList();
        Iterator<Card> unseen = chance.shuffled(
                        Card.DECK.stream().filter(card -> !seen.contains(card)).toList())
                .iterator();
        UnaryOperator<List<Card>> redealt = cards -> cards.stream()
                .map(card -> seen.contains(card) ? card : unseen.next())
                .toList();
        return new Table(
                redealt.apply(stock),
                hands.stream().map(redealt).toList(),
                pile,
                redealt.apply(faceDown),
                sides,
                firstTaker,
                lastTaker,
                last);
    }

    /** Deals again once every hand is empty. */
    private Table refilled() {
        if (stock.isEmpty() || cardsToPlay() > stock.size()) {
            return this;
        }
        List<List<Card>> fresh = IntStream.range(0, hands.size())
                .mapToObj(seat -> stock.subList(seat * HAND, (seat + 1) * HAND))
                .toList();
        List<Card> left = stock.subList(hands.size() * HAND, stock.size());
        return new Table(left, fresh, pile, faceDown, sides, firstTaker, lastTaker, last);
    }
}
