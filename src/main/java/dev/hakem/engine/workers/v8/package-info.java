/** What runs inside a worker process. It needs only the JDK and Javet. */
@NullMarked
package dev.hakem.engine.workers.v8;

import org.jspecify.annotations.NullMarked;
