package dev.pqbench.report.comparison;

/**
 * A verdict for people.
 *
 * @param sentence the answer, short enough to be read once
 * @param method how it was come by, for a tooltip
 */
public record Finding(String sentence, String method) {}
