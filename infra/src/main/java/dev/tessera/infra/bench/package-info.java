/** Measures a cluster of its own under a workload. */
@NullMarked
package dev.tessera.infra.bench;

import org.jspecify.annotations.NullMarked;
