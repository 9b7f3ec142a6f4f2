/** Posts to other servers, for webhooks and Web Push. */
@NullMarked
package dev.hakem.platform.posts;

import org.jspecify.annotations.NullMarked;
