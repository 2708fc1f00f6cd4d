package dev.pqbench.studies.inventory;

import dev.pqbench.report.table.Tone;

/** How a use stands; the most urgent first. */
enum Risk {
  WEAK("weak already", Tone.BAD),
  VULNERABLE("quantum-vulnerable", Tone.WARNING),
  UNKNOWN("not judged", Tone.MUTED),
  FINE("fine", Tone.GOOD);

  private final String words;
  private final Tone tone;

  Risk(String words, Tone tone) {
    this.words = words;
    this.tone = tone;
  }

  String words() {
    return words;
  }

  Tone tone() {
    return tone;
  }
}
