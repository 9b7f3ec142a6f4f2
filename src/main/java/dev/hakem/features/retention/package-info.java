/** Deleting what has expired. */
@NullMarked
package dev.hakem.features.retention;

import org.jspecify.annotations.NullMarked;
