/** What a game's author uses. It depends on nothing but the JDK. */
@NullMarked
package dev.hakem.rules;

import org.jspecify.annotations.NullMarked;
