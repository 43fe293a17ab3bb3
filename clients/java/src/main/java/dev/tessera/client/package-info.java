/** The Java SDK: start at {@link dev.tessera.client.TesseraClient}. */
@NullMarked
package dev.tessera.client;

import org.jspecify.annotations.NullMarked;
