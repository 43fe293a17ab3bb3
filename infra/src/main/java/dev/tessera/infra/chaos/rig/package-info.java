/** A cluster whose processes and links can be harmed. */
@NullMarked
package dev.tessera.infra.chaos.rig;

import org.jspecify.annotations.NullMarked;
