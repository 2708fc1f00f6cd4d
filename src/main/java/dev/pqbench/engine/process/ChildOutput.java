package dev.pqbench.engine.process;

import dev.pqbench.engine.protocol.RecordCodec;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;

/**
 * Splits what a child JVM writes into its messages and the lines that it prints. It holds little,
 * however long a line is. A message may begin in the middle of a line.
 */
final class ChildOutput {
  /** The rest of a printed line is left out. */
  private static final int MAX_LINE_LENGTH = 2000;

  /** More than the longest command line, whose flags a fork sends back. */
  private static final int MAX_MESSAGE_LENGTH = 8 << 20;

  /** It starts with a control character, which does not come again in it. */
  private static final char[] MARK = RecordCodec.MARK.toCharArray();

  private final Consumer<String> messages;
  private final Consumer<String> lines;
  private final StringBuilder text = new StringBuilder();
  private boolean inMessage;
  private boolean afterReturn;

  /** How many of the latest characters are the start of a mark. They are not in the text yet. */
  private int marked;

  private ChildOutput(Consumer<String> messages, Consumer<String> lines) {
    this.messages = messages;
    this.lines = lines;
  }

  /** Reads to the end. */
  static void split(Reader output, Consumer<String> messages, Consumer<String> lines)
      throws IOException {
    ChildOutput splitter = new ChildOutput(messages, lines);
    char[] chunk = new char[1 << 13];
    for (int length = output.read(chunk); length >= 0; length = output.read(chunk)) {
      splitter.take(chunk, length);
    }
    splitter.releaseMark();
    splitter.endUnlessEmpty();
  }

  /** Plain text is taken in one piece: a benchmark that prints waits for this loop. */
  private void take(char[] chunk, int length) {
    int at = 0;
    while (at < length) {
      int from = at;
      while (marked == 0 && at < length && chunk[at] >= ' ') {
        at++;
      }
      if (at > from) {
        append(chunk, from, at - from);
        afterReturn = false;
      } else {
        take(chunk[at++]);
      }
    }
  }

  private void take(char next) {
    if (next != MARK[marked]) {
      releaseMark();
    }
    if (next == MARK[marked]) {
      if (++marked == MARK.length) {
        marked = 0;
        endUnlessEmpty();
        inMessage = true;
      }
    } else if (next == '\r' || (next == '\n' && !afterReturn)) {
      end();
    } else if (next != '\n') {
      append(new char[] {next}, 0, 1);
    }
    afterReturn = next == '\r';
  }

  private void releaseMark() {
    append(MARK, 0, marked);
    marked = 0;
  }

  private void append(char[] more, int from, int count) {
    int room = (inMessage ? MAX_MESSAGE_LENGTH : MAX_LINE_LENGTH) - text.length();
    if (room >= 0) {
      text.append(new String(more, from, Math.min(room, count)));
      text.append(count > room ? " [the rest of the line is left out]" : "");
    }
  }

  private void endUnlessEmpty() {
    if (!text.isEmpty()) {
      end();
    }
  }

  private void end() {
    (inMessage ? messages : lines).accept(text.toString());
    text.setLength(0);
    inMessage = false;
  }
}
