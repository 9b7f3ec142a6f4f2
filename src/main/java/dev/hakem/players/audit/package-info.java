/** The log of what admins and service keys have done. */
@NullMarked
package dev.hakem.players.audit;

import org.jspecify.annotations.NullMarked;
