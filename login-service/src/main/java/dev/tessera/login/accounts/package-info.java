/** Accounts, and the ways to sign in to one. */
@NullMarked
package dev.tessera.login.accounts;

import org.jspecify.annotations.NullMarked;
