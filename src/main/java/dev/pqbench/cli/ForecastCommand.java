package dev.pqbench.cli;

import picocli.CommandLine.Command;

/** {@code pqbench forecast}. */
@Command(
    name = "forecast",
    description = "Models the cost at payload sizes that were not measured.")
final class ForecastCommand {}
