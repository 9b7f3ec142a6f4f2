/** Reading games and their logs. */
@NullMarked
package dev.hakem.engine.queries;

import org.jspecify.annotations.NullMarked;
