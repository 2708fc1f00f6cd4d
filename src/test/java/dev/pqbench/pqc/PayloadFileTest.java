package dev.pqbench.pqc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PayloadFileTest {
  @TempDir Path folder;

  @Test
  void aFolderGivesItsVisibleFiles_smallestFirst() throws IOException {
    write("big.bin", 300);
    write("sub/small.bin", 0);
    write(".DS_Store", 5);
    write(".git/config", 5);
    assertThat(list(folder))
        .extracting(file -> file.name() + " " + file.bytes())
        .containsExactly("sub/small.bin 0", "big.bin 300");
  }

  @Test
  void namesakesAreToldApart_andOneFileCountsOnce() throws IOException {
    Path one = write("a/x", 1);
    assertThat(list(one, write("b/x", 1), one))
        .extracting(PayloadFile::name)
        .containsExactly("x (1)", "x (2)");
  }

  @Test
  void whatCannotBeAPayloadIsNamed() throws IOException {
    assertThatThrownBy(() -> list(folder.resolve("none")))
        .hasMessageContaining("there is no such file");
    assertThatThrownBy(() -> list(folder)).hasMessageContaining("holds no ordinary file");
    try (RandomAccessFile huge = new RandomAccessFile(write("huge/f", 0).toFile(), "rw")) {
      huge.setLength(PayloadSizes.MAX_BYTES + 1L);
    }
    assertThatThrownBy(() -> list(folder.resolve("huge")))
        .hasMessageContaining("over the limit of 64 MiB");
    write("deep/".repeat(18) + "f", 0);
    assertThatThrownBy(() -> list(folder.resolve("deep"))).hasMessageContaining("nested deeper");
    for (int file = 0; file <= PayloadFile.MAX_FILES; file++) {
      write("many/" + file, 0);
    }
    assertThatThrownBy(() -> list(folder.resolve("many")))
        .hasMessageContaining("over the limit of 500");
  }

  @Test
  void filesReplaceTheUsualSizes_ofSignaturesCiphersAndHashes() throws IOException {
    Invocation plan =
        Invocation.of(
            "run",
            "Ed25519",
            "AES-256-GCM",
            "SHA-256",
            "--payload-file",
            write("f", 7),
            "--dry-run",
            "--format",
            "csv");
    assertThat(plan.out().lines().skip(1))
        .hasSize(6)
        .filteredOn(line -> line.contains(",7,1,average,file=f,"))
        .hasSize(5);
  }

  private Path write(String name, int bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), new byte[bytes]);
  }

  private static List<PayloadFile> list(Path... paths) {
    return PayloadFile.list(Stream.of(paths).map(Path::toString).toList());
  }
}
