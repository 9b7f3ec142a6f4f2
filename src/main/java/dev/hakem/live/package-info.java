/** The socket, its subscriptions, and the relay between nodes. */
@NullMarked
package dev.hakem.live;

import org.jspecify.annotations.NullMarked;
