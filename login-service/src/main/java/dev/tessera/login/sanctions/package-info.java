/** What game masters have done to accounts and characters, and the refusal of those who are banned. */
@NullMarked
package dev.tessera.login.sanctions;

import org.jspecify.annotations.NullMarked;
