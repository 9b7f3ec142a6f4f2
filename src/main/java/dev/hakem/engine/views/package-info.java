/** What each viewer sees of a game. */
@NullMarked
package dev.hakem.engine.views;

import org.jspecify.annotations.NullMarked;
