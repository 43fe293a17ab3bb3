/** The entities of a cell, and their stored form. */
@NullMarked
package dev.tessera.simulation.entity;

import org.jspecify.annotations.NullMarked;
