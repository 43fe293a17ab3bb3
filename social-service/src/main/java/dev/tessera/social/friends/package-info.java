/** Friend requests, friend lists and friends' presence. */
@NullMarked
package dev.tessera.social.friends;

import org.jspecify.annotations.NullMarked;
