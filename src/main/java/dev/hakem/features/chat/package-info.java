/** Messages and emotes at a table, in one room for its players and one for its watchers. */
@NullMarked
package dev.hakem.features.chat;

import org.jspecify.annotations.NullMarked;
