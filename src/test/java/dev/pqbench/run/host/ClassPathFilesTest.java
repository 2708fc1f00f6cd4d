package dev.pqbench.run.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.ClassPath;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ClassPathFilesTest {
  @TempDir Path folder;
  @TempDir Path scratch;

  @Test
  void aRunThatIsSavedInAClassFolder_isNoChangeOfIt() throws IOException {
    Files.writeString(folder.resolve("A.class"), "code");
    Map<String, String> before = files(folder).hashes();

    Files.createDirectories(folder.resolve("results/first/logs"));
    Files.writeString(folder.resolve("results/first/run.json"), "{}");

    assertThat(files(folder).copyTo(scratch, () -> {}).hashes()).isEqualTo(before);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAreCopiedAsWhatTheyLeadTo_andALoopDoesNoHarm() throws IOException {
    Path real = Files.createDirectory(folder.resolve("real"));
    Files.writeString(real.resolve("A.class"), "old");
    Path classes = Files.createDirectory(folder.resolve("classes"));
    Files.createSymbolicLink(classes.resolve("example"), real);
    Files.createSymbolicLink(classes.resolve("loop"), classes);

    Path copy = files(classes).copyTo(scratch, () -> {}).path().entries().get(0);
    Files.writeString(real.resolve("A.class"), "new");

    assertThat(copy.resolve("example/A.class")).hasContent("old");
  }

  @Test
  void manifestsAreFollowedFromJarToJar_andAFileThatAppearsIsAChange() throws IOException {
    Path jar = naming("app.jar", "my%20lib.jar");
    Path library = naming("my lib.jar", "app.jar later.jar");
    Map<String, String> before = files(jar).hashes();

    ClassPathFiles.Copy copy = files(jar).copyTo(scratch, () -> {});
    naming("later.jar", "");

    assertThat(copy.hashes()).isEqualTo(before).isNotEqualTo(files(jar).hashes());
    assertThat(copy.path().entries().get(0)).hasSameBinaryContentAs(jar);
    assertThat(copy.path().entries().get(0).resolveSibling("my lib.jar"))
        .hasSameBinaryContentAs(library);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the file would not be sparse")
  void tooMuchIsRefusedBeforeAnythingIsCopied() throws IOException {
    try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("data").toFile(), "rw")) {
      huge.setLength(5L << 30);
    }

    assertThatThrownBy(() -> files(folder).copyTo(scratch, () -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("over 4 GiB");
    assertThat(scratch).isEmptyDirectory();
  }

  private static ClassPathFiles files(Path entry) {
    return new ClassPathFiles(new ClassPath(entry.toString()));
  }

  private Path naming(String jar, String classPath) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
    new JarOutputStream(Files.newOutputStream(folder.resolve(jar)), manifest).close();
    return folder.resolve(jar);
  }
}
