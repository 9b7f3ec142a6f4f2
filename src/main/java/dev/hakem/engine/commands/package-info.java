/** The write path: commands are queued, decided in batches and answered. */
@NullMarked
package dev.hakem.engine.commands;

import org.jspecify.annotations.NullMarked;
