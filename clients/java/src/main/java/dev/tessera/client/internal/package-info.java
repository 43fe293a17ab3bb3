/** The SDK's plumbing, which may change in any version. */
@NullMarked
package dev.tessera.client.internal;

import org.jspecify.annotations.NullMarked;
