/** Authenticated gRPC between services. */
@NullMarked
package dev.tessera.node.rpc;

import org.jspecify.annotations.NullMarked;
