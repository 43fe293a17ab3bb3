/** The zone's place in the cluster: registering with world, taking its orders, and draining. */
@NullMarked
package dev.tessera.zone.membership;

import org.jspecify.annotations.NullMarked;
