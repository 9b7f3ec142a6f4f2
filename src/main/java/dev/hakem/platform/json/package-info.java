/** The one strict way that JSON is read and written, on the wire and in storage. */
@NullMarked
package dev.hakem.platform.json;

import org.jspecify.annotations.NullMarked;
