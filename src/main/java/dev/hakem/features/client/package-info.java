/** Serves the browser client, which the build bundles from {@code src/main/client}. */
@NullMarked
package dev.hakem.features.client;

import org.jspecify.annotations.NullMarked;
