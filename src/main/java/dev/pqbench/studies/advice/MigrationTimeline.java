package dev.pqbench.studies.advice;

import java.time.Year;
import java.time.ZoneOffset;

/**
 * A user's assumptions about the years to come.
 *
 * @param now the year in which the migration starts
 * @param quantumYear when a quantum computer can first break RSA and elliptic curves
 */
public record MigrationTimeline(int now, int secrecyYears, int migrationYears, int quantumYear) {
  /** From this year, with the default for any that is blank. */
  public static MigrationTimeline parse(
      String secrecyYears, String migrationYears, String quantumYear) {
    return new MigrationTimeline(
        Year.now(ZoneOffset.UTC).getValue(),
        years("the years of secrecy", secrecyYears, 10, 0, 200),
        years("the years to migrate", migrationYears, 3, 0, 50),
        years("the quantum year", quantumYear, 2035, 2000, 2200));
  }

  private static int years(String what, String typed, int ifBlank, int least, int most) {
    return typed.isBlank() ? ifBlank : RequirementsParser.whole(what, typed, least, most);
  }

  public static MigrationTimeline defaults() {
    return parse("", "", "");
  }

  /** When today's algorithms go out of use. */
  int migrated() {
    return now + migrationYears;
  }

  /** When the last data that they protected stops being secret. */
  int secretUntil() {
    return migrated() + secrecyYears;
  }

  /** The last year that a timeline has to show. */
  int end() {
    return Math.max(now + 1, Math.max(secretUntil(), quantumYear));
  }
}
