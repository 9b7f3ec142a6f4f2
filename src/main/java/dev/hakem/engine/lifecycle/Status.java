package dev.hakem.engine.lifecycle;

/** Where a game stands. It only ever moves down this list. */
public enum Status {
    WAITING,
    ACTIVE,
    FINISHING,
    FINISHED;

    public boolean mayBecome(Status next) {
        return switch (this) {
            case WAITING -> next != FINISHING;
            case ACTIVE -> next != WAITING;
            case FINISHING, FINISHED -> next == FINISHED;
        };
    }
}
