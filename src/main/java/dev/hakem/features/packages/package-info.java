/** Publishing games as packages: their files, trials, versions and upgrades. */
@NullMarked
package dev.hakem.features.packages;

import org.jspecify.annotations.NullMarked;
