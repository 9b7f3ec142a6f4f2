/** Games: their lifecycle, their storage, their timers and bots, and where their rules come from and run. */
@NullMarked
package dev.hakem.engine;

import org.jspecify.annotations.NullMarked;
