/** The public REST routes and static files, and what guards them. */
@NullMarked
package dev.tessera.gateway.http;

import org.jspecify.annotations.NullMarked;
