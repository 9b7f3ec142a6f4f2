/** Reports of what happens in games, after the Standard Webhooks specification. */
@NullMarked
package dev.hakem.features.webhooks;

import org.jspecify.annotations.NullMarked;
