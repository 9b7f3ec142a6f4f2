/** The only writer of games: it queues commands, decides them in batches, and tells of what was stored. */
@NullMarked
package dev.hakem.referee;

import org.jspecify.annotations.NullMarked;
