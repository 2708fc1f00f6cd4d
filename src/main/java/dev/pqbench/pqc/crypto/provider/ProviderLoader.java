package dev.pqbench.pqc.crypto.provider;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads one provider's jars, and the adapters that link against them. It takes only the {@code
 * crypto} packages from the application. So two versions of a library can be loaded in one JVM,
 * whatever an IDE has put on the class path.
 */
final class ProviderLoader extends URLClassLoader {
  static final String LINKED_ADAPTERS = "dev.pqbench.pqc.crypto.bc.";
  private static final String INTERFACES = "dev.pqbench.pqc.crypto.";

  private final List<Source> sources = new ArrayList<>();

  /** A jar, or else a folder of classes. */
  private record Source(Path path, @Nullable JarFile jar, CodeSource origin) {
    @Nullable InputStream open(String file) throws IOException {
      if (jar == null) {
        return Files.isRegularFile(path.resolve(file))
            ? Files.newInputStream(path.resolve(file))
            : null;
      }
      JarEntry entry = jar.getJarEntry(file);
      return entry == null ? null : jar.getInputStream(entry);
    }
  }

  ProviderLoader(List<Path> paths) throws IOException {
    super(new URL[0], ClassLoader.getPlatformClassLoader());
    for (Path path : paths) {
      URL url = path.toUri().toURL();
      addURL(url);
      // Digesting every class of a signed jar would add a third to each fork's start-up. A JDK
      // that insists on signed providers verifies the jar itself, from this code source.
      JarFile jar =
          Files.isRegularFile(path)
              ? new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())
              : null;
      sources.add(new Source(path, jar, new CodeSource(url, (CodeSigner[]) null)));
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String file = name.replace('.', '/') + ".class";
    ClassLoader application = ProviderLoader.class.getClassLoader();
    try {
      if (name.startsWith(LINKED_ADAPTERS)) {
        return define(name, application.getResourceAsStream(file), null);
      }
      if (name.startsWith(INTERFACES)) {
        return application.loadClass(name);
      }
      for (Source source : sources) {
        InputStream bytes = source.open(file);
        if (bytes != null) {
          return define(name, bytes, source.origin());
        }
      }
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    return super.findClass(name);
  }

  private Class<?> define(String name, @Nullable InputStream source, @Nullable CodeSource origin)
      throws IOException, ClassNotFoundException {
    if (source == null) {
      throw new ClassNotFoundException(name);
    }
    try (source) {
      byte[] bytes = source.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length, origin);
    }
  }
}
