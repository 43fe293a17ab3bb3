/** What a service needs to trust an OpenID Connect provider. */
@NullMarked
package dev.tessera.node.oidc;

import org.jspecify.annotations.NullMarked;
