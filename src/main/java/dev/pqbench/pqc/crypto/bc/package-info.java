/**
 * Adapters that link against Bouncy Castle. They are loaded beside it, in the provider's own class
 * loader. Internal: it may change in any release.
 */
@NullMarked
package dev.pqbench.pqc.crypto.bc;

import org.jspecify.annotations.NullMarked;
