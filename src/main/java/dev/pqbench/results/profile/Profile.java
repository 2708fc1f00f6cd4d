package dev.pqbench.results.profile;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Cancellation;
import dev.pqbench.common.Units;
import java.io.IOException;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;

/**
 * A recording of Flight Recorder or async-profiler, without the frames of JMH's harness and the
 * samples of what is not timed.
 *
 * @param time one for each sample
 * @param allocation by bytes; each stack ends in the type that was allocated
 */
public record Profile(CallTree time, CallTree allocation) {
  private static final long MOST_BYTES = 200_000_000;
  private static final int DEEPEST = 256;
  private static final int LINES = 25;

  /** JMH's measuring loop, which is named after the method that it times. */
  private static final Pattern LOOP = Pattern.compile("(.+)_(thrpt|avgt|sample|ss)_jmhStub");

  /** Outside that loop, these run set-ups, tear-downs and the profiler itself. */
  private static final Pattern HARNESS =
      Pattern.compile(
          "org\\.openjdk\\.jmh\\.runner\\..*|dev\\.pqbench\\.engine\\..*|jdk\\.jfr\\..*");

  /** What the loop calls for itself: its clock and its blackhole. */
  private static final Pattern OF_LOOP =
      Pattern.compile("(java|org\\.openjdk\\.jmh\\.(infra|util))\\..*");

  /** On the stacks of the JIT's threads, whose work is no part of a warm call. */
  private static final String COMPILER = "CompileBroker::";

  private static final Pattern ADDRESS =
      Pattern.compile("(?<=\\$\\$Lambda).*|[/+.]0x\\p{XDigit}+.*");

  public static Profile read(Path file) {
    Profile profile =
        new Profile(
            new CallTree(new StackFrame("", "all")), new CallTree(new StackFrame("", "all")));
    Set<Long> allocating = new HashSet<>();
    // A recording has each stack once, for all the events that share it.
    IdentityHashMap<RecordedStackTrace, List<StackFrame>> stacks = new IdentityHashMap<>();
    try (RecordingFile recording = new RecordingFile(file)) {
      if (Files.size(file) > MOST_BYTES) {
        throw new BadInputException(
            "%s is over the limit of %d MB for a profile. Open it in JDK Mission Control."
                .formatted(file, MOST_BYTES / 1_000_000));
      }
      while (recording.hasMoreEvents()) {
        Cancellation.check();
        RecordedEvent event = recording.readEvent();
        RecordedStackTrace trace = event.getStackTrace();
        if (trace != null) {
          profile.add(event, stacks.computeIfAbsent(trace, Profile::measuredStack), allocating);
        }
      }
    } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException | InternalError e) {
      throw new BadInputException(
          "cannot read the profile %s (%s). Delete it with its .txt file, and resume the run to record it again."
              .formatted(file, e.getMessage()),
          e);
    }
    return profile;
  }

  /** Each method's own share of the samples, the largest first. */
  public Map<List<StackFrame>, Double> hotMethods() {
    return time.endings(1);
  }

  /** The share of the bytes by method and allocated type, the largest first. */
  public Map<List<StackFrame>, Double> allocationSites() {
    return allocation.endings(2);
  }

  /** The hot methods and allocation sites, as the lines of a text file. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    lines.add("# Hot methods: the share of " + time.total() + " samples in the method itself");
    lines.addAll(largest(hotMethods()));
    if (allocation.total() > 0) {
      lines.add("\n# Allocation sites: the share of the sampled bytes");
      lines.addAll(largest(allocationSites()));
    }
    return lines;
  }

  private static List<String> largest(Map<List<StackFrame>, Double> shares) {
    return shares.entrySet().stream()
        .limit(LINES)
        .map(one -> line(one.getKey(), one.getValue()))
        .toList();
  }

  private static String line(List<StackFrame> frames, double share) {
    String type = frames.size() > 1 ? frames.get(1).name() + " in " : "";
    return "%6s  %s%s".formatted(Units.percent(share), type, frames.get(0).fullName());
  }

  /** Empty unless it belongs to the measurement. */
  private static List<StackFrame> measuredStack(RecordedStackTrace trace) {
    List<StackFrame> stack = isOfMeasurement(trace.getFrames()) ? stack(trace) : List.of();
    return stack.stream().anyMatch(frame -> frame.name().startsWith(COMPILER)) ? List.of() : stack;
  }

  private void add(RecordedEvent event, List<StackFrame> stack, Set<Long> allocating) {
    if (stack.isEmpty()) {
      return;
    }
    boolean timed = !stack.get(0).equals(StackFrame.OTHER_THREADS);
    switch (event.getEventType().getName()) {
      case "jdk.ExecutionSample" -> time.add(stack, 1);
      // Other threads that are in native code are waiting, as for a socket.
      case "jdk.NativeMethodSample" -> {
        if (timed) {
          time.add(stack, 1);
        }
      }
      case "jdk.ObjectAllocationSample" -> {
        // A thread's first sample carries all that it allocated before the recording.
        if (timed && event.getThread() != null && !allocating.add(event.getThread().getId())) {
          allocated(stack, event, "weight");
        }
      }
      case "jdk.ObjectAllocationInNewTLAB", "jdk.ObjectAllocationOutsideTLAB" -> {
        if (timed) {
          allocated(stack, event, event.hasField("tlabSize") ? "tlabSize" : "allocationSize");
        }
      }
      default -> {}
    }
  }

  private void allocated(List<StackFrame> calls, RecordedEvent event, String weight) {
    List<StackFrame> stack = new ArrayList<>(calls);
    String type = event.getClass("objectClass").getName();
    int arrays = type.lastIndexOf('[') + 1;
    String element =
        arrays == 0
            ? type
            : ClassDesc.ofDescriptor(type.substring(arrays).replace('.', '/')).displayName();
    stack.add(
        new StackFrame("", element.substring(element.lastIndexOf('.') + 1) + "[]".repeat(arrays)));
    allocation.add(stack, event.getLong(weight));
  }

  /**
   * Not the harness's or the profiler's work, and no set-up or tear-down, even one that the loop
   * calls.
   */
  private static boolean isOfMeasurement(List<RecordedFrame> frames) {
    List<RecordedMethod> methods =
        frames.stream().map(RecordedFrame::getMethod).filter(Objects::nonNull).toList();
    for (int at = 0; at < methods.size(); at++) {
      if (owner(methods.get(at)).contains("libasyncProfiler")) {
        return false;
      }
      Matcher loop = LOOP.matcher(methods.get(at).getName());
      if (loop.matches()) {
        RecordedMethod called = methods.get(Math.max(0, at - 1));
        return at == 0
            || called.getName().equals(loop.group(1))
            || !isJava(owner(called))
            || OF_LOOP.matcher(owner(called)).matches();
      }
    }
    return methods.stream().noneMatch(method -> HARNESS.matcher(owner(method)).matches());
  }

  private static String owner(RecordedMethod method) {
    return method.getType() == null
        ? ""
        : ADDRESS.matcher(Objects.toString(method.getType().getName(), "")).replaceAll("");
  }

  private static boolean isJava(String owner) {
    return !owner.isEmpty() && !StackFrame.isLibrary(owner);
  }

  /**
   * From the benchmark's method inwards, without method handles, and with a recursion as one call.
   */
  private static List<StackFrame> stack(RecordedStackTrace trace) {
    List<StackFrame> stack = new ArrayList<>();
    boolean timed = trace.isTruncated();
    for (RecordedFrame frame :
        trace.getFrames().subList(0, Math.min(DEEPEST, trace.getFrames().size()))) {
      RecordedMethod method = frame.getMethod();
      if (method == null) {
        continue;
      } else if (LOOP.matcher(method.getName()).matches()) {
        timed = true;
        break;
      }
      String owner = owner(method);
      int dot = owner.lastIndexOf('.');
      StackFrame next =
          isJava(owner)
              ? new StackFrame(
                  owner.substring(0, Math.max(0, dot)),
                  owner.substring(dot + 1) + "." + method.getName())
              : nativeFrame(owner, method.getName());
      if (!next.place().equals("java.lang.invoke")
          && (stack.isEmpty() || !stack.get(stack.size() - 1).equals(next))) {
        stack.add(next);
      }
    }
    if (!timed) {
      stack.add(StackFrame.OTHER_THREADS);
    } else if (stack.isEmpty()) {
      stack.add(new StackFrame("", "[JMH's loop]"));
    }
    Collections.reverse(stack);
    return stack;
  }

  /** A library without symbols is given by its path, which may be a temporary one. */
  private static StackFrame nativeFrame(String library, String function) {
    return function.startsWith("/")
        ? new StackFrame("", "[" + fileName(function) + ", no symbols]")
        : new StackFrame(fileName(library), function);
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1).replaceAll("\\d{8,}", "");
  }
}
