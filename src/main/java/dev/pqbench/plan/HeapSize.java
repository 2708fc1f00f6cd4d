package dev.pqbench.plan;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The heap that a fork starts with. The catalog's is touched in advance, since memory that is first
 * touched while measuring costs page faults that a long-running program does not pay.
 *
 * @param nativeBytes the messages and outputs that a native library keeps beside the heap
 */
public record HeapSize(long youngBytes, long initialBytes, long nativeBytes) {
  private static final long BASE_BYTES = 32 << 20;

  /**
   * Each of G1's collections has a fixed cost: with 32 MiB they took 3% of a short AES call. But
   * every fork touches its heap, and in a virtual machine 160 MiB took up to 0.6 s.
   */
  private static final long YOUNG_BYTES = 64 << 20;

  /** With less memory HotSpot chooses the Serial collector, which does well with a small heap. */
  private static final long SMALL_MACHINE_BYTES = 1792L << 20;

  private static final long MIN_LIMIT_BYTES = 1 << 30;
  private static final long JVM_BYTES = 100 << 20;

  private static final Pattern INITIAL = Pattern.compile("-Xms(\\d{1,15})([kKmMgG]?)");

  private static final Pattern ANY_SIZE =
      Pattern.compile("-Xm[snx].*|-XX:(Max|Initial|Min)?(Heap|New)Size=.*");

  /** Whether these flags size the heap, so that pqbench does not. */
  public static boolean isSetBy(List<String> flags) {
    return flags.stream().anyMatch(ANY_SIZE.asMatchPredicate());
  }

  /** For a benchmark that keeps the JVM's own heap: what its {@code @Fork} asks for. */
  static HeapSize declaredBy(List<String> flags) {
    long initial = 2 * BASE_BYTES;
    for (String flag : flags) {
      Matcher size = INITIAL.matcher(flag);
      if (size.matches()) {
        int power =
            size.group(2).isEmpty() ? 0 : 1 + "kmg".indexOf(size.group(2).toLowerCase(Locale.ROOT));
        initial = (long) (Long.parseLong(size.group(1)) * Math.pow(1024, power));
      }
    }
    return new HeapSize(BASE_BYTES, initial, 0);
  }

  /** One with room for a case's payloads, on a machine with this much memory. */
  public static HeapSize forPayloads(Case timed, long memoryBytes) {
    long usual = memoryBytes < SMALL_MACHINE_BYTES ? BASE_BYTES : YOUNG_BYTES;
    long payloads = (long) timed.payloadOrZero() * timed.threads();
    long young = wholeMebibytes(Math.max(usual, 5 * payloads));
    return new HeapSize(
        young,
        young + wholeMebibytes(BASE_BYTES + 6 * payloads),
        timed.traits().staysOnHeap() ? 0 : 7 * payloads);
  }

  /**
   * The flags that give a JVM this heap. G1 would grow it in the middle of a turn once collecting
   * takes 1% of the time. That share rises with {@code GCTimeRatio=1} and a nearer limit.
   */
  public List<String> flags() {
    return List.of(
        "-Xms" + (initialBytes >> 20) + "m",
        "-Xmn" + (youngBytes >> 20) + "m",
        "-Xmx" + (Math.max(MIN_LIMIT_BYTES, 4 * initialBytes) >> 20) + "m",
        "-XX:GCTimeRatio=1",
        "-XX:+AlwaysPreTouch");
  }

  /** About how much memory the whole JVM then takes. */
  public long residentBytes() {
    return initialBytes + nativeBytes + JVM_BYTES;
  }

  private static long wholeMebibytes(long bytes) {
    return bytes >> 20 << 20;
  }
}
