/** Lists, a page at a time. */
@NullMarked
package dev.tessera.social.paging;

import org.jspecify.annotations.NullMarked;
