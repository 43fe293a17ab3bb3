/** What every service process shares. */
@NullMarked
package dev.tessera.node;

import org.jspecify.annotations.NullMarked;
