/** Reports, bans, roles, renaming, annulling, password links and erasure. */
@NullMarked
package dev.hakem.features.moderation;

import org.jspecify.annotations.NullMarked;
