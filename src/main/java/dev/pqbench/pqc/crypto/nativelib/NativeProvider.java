package dev.pqbench.pqc.crypto.nativelib;

import com.sun.jna.Library;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import dev.pqbench.common.BadInputException;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.NotLoadedException;
import dev.pqbench.pqc.crypto.provider.NativeFiles;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/**
 * A native library under the name that rows give it.
 *
 * @param java gives the back ends of the few steps that run in Java
 */
public record NativeProvider(ProviderName name, Binding binding, Backend.Source java) {
  private static final Map<Path, Binding> LOADED = new HashMap<>();

  /** Loads the library, unless this JVM has loaded it already. */
  public static synchronized NativeProvider of(
      ProviderName name, Function<NativeLibrary, Binding> bind, Backend.Source java)
      throws NoSuchAlgorithmException {

    if (!Platform.is64Bit()) {
      throw new NotLoadedException(name.id(), "it needs a 64-bit JVM", null);
    }
    Path file;
    try {
      file = NativeFiles.find(name);
    } catch (BadInputException missing) {
      throw new NotLoadedException(name.id(), String.valueOf(missing.getMessage()), missing);
    }
    Binding binding = LOADED.get(file);
    if (binding == null) {
      binding = load(name, file, bind);
      LOADED.put(file, binding);
    }
    return new NativeProvider(name, binding, java);
  }

  public Backend backend(Algorithm algorithm) {
    return binding.backend(algorithm, this);
  }

  private static Binding load(ProviderName name, Path file, Function<NativeLibrary, Binding> bind)
      throws NoSuchAlgorithmException {
    // JNA starts a thread. In a benchmark's thread group, it would count as one that the benchmark
    // works on.
    FutureTask<Binding> loading = new FutureTask<>(() -> bind.apply(open(file)));
    new Thread(Thread.currentThread().getThreadGroup().getParent(), loading, "native-loader")
        .start();
    try {
      return loading.get();
    } catch (ExecutionException e) {
      throw new NotLoadedException(
          name.id(),
          "%s cannot be used (%s). %s"
              .formatted(
                  file,
                  reason(Objects.requireNonNullElse(e.getCause(), e), file),
                  NativeFiles.remedy(name.library())),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static NativeLibrary open(Path file) {
    // JNA's default makes a library's symbols global. A second version would then call the first.
    int lazyAndLocal = Platform.isMac() ? 0x1 | 0x4 : 0x1;
    return NativeLibrary.getInstance(
        file.toString(),
        Platform.isWindows() ? Map.of() : Map.of(Library.OPTION_OPEN_FLAGS, lazyAndLocal));
  }

  /** JNA lists each of its attempts, a line each. The first has the system's reason. */
  private static String reason(Throwable thrown, Path file) {

    return String.valueOf(thrown.getMessage())
        .lines()
        .filter(line -> !line.startsWith("Unable to load library"))
        .findFirst()
        .orElse("")
        .replace(file + ": ", "")
        .replaceFirst("^Error looking up function '(\\w+)'.*", "it has no function $1");
  }
}
