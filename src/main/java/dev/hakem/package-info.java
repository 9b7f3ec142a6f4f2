/** Hakem, a server-authoritative backend for two-player games. */
@NullMarked
package dev.hakem;

import org.jspecify.annotations.NullMarked;
