package dev.pqbench.pqc.inputs;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * A cache of inputs that are slow to make. The runner names a private folder, and has it filled
 * before any fork is timed; under plain JMH each fork fills its own memory.
 *
 * <p>Any number of processes may share the folder. An entry never changes: where several make it at
 * once, all use the one that was stored first.
 */
final class InputCache {
  private static final Map<String, List<byte[]>> MEMORY = new HashMap<>();

  /** Makes the parts of one entry, such as the two halves of a key pair. */
  interface Maker {
    List<byte[]> make() throws GeneralSecurityException;
  }

  private InputCache() {}

  /** An entry that is made from others must have their {@link #checksum} in its name. */
  static synchronized List<byte[]> get(String name, Maker maker) throws GeneralSecurityException {
    Path folder = ForkSettings.cacheFolder();
    if (folder == null) {
      List<byte[]> parts = MEMORY.containsKey(name) ? MEMORY.get(name) : maker.make();
      MEMORY.put(name, parts);
      return parts;
    }
    Path file = folder.resolve(fileName(name));
    try {
      if (!Files.exists(file)) {
        storeIfAbsent(folder, file, name, maker.make());
      }
      return read(file, name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A loop, since every fork would wait for the compiling of a regular expression's code. */
  private static String fileName(String name) {
    char[] letters = name.toCharArray();
    for (int at = 0; at < letters.length; at++) {
      char letter = letters[at];
      if (letter > 'z' || !(Character.isLetterOrDigit(letter) || ".@+-".indexOf(letter) >= 0)) {
        letters[at] = '_';
      }
    }
    return new String(letters);
  }

  /** Uses a CRC, since a hash function would warm up code that a cold call uses. */
  static int checksum(List<byte[]> parts) {
    CRC32 crc = new CRC32();
    for (byte[] part : parts) {
      crc.update(part);
    }
    return (int) crc.getValue();
  }

  /** Includes the name, so that one entry cannot be mistaken for another. */
  private static int checksum(String name, List<byte[]> parts) {
    List<byte[]> all = new ArrayList<>(parts);
    all.add(name.getBytes(StandardCharsets.UTF_8));
    return checksum(all);
  }

  private static void storeIfAbsent(Path folder, Path file, String name, List<byte[]> parts)
      throws IOException {
    Path draft = Files.createTempFile(folder, "draft", "");
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
      out.writeInt(parts.size());
      for (byte[] part : parts) {
        out.writeInt(part.length);
        out.write(part);
      }
      out.writeInt(checksum(name, parts));
    }
    // An atomic move replaces its target, so check for one under a lock. The lock is released
    // when the channel closes or the process ends.
    try (FileChannel lock =
        FileChannel.open(
            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      if (!Files.exists(file)) {
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static List<byte[]> read(Path file, String name)
      throws IOException, GeneralSecurityException {
    long size = file.toFile().length();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
      List<byte[]> parts = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        int length = in.readInt();
        if (length < 0 || length > size) {
          throw damaged(name);
        }
        byte[] part = new byte[length];
        in.readFully(part);
        parts.add(part);
      }
      if (in.readInt() != checksum(name, parts)) {
        throw damaged(name);
      }
      return parts;
    } catch (EOFException truncated) {
      throw damaged(name);
    }
  }

  private static GeneralSecurityException damaged(String name) {
    return new GeneralSecurityException(
        "the cached input '" + name + "' was damaged in the temporary folder: run the case again");
  }
}
