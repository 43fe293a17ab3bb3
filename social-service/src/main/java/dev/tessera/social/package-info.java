/** The social service. */
@NullMarked
package dev.tessera.social;

import org.jspecify.annotations.NullMarked;
