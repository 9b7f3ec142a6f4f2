/** The servers under test: starting them as the options say, and putting one load on them. */
@NullMarked
package dev.hakem.bench.servers;

import org.jspecify.annotations.NullMarked;
