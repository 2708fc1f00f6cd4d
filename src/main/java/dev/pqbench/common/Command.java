package dev.pqbench.common;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A command of pqbench that a message suggests.
 *
 * @param arguments each an {@link Option}, or text as a shell takes it
 */
public record Command(String name, List<Object> arguments) implements Term {
  public static final Command RUN = of("run");
  public static final Command RESUME = of("run", Option.RESUME);
  public static final Command SHOW = of("show");
  public static final Command LIST = of("list");
  public static final Command FORECAST = of("forecast");

  public static Command of(String name, Object... arguments) {
    return new Command(name, List.of(arguments));
  }

  /** As it is typed. */
  public String line() {
    return Stream.concat(Stream.of("pqbench", name), arguments.stream().map(Object::toString))
        .collect(Collectors.joining(" "));
  }

  @Override
  public String toString() {
    return "`" + line() + "`";
  }
}
