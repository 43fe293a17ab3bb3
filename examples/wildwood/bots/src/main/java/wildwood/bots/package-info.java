/** Wildwood's simulated players. */
@NullMarked
package wildwood.bots;

import org.jspecify.annotations.NullMarked;
