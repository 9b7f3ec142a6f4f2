/** Friends and blocks: whom a player wants to hear from, and whom not. */
@NullMarked
package dev.hakem.features.friends;

import org.jspecify.annotations.NullMarked;
