package dev.pqbench.fork;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * A child JVM's line to pqbench: its own standard input and output, which no other user can reach.
 * The input closes when the parent dies, however it dies, and the child then ends at once.
 */
public final class Link {
  /** Sets messages apart from whatever else a JVM or a provider prints. */
  public static final String MARK = "@pqbench\t";

  private final BlockingQueue<String> orders = new LinkedBlockingQueue<>();
  private final PrintStream out =
      new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);

  private Link() {}

  /** Starts watching the parent. */
  public static Link open() {
    Link link = new Link();
    Thread watcher = new Thread(link::listen, "pqbench-parent-watch");
    watcher.setDaemon(true);
    watcher.start();
    return link;
  }

  /** Sends tab-separated fields as one line. */
  public void send(Object... fields) {
    StringJoiner line = new StringJoiner("\t", MARK, "\n");
    for (Object field : fields) {
      line.add(String.valueOf(field).replace('\t', ' ').replace('\n', ' ').replace('\r', ' '));
    }
    byte[] bytes = line.toString().getBytes(StandardCharsets.UTF_8);
    out.write(bytes, 0, bytes.length);
  }

  /** Waits for the parent's next line. */
  public String receive() {
    try {
      return orders.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** Ends this JVM without waiting for JMH's threads or a stuck provider. */
  public static void halt(int status) {
    Runtime.getRuntime().halt(status);
  }

  private void listen() {
    try {
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
          .lines()
          .forEach(orders::add);
    } finally {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      halt(1);
    }
  }

  /** The vendor and full version of this JVM, as rows give it. */
  public static String jvmName() {
    return System.getProperty("java.vendor") + " " + Runtime.version();
  }
}
