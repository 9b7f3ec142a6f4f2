/** What only admins see and do. */
@NullMarked
package dev.hakem.admin;

import org.jspecify.annotations.NullMarked;
