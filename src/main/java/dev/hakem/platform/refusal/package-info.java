/** Why something was not done, as a plain value. */
@NullMarked
package dev.hakem.platform.refusal;

import org.jspecify.annotations.NullMarked;
