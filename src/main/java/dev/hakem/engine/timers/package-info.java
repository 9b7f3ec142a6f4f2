/** Waking the games whose time has come. */
@NullMarked
package dev.hakem.engine.timers;

import org.jspecify.annotations.NullMarked;
