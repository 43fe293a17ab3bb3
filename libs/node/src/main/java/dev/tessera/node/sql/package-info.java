/** SQL kept in files. */
@NullMarked
package dev.tessera.node.sql;

import org.jspecify.annotations.NullMarked;
