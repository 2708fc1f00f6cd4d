package dev.pqbench.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Versions;
import dev.pqbench.testing.Invocation;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The real zip, unpacked read-only under a path with spaces, and a user who cannot write to it. */
record Unpacked(Path root, Path work) {
  private static final String NAME = "pqbench-" + Versions.BUILD.pqbench();

  /** Root ignores permissions, and has a Maven repository that could hide a missing jar. */
  private static final List<String> ORDINARY_USER =
      System.getProperty("user.name").equals("root")
          ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
          : List.of();

  static Unpacked into(Path folder) throws Exception {
    Path opt = folder.resolve("Program Files");
    Path work = Files.createDirectory(folder.resolve("my work"));
    succeed("unzip", "-q", "target/" + NAME + ".zip", "-d", opt.toString());
    succeed("chmod", "-R", "a-w", opt.toString());
    succeed("chmod", "a+rx", folder.toString(), opt.toString());
    succeed("chmod", "a+rwx", work.toString());
    return new Unpacked(opt.resolve(NAME), work);
  }

  /** Lets the user into a folder that a test has made, whatever the umask. */
  static void share(Path folder) throws Exception {
    succeed("chmod", "-R", "a+rx", folder.toString());
  }

  Path launcher() {
    return root.resolve("bin/pqbench");
  }

  /** Runs a command in the working folder, with no environment but a PATH and this. */
  Invocation run(Map<String, String> environment, Object... command) throws Exception {
    List<String> words = new ArrayList<>(ORDINARY_USER);
    Arrays.stream(command).map(String::valueOf).forEach(words::add);
    Path out = work.resolveSibling("out");
    Path err = work.resolveSibling("err");
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(work.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", "/usr/bin:/bin");
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      return new Invocation(process.waitFor(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroy();
    }
  }

  private static void succeed(String... command) throws Exception {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }
}
