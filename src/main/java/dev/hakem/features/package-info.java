/** What Hakem offers, a package each. A feature registers its own routes, jobs and socket messages. */
@NullMarked
package dev.hakem.features;

import org.jspecify.annotations.NullMarked;
