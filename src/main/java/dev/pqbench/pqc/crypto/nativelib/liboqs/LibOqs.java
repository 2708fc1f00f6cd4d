package dev.pqbench.pqc.crypto.nativelib.liboqs;

import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_CPU_has_extension;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_init;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_randombytes_custom_algorithm;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_randombytes_switch_algorithm;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_version;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.nativelib.Binding;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeFunctions;
import dev.pqbench.pqc.crypto.nativelib.NativeProvider;
import java.lang.ref.Reference;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One liboqs. */
public final class LibOqs implements Binding {
  static final int SUCCESS = 0;

  /** The enum {@code OQS_CPU_EXT}, from 1 on. */
  private static final List<String> EXTENSIONS =
      List.of(
          "ADX AES AVX AVX2 AVX512 BMI1 BMI2 PCLMULQDQ VPCLMULQDQ POPCNT SSE SSE2 SSE3 AES SHA2 SHA3 NEON"
              .split(" "));

  private final NativeFunctions<LiboqsFunction> functions;

  /** A source of randomness that liboqs calls. */
  public interface RandomBytes extends Callback {
    void invoke(Pointer out, long length);
  }

  public LibOqs(NativeLibrary library) {
    String version = library.getFunction("OQS_version").invokeString(new Object[0], false);
    if (version.matches("0\\.(\\d|10|11)\\..*")) {
      throw new UnsatisfiedLinkError("liboqs " + version + " is older than 0.12");
    }
    functions = new NativeFunctions<>(library, LiboqsFunction.class);
    functions.call(OQS_init);
  }

  @Override
  public String version() {
    return functions.text(OQS_version);
  }

  /** A build for one processor detects nothing when it runs. */
  @Override
  public String cpuFeatures() {
    String found =
        IntStream.range(0, EXTENSIONS.size())
            .filter(at -> (int) functions.call(OQS_CPU_has_extension, at + 1L) != 0)
            .mapToObj(EXTENSIONS::get)
            .collect(Collectors.joining(" "));
    return found.isEmpty() ? "as compiled" : found;
  }

  @Override
  public Backend backend(Algorithm algorithm, NativeProvider provider) {
    return new LiboqsBackend(this, algorithm, provider);
  }

  long call(LiboqsFunction function, long... arguments) {
    return functions.call(function, arguments);
  }

  LongConsumer freeing(LiboqsFunction function) {
    return address -> functions.call(function, address);
  }

  /** For a function that returns an {@code OQS_STATUS}. */
  void check(LiboqsFunction function, long... arguments) {
    int status = (int) functions.call(function, arguments);
    if (status != SUCCESS) {
      throw new ProviderException(function + " failed with status " + status);
    }
  }

  /** For test vectors. The library has one source of randomness for the whole process. */
  synchronized <T> T withRandom(SecureRandom random, Backend.Attempt<T> call)
      throws GeneralSecurityException {
    RandomBytes source =
        (out, length) -> {
          byte[] bytes = new byte[Math.toIntExact(length)];
          random.nextBytes(bytes);
          out.write(0, bytes, 0, bytes.length);
        };
    NativeBuffer name = new NativeBuffer();
    call(
        OQS_randombytes_custom_algorithm,
        Pointer.nativeValue(CallbackReference.getFunctionPointer(source)));
    try {
      return call.run();
    } finally {
      check(OQS_randombytes_switch_algorithm, name.copyOf("system"));
      Reference.reachabilityFence(name);
      Reference.reachabilityFence(source);
    }
  }
}
