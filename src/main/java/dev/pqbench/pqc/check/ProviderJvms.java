package dev.pqbench.pqc.check;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.Option;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.HeapSize;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import dev.pqbench.pqc.inputs.ForkSettings;
import java.util.ArrayList;
import java.util.List;

/** The JVMs of checkers and forks: the providers' files, and an input cache for each JDK. */
public final class ProviderJvms {
  /**
   * A provider's constructor calls this method of the JDK once for each name that it registers, and
   * no timed call does. Bouncy Castle has thousands of names, so HotSpot would optimise the method,
   * twice, with all that it calls. That took a quarter of a fork's start-up.
   */
  private static final List<String> INTERPRET_REGISTRATION =
      List.of(
          "-XX:CompileCommand=quiet",
          "-XX:CompileCommand=exclude,java.security.Provider::parseLegacy");

  private ProviderJvms() {}

  /** Refuses a jar or a path that was asked for. Any other missing provider only costs its rows. */
  public static void requireUsable(Request.Platforms platforms) {
    for (Build build : platforms.providerBuilds()) {
      boolean isClass = Build.isClassName(build.name());
      build.classPath().requireReadable(isClass ? Option.PROVIDER_JAR : Option.PROVIDER);
      if (isClass && !ProviderJars.holdsClass(build.classPath().entries(), build.name())) {
        throw new BadInputException(
            "the provider's class %s is in none of its jars: check its spelling. A name with a dot stands for a class",
            build.name());
      }
      ProviderJars.of(build);
    }
    platforms.providers().stream()
        .filter(name -> ProviderName.group(name).isEmpty() && !Build.isNamed(name))
        .map(ProviderName::parse)
        .filter(name -> !name.library().isNative() || !name.path().isEmpty())
        .forEach(ProviderJars::of);
  }

  /** The JVM that times a case. */
  public static JvmSpec timing(Case timed, CaseJvms jvms) {
    List<String> flags = new ArrayList<>(stackFor(List.of(timed.build())));
    if (!HeapSize.isSetBy(jvms.platforms().jvmArgs(timed.jvm()))) {
      flags.addAll(timed.traits().heap().flags());
    }
    if (timed.mode() == TimingMode.COLD) {
      // A real first call meets a compiler that is still busy with the provider's start-up.
      flags.add(ForkSettings.COLD_FLAG);
    } else {
      flags.addAll(INTERPRET_REGISTRATION);
    }
    return in(timed.jvm(), jvms).with(flags);
  }

  static JvmSpec checking(JvmChoice jvm, CaseJvms jvms) {
    return in(jvm, jvms)
        .withSerialCollector()
        .with(INTERPRET_REGISTRATION)
        .with(stackFor(ProviderList.names(jvms.platforms().providers())));
  }

  /** liboqs keeps megabytes on the stack for some schemes, such as McEliece. */
  private static List<String> stackFor(List<String> providers) {
    return providers.stream()
            .map(ProviderName.Library::of)
            .anyMatch(ProviderName.Library.LIBOQS::equals)
        ? List.of("-Xss32m")
        : List.of();
  }

  private static JvmSpec in(JvmChoice jvm, CaseJvms jvms) {
    Request.Platforms platforms = jvms.platforms();
    List<String> flags = new ArrayList<>(ForkSettings.flags(jvms.launcher().folderOf(jvm.home())));
    flags.add("--enable-native-access=ALL-UNNAMED");
    for (String provider : ProviderList.names(platforms.providers())) {
      String path =
          platforms
              .build(provider)
              .map(build -> build.classPath().text())
              .orElseGet(() -> ProviderList.find(platforms.providers(), provider).path());
      if (!path.isEmpty()) {
        flags.add("-D" + ProviderJars.property(provider) + "=" + path);
      }
    }
    if (System.getProperty("maven.repo.local") != null) {
      flags.add("-Dmaven.repo.local=" + System.getProperty("maven.repo.local"));
    }
    return new JvmSpec(jvm.home(), JvmSpec.ownClassPath(), flags, platforms.jvmArgs(jvm));
  }
}
