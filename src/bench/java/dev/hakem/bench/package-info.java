/** The benchmark's command: it runs the chosen scenarios and keeps their results. */
@NullMarked
package dev.hakem.bench;

import org.jspecify.annotations.NullMarked;
