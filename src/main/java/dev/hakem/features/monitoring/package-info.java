/** Metrics and logs about games. */
@NullMarked
package dev.hakem.features.monitoring;

import org.jspecify.annotations.NullMarked;
