/** The command line. */
@NullMarked
package dev.tessera.infra.cli;

import org.jspecify.annotations.NullMarked;
