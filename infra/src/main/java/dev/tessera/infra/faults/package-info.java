/** Ways to break a local cluster on purpose. */
@NullMarked
package dev.tessera.infra.faults;

import org.jspecify.annotations.NullMarked;
