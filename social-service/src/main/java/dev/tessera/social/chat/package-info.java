/** Chat, its history, and reports about it. */
@NullMarked
package dev.tessera.social.chat;

import org.jspecify.annotations.NullMarked;
