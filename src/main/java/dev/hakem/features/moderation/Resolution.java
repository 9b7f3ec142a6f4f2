package dev.hakem.features.moderation;

/** What closed a report. */
enum Resolution {
    DISMISSED,
    RENAMED,
    BANNED,
    ANNULLED
}
