package dev.pqbench.ui.kit;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Remedy;
import dev.pqbench.common.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts messages in the window's words: they name its controls instead of commands and options. */
public final class WindowWords {
  private static final String IN_A_PLAN =
      "Such an option can be typed into a plan, under Set up and Presets.";

  private static final Map<Command, String> PLACES =
      Map.of(
          Command.RUN,
          "a run",
          Command.RESUME,
          "Resume run (on Home)",
          Command.SHOW,
          "the Table tab",
          Command.LIST,
          "Set up",
          Command.FORECAST,
          "the Forecast tab");

  private static final List<Option> ONLY_IN_PLANS =
      Stream.of(Option.values()).filter(one -> one.toString().equals(control(one))).toList();

  private WindowWords() {}

  /** A message that is about nothing but the command line keeps its words. */
  public static String of(Message message) {
    String text = message.in(WindowWords::words);
    if (text.isEmpty()) {
      return message.toString();
    }
    boolean needsPlan = ONLY_IN_PLANS.stream().anyMatch(message::names);
    return needsPlan ? text + (text.endsWith(".") ? " " : ". ") + IN_A_PLAN : text;
  }

  /** A mistake, as whole sentences. */
  public static String of(BadInputException mistake) {
    return of(mistake.message().closed());
  }

  /** A line for each. */
  public static String lines(List<Message> messages) {
    return messages.stream().map(WindowWords::of).collect(Collectors.joining("\n"));
  }

  private static Optional<String> words(Term term) {
    if (term instanceof Option option) {
      return Optional.ofNullable(control(option));
    }
    return term instanceof Command command ? place(command) : Optional.of(way((Remedy) term));
  }

  /** Null where the window has nothing like it. */
  private static @Nullable String control(Option option) {
    return switch (option) {
      case ALGORITHM -> "a filter";
      case ALL -> "All algorithms";
      case ARTIFACTS -> "Save sample keys";
      case BASELINE -> "Baseline";
      case EFFORT -> "Effort";
      case EVERY_SET -> "Every set of the family";
      case FORKS -> "Forks";
      case JMH -> "JMH jar";
      case JVM -> "JDKs";
      case KEYS -> "Keys";
      case LABEL -> "Label";
      case MAX_TIME -> "Time limit";
      case MEASURE -> "Measurement";
      case MODE -> "Mode";
      case OP -> "Operations";
      case OUT -> "Change folder, on Home";
      case PARAM -> "Parameters";
      case PAYLOAD -> "Payload sizes";
      case PAYLOAD_FILE -> "Payload file";
      case PRECISION -> "Precision";
      case PROFILER -> "Profilers";
      case PROVIDER -> "Providers";
      case RESUME -> "Resume run";
      case THREADS -> "Threads";
      case VARIANT -> "JVM variants";
      case WARMUP -> "Warm-up";
      // No control sets these, but a plan can.
      case CALLS,
          FAIL_IF_SLOWER,
          FAIL_UNLESS_FASTER,
          FAIL_UNLESS_WITHIN,
          JVM_ARG,
          MACHINE,
          NO_INTERLEAVE,
          PROVIDER_CLASS,
          PROVIDER_JAR,
          SEED,
          SHARD,
          TIMEOUT ->
          option.toString();
      case ALL_PAIRS,
          COLUMNS,
          ENCODING,
          EXAMPLE,
          EXPLAIN,
          FORMAT,
          HELP,
          MAP,
          PIVOT,
          PRESET,
          TOLERANCE,
          UNIT ->
          null;
    };
  }

  private static Optional<String> place(Command command) {
    if (PLACES.containsKey(command) || !command.name().equals(Command.RUN.name())) {
      return Optional.ofNullable(PLACES.get(command));
    }
    // Such as "a run of AES (Payload sizes: 64; Effort: quick)".
    List<String> parts = new ArrayList<>(List.of("a run of"));
    for (Object argument : command.arguments()) {
      int last = parts.size() - 1;
      if (argument instanceof Option option) {
        String name = control(option);
        if (name == null) {
          return Optional.empty();
        }
        parts.add(name);
      } else {
        parts.set(last, parts.get(last) + (last == 0 ? " " : ": ") + argument);
      }
    }
    String settings = String.join("; ", parts.subList(1, parts.size()));
    return Optional.of(parts.get(0) + (settings.isEmpty() ? "" : " (" + settings + ")"));
  }

  private static String way(Remedy remedy) {
    return switch (remedy) {
      case NAME_UNIT -> "Choose the unit of the scores.";
      case NAME_ENCODING -> "If it is text, choose its encoding.";
      case FILTER_ROWS -> "Narrow them with the filters on the left.";
      case GC_PROFILER -> "-prof gc";
      case STANDARD_EFFORT -> "standard effort";
      case MORE_FORKS -> "Forks, under Set up";
    };
  }
}
