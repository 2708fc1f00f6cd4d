package dev.pqbench.pqc.catalog;

import java.util.List;

/** The sets that some names select, with what the user should know about those names. */
public record Selection(List<Algorithm> algorithms, List<String> notes) {}
