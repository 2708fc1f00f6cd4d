package dev.pqbench.app.options;

import dev.pqbench.common.Build;
import dev.pqbench.common.Secrets;
import dev.pqbench.plan.ProviderArguments;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.ProviderList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where algorithms run. */
public final class PlatformOptions {
  @Option(
      names = "--provider",
      split = ",",
      paramLabel = "NAME",
      description =
          "bc, jdk, conscrypt, accp, or all of these; openssl, liboqs, or native for both; bc-fips, bc-lts; bc@VERSION, openssl@PATH, liboqs@PATH; or a build of your own as NAME=JAR.")
  private List<String> providers = new ArrayList<>();

  @Option(
      names = "--provider-jar",
      paramLabel = "JAR",
      description = "A jar of your own JCA provider. Repeatable.")
  private List<Path> providerJars = new ArrayList<>();

  @Option(names = "--provider-class", paramLabel = "CLASS", description = "That provider's class.")
  private @Nullable String providerClass;

  @Option(
      names = "--jvm",
      paramLabel = "JAVA_HOME",
      description = "A JDK to run on. Repeatable; the default is this one.")
  private List<Path> jvms = new ArrayList<>();

  @Option(
      names = "--jvm-arg",
      paramLabel = "FLAG",
      description =
          "A flag for the forks, as in --jvm-arg=-XX:+UseG1GC. Repeatable. A secret in it is saved as ***, and --resume needs it again.")
  private List<String> jvmArgs = new ArrayList<>();

  public Request.Platforms platforms() {
    return platforms(List.of());
  }

  /** With a user's JMH jars, as they were typed. */
  Request.Platforms withJmh(List<String> jars) {
    return platforms(List.of(), jars);
  }

  /** With these providers where the user named none. */
  public Request.Platforms platforms(List<String> otherwise) {
    return platforms(otherwise, List.of());
  }

  private Request.Platforms platforms(List<String> otherwise, List<String> jmhJars) {
    List<String> names = ProviderList.resolved(providers.isEmpty() ? otherwise : providers);
    return new Request.Platforms(
        new ProviderArguments(names, absolute(providerJars), providerClass).providers(),
        absolute(jvms),
        jvmArgs(),
        Build.resolved(jmhJars));
  }

  List<String> jvmArgs() {
    Secrets.requireReal(jvmArgs);
    return List.copyOf(jvmArgs);
  }

  /** So that a run can be resumed from another folder. */
  static List<String> absolute(List<Path> paths) {
    return paths.stream().map(path -> path.toAbsolutePath().normalize().toString()).toList();
  }
}
