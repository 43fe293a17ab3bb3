/** The fakes behind the testkit. Not for games: these may change in any release. */
@NullMarked
package dev.tessera.testkit.internal;

import org.jspecify.annotations.NullMarked;
