package dev.pqbench.cli;

import picocli.CommandLine.Command;

/** {@code pqbench merge}. */
@Command(name = "merge", description = "Joins the run folders of one plan's shards.")
final class MergeCommand {}
