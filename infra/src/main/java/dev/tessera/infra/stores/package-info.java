/** PostgreSQL, Redis and Kafka for a local cluster: started here, or checked where they already run. */
@NullMarked
package dev.tessera.infra.stores;

import org.jspecify.annotations.NullMarked;
