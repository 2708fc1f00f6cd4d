package dev.pqbench.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Standard output that keeps the reason why a write failed, which {@code System.out} discards. */
public final class StandardOutput extends OutputStream {
  private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
  private @Nullable IOException failure;

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  /** After a failure the rest is dropped, so that the output has no gap in its middle. */
  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    try {
      if (failure == null) {
        out.write(bytes, offset, length);
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  /**
   * The exit status of a command that returned {@code status}. Lost output is reported, unless a
   * reader such as {@code head} closed the pipe.
   */
  public synchronized int exitStatus(int status, PrintWriter err) {
    if (failure == null || isPipe()) {
      return status;
    }
    err.println(
        "pqbench: cannot write to standard output (%s), so the output is incomplete. Send it somewhere else."
            .formatted(failure.getMessage()));
    return Math.max(status, Cli.BAD_USAGE);
  }

  /**
   * A file has a position, and a pipe has none. A write to a pipe fails only if its reader left.
   */
  private boolean isPipe() {
    try {
      out.getChannel().position();
      return false;
    } catch (IOException noPosition) {
      return true;
    }
  }
}
