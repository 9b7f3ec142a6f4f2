/** The built-in games, a package each, with its pure rules in {@code rules}. */
@NullMarked
package dev.hakem.games;

import org.jspecify.annotations.NullMarked;
