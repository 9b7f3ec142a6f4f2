package dev.hakem.engine.lifecycle;

/** What a player does about a draw. */
public enum DrawAction {
    OFFER,
    ACCEPT,
    REJECT,
    CANCEL
}
