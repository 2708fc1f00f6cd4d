package dev.pqbench.app;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.report.document.Block;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * The folder {@code NAME-images} beside a report {@code NAME.md}. The user has named none of its
 * files, so a picture replaces only what an earlier report of that name wrote, and nobody has
 * changed since. To tell, each PNG carries a stamp: a checksum of itself and the report's name.
 */
record PictureFolder(Path report) {
  /** A PNG starts with its signature and its IHDR chunk, after which a text chunk may come. */
  private static final int HEADER_BYTES = 8 + 25;

  private static final String STAMP = "tEXtComment\0pqbench report ";
  private static final int STAMP_BYTES = 4 + STAMP.length() + 8 + 4;
  private static final int MOST_BYTES = 64 << 20;

  Path path() {
    String name = String.valueOf(report.getFileName());
    return report.resolveSibling(name.substring(0, name.lastIndexOf('.')) + "-images");
  }

  /** Saves it as {@code ID.png}, or {@code ID-2.png} if that is taken, and returns the file. */
  Path save(Block.Picture picture) {
    Path file = path().resolve(picture.id() + ".png");
    for (int copy = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isOwn(file); copy++) {
      file = path().resolve(picture.id() + "-" + copy + ".png");
    }
    AtomicFile.write(file, stamped(picture.png().get()));
    return file;
  }

  private boolean isOwn(Path file) {
    try {
      if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > MOST_BYTES) {
        return false;
      }
      byte[] png = Files.readAllBytes(file);
      return png.length > HEADER_BYTES + STAMP_BYTES && Arrays.equals(png, stamped(unstamped(png)));
    } catch (IOException unreadable) {
      return false;
    }
  }

  private byte[] stamped(byte[] png) {
    byte[] name = String.valueOf(report.getFileName()).getBytes(StandardCharsets.UTF_8);
    byte[] chunk =
        (STAMP + HexFormat.of().toHexDigits(checksum(name, png)))
            .getBytes(StandardCharsets.ISO_8859_1);
    // A chunk is the length of its data, its type of four letters, the data, and a checksum.
    return ByteBuffer.allocate(png.length + STAMP_BYTES)
        .put(png, 0, HEADER_BYTES)
        .putInt(chunk.length - 4)
        .put(chunk)
        .putInt(checksum(chunk))
        .put(png, HEADER_BYTES, png.length - HEADER_BYTES)
        .array();
  }

  private static byte[] unstamped(byte[] png) {
    int rest = HEADER_BYTES + STAMP_BYTES;
    return ByteBuffer.allocate(png.length - STAMP_BYTES)
        .put(png, 0, HEADER_BYTES)
        .put(png, rest, png.length - rest)
        .array();
  }

  private static int checksum(byte[]... parts) {
    CRC32 sum = new CRC32();
    Arrays.stream(parts).forEach(sum::update);
    return (int) sum.getValue();
  }
}
