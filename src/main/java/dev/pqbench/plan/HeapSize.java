package dev.pqbench.plan;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The heap that a fork starts with. It is small and touched in advance, since memory that is first
 * touched while measuring costs page faults that a long-running program does not pay.
 *
 * @param nativeBytes the messages and outputs that a native library keeps beside the heap
 */
public record HeapSize(long youngBytes, long initialBytes, long nativeBytes) {
  private static final long BASE_BYTES = 32 << 20;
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

  /** One with room for a case's payloads. */
  public static HeapSize forPayloads(Case timed) {
    long payloads = (long) timed.payloadOrZero() * timed.threads();
    long young = wholeMebibytes(Math.max(BASE_BYTES, 5 * payloads));
    return new HeapSize(
        young,
        young + wholeMebibytes(BASE_BYTES + 6 * payloads),
        timed.traits().staysOnHeap() ? 0 : 7 * payloads);
  }

  /** About how much memory the whole JVM then takes. */
  public long residentBytes() {
    return initialBytes + nativeBytes + JVM_BYTES;
  }

  private static long wholeMebibytes(long bytes) {
    return bytes >> 20 << 20;
  }
}
