/** The write path's SQL, and the proof that it works. */
@NullMarked
package dev.hakem.engine.storage;

import org.jspecify.annotations.NullMarked;
