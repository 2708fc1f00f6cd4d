package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.ERR_clear_error;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.ERR_get_error;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.ERR_reason_error_string;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.OpenSSL_version;

import com.sun.jna.NativeLibrary;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.nativelib.Binding;
import dev.pqbench.pqc.crypto.nativelib.NativeFunctions;
import dev.pqbench.pqc.crypto.nativelib.NativeProvider;
import java.security.ProviderException;
import java.util.function.LongConsumer;

/** One libcrypto, with the ways in which its functions report a failure. */
public final class LibCrypto implements Binding {
  private static final int VERSION_TEXT = 0;
  private static final int VERSION_NUMBER = 6;
  private static final int CPU_INFO = 9;
  private static final int VERSION_3 = 0x30000000;
  private final NativeFunctions<OpenSslFunction> functions;

  public LibCrypto(NativeLibrary library) {
    if (library.getFunction("OpenSSL_version_num").invokeInt(new Object[0]) < VERSION_3) {
      String version =
          library.getFunction("OpenSSL_version").invokeString(new Object[] {VERSION_TEXT}, false);
      throw new UnsatisfiedLinkError(version + " is older than OpenSSL 3.0");
    }
    functions = new NativeFunctions<>(library, OpenSslFunction.class);
  }

  @Override
  public String version() {
    return functions.text(OpenSSL_version, VERSION_NUMBER);
  }

  @Override
  public String cpuFeatures() {
    return functions.text(OpenSSL_version, CPU_INFO).replace("CPUINFO: ", "");
  }

  @Override
  public Backend backend(Algorithm algorithm, NativeProvider provider) {
    return new OpenSslBackend(this, algorithm, provider);
  }

  /** For a function that returns nothing, or whose result the caller tests. */
  long call(OpenSslFunction function, long... arguments) {
    return functions.call(function, arguments);
  }

  /** For a function that returns a positive {@code int} unless it fails. */
  int check(OpenSslFunction function, long... arguments) {
    int result = (int) functions.call(function, arguments);
    if (result <= 0) {
      throw new ProviderException(failure(function));
    }
    return result;
  }

  /** For a function that returns a pointer unless it fails. */
  long create(OpenSslFunction function, long... arguments) {
    long pointer = functions.call(function, arguments);
    if (pointer == NULL) {
      throw new ProviderException(failure(function));
    }
    return pointer;
  }

  LongConsumer freeing(OpenSslFunction function) {
    return address -> functions.call(function, address);
  }

  /**
   * Says why a function failed. It empties the thread's queue of errors, which later calls would
   * search.
   */
  String failure(OpenSslFunction function) {
    String reason = functions.text(ERR_reason_error_string, functions.call(ERR_get_error));
    functions.call(ERR_clear_error);
    return Names.join(": ", function + " failed", reason);
  }
}
