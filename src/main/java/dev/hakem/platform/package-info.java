/** What every feature stands on: settings, the database, error replies and limits. */
@NullMarked
package dev.hakem.platform;

import org.jspecify.annotations.NullMarked;
