/** The migrations that need Java. Flyway finds them here, beside the scripts of the folder {@code db}. */
@NullMarked
package db.migration;

import org.jspecify.annotations.NullMarked;
