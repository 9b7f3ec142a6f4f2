/** Number Sort's catalogue: its table and routes, the stock of dealt levels, and the designer's command line. */
@NullMarked
package dev.hakem.levels;

import org.jspecify.annotations.NullMarked;
