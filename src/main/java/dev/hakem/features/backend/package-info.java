/** What a studio's own back end uses: service keys, tokens for its users, and games that it arranges. */
@NullMarked
package dev.hakem.features.backend;

import org.jspecify.annotations.NullMarked;
