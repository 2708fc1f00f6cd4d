package dev.pqbench.pqc.crypto.nativelib.liboqs;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_KEM_free;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_KEM_new;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_SIG_free;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_SIG_new;

import com.sun.jna.Pointer;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import java.lang.ref.Reference;
import java.util.Optional;

/**
 * An {@code OQS_KEM} or {@code OQS_SIG}, with the sizes that it declares.
 *
 * @param outputBytes of a ciphertext, or of the longest signature
 * @param secretBytes 0 for a signature scheme
 */
record LiboqsScheme(
    LibOqs lib,
    String name,
    NativeHandle handle,
    int publicKeyBytes,
    int privateKeyBytes,
    int outputBytes,
    int secretBytes) {
  /**
   * Both structs start with two names and a few flags. Later members move between versions; the
   * sizes do not.
   */
  private static final int SIZES_OFFSET = 3 * Long.BYTES;

  /** Empty if this build has nothing of that name. */
  static Optional<LiboqsScheme> find(LibOqs lib, String name, boolean kem) {
    NativeBuffer text = new NativeBuffer();
    long address = lib.call(kem ? OQS_KEM_new : OQS_SIG_new, text.copyOf(name));
    Reference.reachabilityFence(text);
    if (address == NULL) {
      return Optional.empty();
    }
    long[] sizes = new Pointer(address).getLongArray(SIZES_OFFSET, kem ? 4 : 3);
    return Optional.of(
        new LiboqsScheme(
            lib,
            name,
            new NativeHandle(address, lib.freeing(kem ? OQS_KEM_free : OQS_SIG_free)),
            Math.toIntExact(sizes[0]),
            Math.toIntExact(sizes[1]),
            Math.toIntExact(sizes[2]),
            kem ? Math.toIntExact(sizes[3]) : 0));
  }

  long address() {
    return handle.address();
  }

  boolean isKem() {
    return secretBytes > 0;
  }
}
