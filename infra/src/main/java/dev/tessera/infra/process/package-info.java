/** Child processes that are restarted, signalled, stopped in order and never left behind. */
@NullMarked
package dev.tessera.infra.process;

import org.jspecify.annotations.NullMarked;
