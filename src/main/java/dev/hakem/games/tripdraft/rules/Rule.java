package dev.hakem.games.tripdraft.rules;

import dev.hakem.rules.Text;

/** A reason why a place can't be a stop, in the order checked. */
public enum Rule {
    EXCLUDED("a hotel is never a stop, only the start point", "otel durak olamaz, yalnızca başlangıç noktası olur"),
    REPEATED("the trip already has this place", "bu yer gezide zaten var"),
    LIMITED("that day already has a restaurant or a cafe", "o gün zaten bir restoran ya da kafe var"),
    FIXED_TIME("the trip already has a balloon flight", "gezide zaten bir balon turu var"),
    DAY_FULL("that day is full", "o gün dolu");

    private final String english;
    private final String turkish;

    Rule(String english, String turkish) {
        this.english = english;
        this.turkish = turkish;
    }

    Text text() {
        return new Text(english, turkish);
    }
}
