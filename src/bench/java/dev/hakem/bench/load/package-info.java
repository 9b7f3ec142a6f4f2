/** The load generator: one thread, its own framing, and no parsing beyond a scan for a few bytes. */
@NullMarked
package dev.hakem.bench.load;

import org.jspecify.annotations.NullMarked;
