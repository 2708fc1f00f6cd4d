/** The back end that calls OpenSSL's libcrypto, in version 3.0 and later. */
@NullMarked
package dev.pqbench.pqc.crypto.nativelib.openssl;

import org.jspecify.annotations.NullMarked;
