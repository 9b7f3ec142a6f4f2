/** Each player's inbox, and the two ways out of it: their sockets, and Web Push. */
@NullMarked
package dev.hakem.features.notices;

import org.jspecify.annotations.NullMarked;
