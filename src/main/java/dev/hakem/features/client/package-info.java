/** Serves the browser client, whose source is in {@code src/main/resources/static}. */
@NullMarked
package dev.hakem.features.client;

import org.jspecify.annotations.NullMarked;
