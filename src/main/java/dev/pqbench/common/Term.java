package dev.pqbench.common;

/**
 * An argument of a {@link Message} that each front end words in its own way. {@code toString} gives
 * the words of the command line, which reports use too.
 */
public sealed interface Term permits Option, Command, Remedy {}
