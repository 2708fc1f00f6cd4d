package dev.pqbench.report.comparison;

import dev.pqbench.report.table.Escape;

/** How the names of cases and methods are set off in a sentence. Either way they stay text. */
enum Markup {
  PLAIN,
  MARKDOWN;

  String text(String text) {
    return this == PLAIN ? Escape.terminal(text) : Escape.markdown(text);
  }

  String code(String name) {
    return this == PLAIN
        ? Escape.terminal(name)
        : "`" + Escape.terminal(name).replace('`', '\'') + "`";
  }

  /** A side's name may be any word, such as "off", so even plain text sets it off. */
  String side(String name) {
    return this == PLAIN ? "'" + code(name) + "'" : code(name);
  }
}
