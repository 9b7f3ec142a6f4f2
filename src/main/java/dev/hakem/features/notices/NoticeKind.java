package dev.hakem.features.notices;

/** What a notice tells of. */
public enum NoticeKind {
    CHALLENGE,
    CHALLENGE_ENDED,
    REMATCH,
    REMATCH_ENDED,
    SEATED,
    MATCHED,
    STARTED,
    YOUR_TURN,
    GAME_OVER,
    TOURNAMENT_ROUND,
    FRIEND,
    MODERATION
}
