/** What is measured: each scenario, its contenders and its targets. */
@NullMarked
package dev.hakem.bench.scenarios;

import org.jspecify.annotations.NullMarked;
