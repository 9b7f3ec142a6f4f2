/** The game routes. */
@NullMarked
package dev.hakem.api;

import org.jspecify.annotations.NullMarked;
