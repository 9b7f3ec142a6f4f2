/** Accounts, tokens, and who may call what. */
@NullMarked
package dev.hakem.players;

import org.jspecify.annotations.NullMarked;
