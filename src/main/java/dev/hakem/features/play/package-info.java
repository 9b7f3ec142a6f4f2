/** The routes that create, list, read and play games. */
@NullMarked
package dev.hakem.features.play;

import org.jspecify.annotations.NullMarked;
