/** What a name may be: its form, its look-alikes, and the blocked words. */
@NullMarked
package dev.hakem.players.names;

import org.jspecify.annotations.NullMarked;
