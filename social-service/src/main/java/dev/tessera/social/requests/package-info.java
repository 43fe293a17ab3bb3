/** Takes players' requests to their handlers, and applies each once. */
@NullMarked
package dev.tessera.social.requests;

import org.jspecify.annotations.NullMarked;
