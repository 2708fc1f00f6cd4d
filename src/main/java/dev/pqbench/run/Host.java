package dev.pqbench.run;

import com.sun.management.OperatingSystemMXBean;
import dev.pqbench.results.RunInfo;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.software.os.OSProcess;

/** Facts about this computer. None of them names it or its user. */
public final class Host {
  private static final Path GOVERNOR =
      Path.of("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor");

  private Host() {}

  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Physical memory, or a container's limit. */
  public static long memoryBytes() {
    return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getTotalMemorySize();
  }

  public static RunInfo.Machine describe() {
    String os =
        Stream.of("os.name", "os.version", "os.arch")
            .map(System::getProperty)
            .collect(Collectors.joining(" "));
    return new RunInfo.Machine(cpu(), cores(), memoryBytes(), os, governor());
  }

  /** The share of all cores that is busy over the next second. */
  public static double load() {
    return new SystemInfo().getHardware().getProcessor().getSystemCpuLoad(1000);
  }

  /** The share of CPU time since boot that a hypervisor gave to others. */
  public static double stolenShare() {
    long[] ticks = new SystemInfo().getHardware().getProcessor().getSystemCpuLoadTicks();
    return ticks[CentralProcessor.TickType.STEAL.getIndex()]
        / (double) Math.max(1, LongStream.of(ticks).sum());
  }

  /** The present resident memory of a process, for systems that keep no high-water mark. */
  static @Nullable Long residentBytes(long pid) {
    OSProcess process = new SystemInfo().getOperatingSystem().getProcess((int) pid);
    return process == null ? null : process.getResidentMemory();
  }

  private static String cpu() {
    try {
      return new SystemInfo()
          .getHardware()
          .getProcessor()
          .getProcessorIdentifier()
          .getName()
          .strip();
    } catch (LinkageError | UnsupportedOperationException noNativeAccess) {
      return System.getProperty("os.arch");
    }
  }

  private static String governor() {
    try {
      return Files.readString(GOVERNOR).strip();
    } catch (IOException none) {
      return "";
    }
  }
}
