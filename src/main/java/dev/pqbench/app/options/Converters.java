package dev.pqbench.app.options;

import dev.pqbench.charts.PrintWidth;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.Names;
import dev.pqbench.common.Secrets;
import dev.pqbench.common.Units;
import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.Shard;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.report.table.TimeScale;
import dev.pqbench.studies.advice.NetworkModel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;

/** How the values of options are read, on the command line and in plan files. */
public final class Converters {
  private Converters() {}

  /** For the command and those under it. An argument that starts with @ is only a name. */
  public static CommandLine register(CommandLine line) {
    line.setExpandAtFiles(false);
    line.registerConverter(Path.class, FileNames::parse);
    line.registerConverter(IterationSpec.class, IterationSpec::parse);
    line.registerConverter(Precision.class, Precision::parse);
    line.registerConverter(TimeLimit.class, TimeLimit::parse);
    line.registerConverter(PrintWidth.class, PrintWidth::parse);
    line.registerConverter(Shard.class, Shard::parse);
    line.registerConverter(NetworkModel.class, NetworkModel::parse);
    line.registerConverter(Charset.class, Converters::encoding);
    acceptEnums(line);
    // These enums take further spellings, so they come after the others.
    line.registerConverter(Policy.class, Policy::parse);
    line.registerConverter(TimeScale.class, TimeScale::parse);
    return line;
  }

  /** A mistake in the options, with the option's name where our own converter found it. */
  public static String describe(CommandLine.ParameterException mistake) {
    if (!(mistake.getCause() instanceof BadInputException cause)) {
      return Secrets.maskFlagsIn(String.valueOf(mistake.getMessage()));
    }
    return (mistake.getArgSpec() instanceof CommandLine.Model.OptionSpec option
            ? option.longestName() + ": "
            : "")
        + Secrets.maskFlagsIn(String.valueOf(cause.getMessage()));
  }

  private static Charset encoding(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          "'" + name + "' is not an encoding. Try UTF-8, UTF-16 or windows-1252.", e);
    }
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // each class is known to be an enum
  private static void acceptEnums(CommandLine line) {
    line.getCommandSpec().args().stream()
        .flatMap(arg -> Arrays.stream(arg.auxiliaryTypes()))
        .filter(Class::isEnum)
        .forEach(
            type ->
                line.registerConverter((Class) type, typed -> Names.parse((Class) type, typed)));
    line.getSubcommands().values().forEach(Converters::acceptEnums);
  }

  /** A number of bytes, such as {@code 4KiB}. */
  public static final class Size implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String typed) {
      return PayloadSizes.parse(typed);
    }
  }

  /** Reads 5% as 0.05. */
  public static final class Percent implements ITypeConverter<Double> {

    @Override
    public Double convert(String typed) {
      return Units.parsePercent(typed)
          .orElseThrow(
              () ->
                  new BadInputException(
                      "'"
                          + typed
                          + "' is not a percentage. Write it with its sign, such as 5% or 0.5%."));
    }
  }
}
