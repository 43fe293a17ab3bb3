package dev.tessera.wildwood;

import dev.tessera.game.EntityId;

/** A blow. Whoever gets it decides what it does. */
record Hit(EntityId by, int damage) {}
