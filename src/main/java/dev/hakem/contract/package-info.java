/** A test that any game type can be put through. It needs no server, database or test framework. */
@NullMarked
package dev.hakem.contract;

import org.jspecify.annotations.NullMarked;
