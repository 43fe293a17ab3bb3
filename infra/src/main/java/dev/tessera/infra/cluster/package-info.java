/** A whole cluster on one machine, in one JVM or as one process per replica. */
@NullMarked
package dev.tessera.infra.cluster;

import org.jspecify.annotations.NullMarked;
