/** Serves the browser client, whose source is in {@code src/main/resources/static}. */
@NullMarked
package dev.hakem.web;

import org.jspecify.annotations.NullMarked;
