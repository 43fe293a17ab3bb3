/** ID tokens of OpenID Connect providers. */
@NullMarked
package dev.tessera.login.oidc;

import org.jspecify.annotations.NullMarked;
