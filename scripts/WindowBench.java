import dev.pqbench.app.ReferenceRun;
import dev.pqbench.app.ResultFiles;
import dev.pqbench.app.Settings;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.ui.Gui;
import dev.pqbench.ui.view.ChartView;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.MenuSelectionManager;
import javax.swing.RepaintManager;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The measurements behind scripts/bench-window, which says how to call them. */
final class WindowBench {
  /** The light theme's text: once it is on the screen, the window has been painted. */
  private static final int TEXT = 0xFF1A1A1A;

  private static final String WARMUP = "3s";
  private static final String MEASURE = "4s";
  private static final int LOOK_MILLIS = 1500;
  private static final List<String> FILTERS =
      List.of("verify", "kyber x25519", "aes", "keygen", "");
  private static final List<String> KINDS =
      Stream.of(
              ChartKind.THROUGHPUT,
              ChartKind.PAYLOAD,
              ChartKind.TOTALS,
              ChartKind.RATIO,
              ChartKind.PARETO,
              ChartKind.RESOURCES,
              ChartKind.CORRELATION,
              ChartKind.SCATTER,
              ChartKind.DISTRIBUTION,
              ChartKind.WARMUP,
              ChartKind.TIME)
          .map(ChartKind::title)
          .toList();
  private static final long PATIENCE_NANOS = 60_000_000_000L;

  private final Path home = Path.of(System.getProperty("user.home"));
  private final Robot robot = new Robot();
  private final String jar;
  private double longestPause;

  private WindowBench(String jar) throws Exception {
    this.jar = jar;
  }

  public static void main(String[] args) throws Exception {
    Locale.setDefault(Locale.ROOT);
    WindowBench bench = new WindowBench(args[0]);
    int number = args.length > 2 ? Integer.parseInt(args[2]) : 0;
    boolean met =
        switch (args.length > 1 ? args[1] : "") {
          case "start" -> bench.start(number > 0 ? number : 5);
          case "load" -> bench.load(number > 0 ? number : 100_000);
          case "react" -> bench.react();
          case "runs" -> bench.runs(number > 0 ? number : 12);
          default -> {
            System.err.println("Usage: scripts/bench-window start|load|react|runs [NUMBER]");
            yield false;
          }
        };
    System.exit(met ? 0 : 1);
  }

  private boolean start(int times) throws Exception {
    DescriptiveStatistics seconds = new DescriptiveStatistics();
    for (int i = 0; i < times; i++) {
      long began = System.nanoTime();
      Process window = pqbench();
      try {
        await(20, this::painted);
        seconds.addValue(since(began));
      } finally {
        end(window);
      }
    }
    System.out.printf(
        "painted after %.2f s (median of %d; %.2f to %.2f)%n",
        seconds.getPercentile(50), times, seconds.getMin(), seconds.getMax());
    return seconds.getPercentile(50) <= 2;
  }

  private boolean load(int rows) throws Exception {
    Random random = new Random(1);
    StringBuilder csv =
        new StringBuilder("Benchmark,Mode,Threads,Samples,Score,Unit,Param: size\n");
    for (int i = 0; i < rows; i++) {
      csv.append(
          "org.example.Bench%d.run%d,avgt,1,25,%f,us/op,%d\n"
              .formatted(i % 100, i % 7, 5 + 900 * random.nextDouble(), i));
    }
    Path file = Files.writeString(home.resolve("large.csv"), csv);
    new Thread(() -> Gui.show(List.of(file))).start();
    await(20, this::painted);
    long began = System.nanoTime();
    await(10, () -> onEventThread(() -> named("Views") != null));
    onEventThread(
        () -> {
          ((JTabbedPane) named("Views")).setSelectedIndex(1);
          return true;
        });
    await(
        10,
        () ->
            onEventThread(
                () -> named("Results") instanceof JTable table && table.getRowCount() == rows));
    double loaded = since(began);
    JTable table = (JTable) onEventThread(() -> named("Results"));
    int mean = onEventThread(() -> table.getColumn("Time").getModelIndex());
    Object first = onEventThread(() -> table.getValueAt(0, mean));
    onEventThread(
        () -> {
          table.getRowSorter().toggleSortOrder(mean);
          return true;
        });
    await(10, () -> onEventThread(() -> !table.getValueAt(0, mean).equals(first)));
    System.out.printf(
        "%d rows in the table after %.1f s, sorted after %.1f s; longest pause %.0f ms%n",
        rows, loaded, since(began), 1000 * longestPause);
    return longestPause <= 0.5;
  }

  /** Each kind of chart and each filter once, in a new JVM, as a user first meets them. */
  private boolean react() throws Exception {
    Path reference = ReferenceRun.ALL_FAMILIES.find().orElseThrow();
    new Thread(() -> Gui.show(List.of(reference))).start();
    await(20, () -> onEventThread(() -> figure() != null));
    DescriptiveStatistics millis = new DescriptiveStatistics();
    for (String kind : KINDS) {
      click("Kind of chart");
      millis.addValue(untilShown(kind, () -> button(kind).doClick(0), WindowBench::figure));
    }
    for (String tab : List.of("Chart", "Table", "Compare")) {
      onEventThread(
          () -> {
            JTabbedPane tabs = (JTabbedPane) named("Views");
            tabs.setSelectedIndex(tabs.indexOfTab(tab));
            return true;
          });
      Callable<Object> shown =
          tab.equals("Chart")
              ? WindowBench::figure
              : () ->
                  named(tab.equals("Table") ? "Results" : "Comparisons") instanceof JTable table
                      ? table.getRowCount()
                      : null;
      for (String typed : FILTERS) {
        millis.addValue(
            untilShown(
                tab + ", filter '" + typed + "'",
                () -> ((JTextField) named("Search the rows")).setText(typed),
                shown));
      }
    }
    System.out.printf(
        "%d changes: median %.0f ms, longest %.0f ms, %d over 300 ms%n",
        millis.getN(),
        millis.getPercentile(50),
        millis.getMax(),
        Arrays.stream(millis.getValues()).filter(one -> one > 300).count());
    return millis.getMax() <= 300;
  }

  /** From a change until what it leads to has been painted. A user first looks for a moment. */
  private double untilShown(String what, Runnable change, Callable<Object> shown) throws Exception {
    Thread.sleep(LOOK_MILLIS);
    Object before = onEventThread(shown);
    long began = System.nanoTime();
    onEventThread(
        () -> {
          change.run();
          MenuSelectionManager.defaultManager().clearSelectedPath();
          return true;
        });
    await(4, () -> onEventThread(() -> shown.call() != null && !isSame(shown.call(), before)));
    onEventThread(
        () -> {
          RepaintManager painter = RepaintManager.currentManager(named("Views"));
          painter.validateInvalidComponents();
          painter.paintDirtyRegions();
          Toolkit.getDefaultToolkit().sync();
          return true;
        });
    double millis = 1000 * since(began);
    System.out.printf("%4.0f ms  %s%n", millis, what);
    return millis;
  }

  private static boolean isSame(Object one, Object other) {
    return one instanceof Integer ? one.equals(other) : one == other;
  }

  private static Object figure() {
    return named("Figure") instanceof ChartView view ? view.figure() : null;
  }

  private void click(String name) throws Exception {
    onEventThread(
        () -> {
          button(name).doClick(0);
          return true;
        });
  }

  private static AbstractButton button(String name) {
    return (AbstractButton) named(name);
  }

  private boolean runs(int pairs) throws Exception {
    DescriptiveStatistics logs = new DescriptiveStatistics();
    boolean windowFirst = new Random().nextBoolean();
    for (int pair = 0; pair < pairs; pair++, windowFirst = !windowFirst) {
      double first = windowFirst ? fromWindow() : headless();
      double second = windowFirst ? headless() : fromWindow();
      double window = windowFirst ? first : second;
      double headless = windowFirst ? second : first;
      System.out.printf(
          "window %.0f ns, headless %.0f ns, ratio %.4f%n", window, headless, window / headless);
      logs.addValue(Math.log(window / headless));
    }
    if (pairs < 2) {
      return false;
    }
    double ratio = Math.exp(logs.getMean());
    double t = new TDistribution(pairs - 1).inverseCumulativeProbability(0.975);
    double reach = Math.exp(t * logs.getStandardDeviation() / Math.sqrt(pairs));
    boolean within = ratio / reach >= 0.97 && ratio * reach <= 1.03;
    System.out.printf(
        "window over headless: %.3f (95%% interval %.3f to %.3f): %s within 3%%%n",
        ratio, ratio / reach, ratio * reach, within ? "shown to be" : "not shown to be");
    return within;
  }

  private double headless() throws Exception {
    Path out = Files.createTempDirectory(home, "headless");
    pqbench(
            "run",
            "ML-KEM-768",
            "--op",
            "encapsulate",
            "--effort",
            "quick",
            "--warmup",
            WARMUP,
            "--measure",
            MEASURE,
            "--out",
            out.toString())
        .waitFor();
    return meanOf(out);
  }

  /** The window remembers the same run, and is worked from the keyboard. */
  private double fromWindow() throws Exception {
    Path parent = Files.createTempDirectory(home, "window");
    Settings settings = Settings.load(Settings.defaultFile());
    settings.setResultsFolder(parent);
    settings.put("operations.keygen.encapsulate.decapsulate", "encapsulate");
    settings.put("effort", "quick");
    settings.put("warmup", WARMUP);
    settings.put("measure", MEASURE);
    settings.save();
    Process window = pqbench();
    try {
      await(20, this::painted);
      robot.mouseMove(640, 600);
      await(
          400,
          () -> {
            pressWithControl(KeyEvent.VK_2);
            Thread.sleep(600);
            pressWithControl(KeyEvent.VK_ENTER);
            Thread.sleep(600);
            return parent.toFile().list().length > 0;
          });
      pressWithControl(KeyEvent.VK_3);
      Path run = parent.toFile().listFiles()[0].toPath();
      await(250, () -> Files.exists(run.resolve("charts")));
      return meanOf(run);
    } finally {
      end(window);
    }
  }

  private static double meanOf(Path run) {
    return ResultFiles.open(run, ReadOptions.DEFAULT).rows().get(0).timing().meanNs();
  }

  private Process pqbench(String... args) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-Duser.home=" + home, "-jar", jar));
    command.addAll(List.of(args));
    return new ProcessBuilder(command)
        .directory(home.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private void end(Process window) throws Exception {
    window.destroy();
    window.waitFor();
    await(20, () -> !painted());
  }

  private boolean painted() {
    int[] pixels =
        robot
            .createScreenCapture(new Rectangle(0, 70, 400, 100))
            .getRGB(0, 0, 400, 100, null, 0, 400);
    return Arrays.stream(pixels).anyMatch(pixel -> pixel == TEXT);
  }

  private void pressWithControl(int key) {
    robot.keyPress(KeyEvent.VK_CONTROL);
    robot.keyPress(key);
    robot.keyRelease(key);
    robot.keyRelease(KeyEvent.VK_CONTROL);
  }

  private <T> T onEventThread(Callable<T> query) throws Exception {
    long asked = System.nanoTime();
    FutureTask<T> task = new FutureTask<>(query);
    EventQueue.invokeLater(task);
    T answer = task.get();
    longestPause = Math.max(longestPause, since(asked));
    return answer;
  }

  private static Component named(String name) {
    return Arrays.stream(Window.getWindows())
        .flatMap(WindowBench::family)
        .filter(one -> one.isShowing() && name.equals(one.getName()))
        .findFirst()
        .orElse(null);
  }

  private static Stream<Component> family(Component component) {
    Component[] children =
        component instanceof Container parent ? parent.getComponents() : new Component[0];
    return Stream.concat(
        Stream.of(component), Arrays.stream(children).flatMap(WindowBench::family));
  }

  private static void await(int pauseMillis, Callable<Boolean> condition) throws Exception {
    long began = System.nanoTime();
    while (!condition.call()) {
      if (System.nanoTime() - began > PATIENCE_NANOS) {
        throw new IllegalStateException("the window did not get there in a minute");
      }
      Thread.sleep(pauseMillis);
    }
  }

  private static double since(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
