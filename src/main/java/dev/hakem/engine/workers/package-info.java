/** The processes that run packages' rules on V8, from the server's side. */
@NullMarked
package dev.hakem.engine.workers;

import org.jspecify.annotations.NullMarked;
