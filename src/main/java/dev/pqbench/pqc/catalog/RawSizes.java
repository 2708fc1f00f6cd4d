package dev.pqbench.pqc.catalog;

/**
 * Raw sizes in bytes, without ASN.1 framing; 0 where a size does not apply.
 *
 * @param privateKey the specification's private key, or the symmetric key; libraries encode private
 *     keys in several ways, so this one is not checked
 * @param output the ciphertext, signature or digest; for a symmetric cipher, its tag
 * @param outputVaries whether {@code output} is a maximum
 * @param secret the shared secret of a KEM
 * @param padding a symmetric cipher's padding block, or what a public-key cipher's padding takes
 */
public record RawSizes(
    int publicKey,
    int privateKey,
    int output,
    boolean outputVaries,
    int secret,
    int nonce,
    int padding) {}
