package dev.pqbench.analysis.advice;

import java.time.Year;
import java.time.ZoneOffset;

/**
 * A user's assumptions about the years to come.
 *
 * @param now the year in which the migration starts
 * @param quantumYear when a quantum computer can first break RSA and elliptic curves
 */
public record Horizon(int now, int secrecyYears, int migrationYears, int quantumYear) {
  /** From this year, with the usual assumption for any that is blank. */
  public static Horizon parse(String secrecyYears, String migrationYears, String quantumYear) {
    return new Horizon(
        Year.now(ZoneOffset.UTC).getValue(),
        secrecyYears.isBlank() ? 10 : Typed.whole("the years of secrecy", secrecyYears, 0, 200),
        migrationYears.isBlank() ? 3 : Typed.whole("the years to migrate", migrationYears, 0, 50),
        quantumYear.isBlank() ? 2035 : Typed.whole("the quantum year", quantumYear, 2000, 2200));
  }

  public static Horizon usual() {
    return parse("", "", "");
  }

  /** When today's algorithms go out of use. */
  public int migrated() {
    return now + migrationYears;
  }

  /** When the last data that they protected stops being secret. */
  public int secretUntil() {
    return migrated() + secrecyYears;
  }

  /** The last year that a timeline has to show. */
  public int end() {
    return Math.max(now + 1, Math.max(secretUntil(), quantumYear));
  }
}
