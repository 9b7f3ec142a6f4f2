/** Reads the boards that plugins bring in their jars, and serves them to the browser client. */
@NullMarked
package dev.hakem.features.boards;

import org.jspecify.annotations.NullMarked;
