package dev.pqbench.compare;

import dev.pqbench.results.Row;

/**
 * A row and the one that it is divided by.
 *
 * @param inOneFile only forks of one run can have taken turns
 */
public record RowPair(Row row, Row baseline, boolean inOneFile) {}
