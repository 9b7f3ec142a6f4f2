/** The languages of the client and of errors: those that come with Hakem, and an operator's files. */
@NullMarked
package dev.hakem.platform.languages;

import org.jspecify.annotations.NullMarked;
