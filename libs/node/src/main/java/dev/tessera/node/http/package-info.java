/** What REST routes share: bounded bodies, and every error as application/problem+json. */
@NullMarked
package dev.tessera.node.http;

import org.jspecify.annotations.NullMarked;
