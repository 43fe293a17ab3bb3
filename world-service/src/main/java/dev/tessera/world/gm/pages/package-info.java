/** What the admin port serves without a token: the console's files, and the OpenAPI document with its page. */
@NullMarked
package dev.tessera.world.gm.pages;

import org.jspecify.annotations.NullMarked;
