/** The interface that a game type implements. It depends on nothing but the JDK. */
@NullMarked
package dev.hakem.rules;

import org.jspecify.annotations.NullMarked;
