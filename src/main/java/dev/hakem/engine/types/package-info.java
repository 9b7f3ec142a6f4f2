/** The game types that this node has, built in or from plugins. */
@NullMarked
package dev.hakem.engine.types;

import org.jspecify.annotations.NullMarked;
