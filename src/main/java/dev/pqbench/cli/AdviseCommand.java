package dev.pqbench.cli;

import picocli.CommandLine.Command;

/** {@code pqbench advise}. */
@Command(name = "advise", description = "Ranks measured algorithms for your needs.")
final class AdviseCommand {}
