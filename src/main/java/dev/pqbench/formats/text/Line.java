package dev.pqbench.formats.text;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;

/** The place of one line in a text, from which reading can go on. Numbers start at 1. */
record Line(String content, long number, int start, int end) {
  static Line first(String content) {
    return at(content, 1, 0);
  }

  /** False past the last line. */
  boolean exists() {
    return start < content.length();
  }

  String text() {
    return content.substring(start, end);
  }

  Line next() {
    int following = end + (content.startsWith("\r\n", end) ? 2 : 1);
    return at(content, number + 1, Math.min(following, content.length()));
  }

  /** This line and all after it. */
  Reader toEnd() throws IOException {
    Reader reader = new StringReader(content);
    reader.skip(start);
    return reader;
  }

  private static Line at(String content, long number, int start) {
    int end = start;
    while (end < content.length() && content.charAt(end) != '\n' && content.charAt(end) != '\r') {
      end++;
    }
    return new Line(content, number, start, end);
  }
}
