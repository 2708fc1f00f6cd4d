package dev.pqbench;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the code to what docs/architecture.md says of it. */
class ArchitectureTest {
  private static final String ROOT = "dev.pqbench.";
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("dev.pqbench");

  private static final String PAGE = read(Path.of("docs/architecture.md"));

  /** The page's tables of packages: each package, and what it may use. */
  private static final Map<String, Set<String>> MAY_USE =
      Pattern.compile("(?m)^\\| `([a-z.`, ]+)` \\|(?:[^|\n]+\\|)?([a-z, ]+)\\|$")
          .matcher(PAGE)
          .results()
          .flatMap(
              row ->
                  Stream.of(row.group(1).split("`, `"))
                      .map(name -> Map.entry(name, Set.of(row.group(2).strip().split(", ")))))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  /** Not records, but front ends only pass them on, or hear them. */
  private static final Set<String> VALUE_HELPERS = Set.of("RunEvent", "RoundRunner");

  static Stream<String> packages() {
    return MAY_USE.keySet().stream().filter(name -> !name.contains(".")).sorted();
  }

  static Stream<String> subPackages() {
    return CODE.stream()
        .filter(type -> type.getPackageName().startsWith(ROOT))
        .map(type -> prefix(type, 3))
        .filter(name -> name.contains("."))
        .distinct()
        .sorted();
  }

  @Test
  void thePageListsEveryTopPackage_andOnlyRealOnes() {
    assertThat(CODE.stream().filter(type -> type.getPackageName().startsWith(ROOT)))
        .map(type -> prefix(type, 1))
        .isSubsetOf(MAY_USE.keySet());
    assertThat(MAY_USE.keySet()).allMatch(name -> CODE.containPackage(ROOT + name));
  }

  @ParameterizedTest
  @MethodSource("packages")
  void aPackageUsesOnlyWhatItMay(String name) {
    boolean frontEnd = name.equals("cli") || name.equals("ui");
    Set<String> valueLayers = frontEnd ? MAY_USE.get("app") : Set.of();
    forbid(
        name,
        used -> {
          String layer = prefix(used, 1);
          return !(layer.equals(name)
              || layer.equals("common")
              || MAY_USE.get(name).contains(layer)
              || (valueLayers.contains(layer) && isValue(used)));
        });
  }

  /** These packages are all of pqbench that a user's benchmark has on its class path. */
  @Test
  void aForkNeedsOnlyTheJdkAndJmh() {
    String[] own = {ROOT + "engine.fork", ROOT + "engine.protocol"};
    noClasses()
        .that()
        .resideInAnyPackage(own)
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages(
            own[0],
            own[1],
            "",
            "java..",
            "javax..",
            "jdk..",
            "com.sun..",
            "org.openjdk.jmh..",
            "org.jspecify..")
        .check(CODE);
  }

  @ParameterizedTest
  @MethodSource("subPackages")
  void aSubPackageUsesOnlyTheSiblingsThatItMay(String name) {
    String parent = name.substring(0, name.lastIndexOf('.') + 1);
    forbid(
        name,
        used -> {
          String other = prefix(used, name.split("\\.").length);
          return other.startsWith(parent)
              && !other.equals(name)
              && !MAY_USE.getOrDefault(name, Set.of()).contains(other.substring(parent.length()));
        });
  }

  /** A package and one below it may use each other, but never through the same files. */
  @Test
  void noFilesOfDifferentPackagesFormACycle() {
    Map<String, Set<String>> uses = new TreeMap<>();
    for (JavaClass type : CODE) {
      type.getDirectDependenciesFromSelf().stream()
          .map(dependency -> fileOf(dependency.getTargetClass()))
          .filter(name -> name.startsWith(ROOT))
          .forEach(uses.computeIfAbsent(fileOf(type), unused -> new TreeSet<>())::add);
    }
    List<String> onACycle = new ArrayList<>();
    for (String file : uses.keySet()) {
      for (String reached : reachedFrom(file, uses)) {
        if (uses.get(reached).contains(file) && !packageOf(reached).equals(packageOf(file))) {
          onACycle.add(reached + " uses " + file);
        }
      }
    }

    assertThat(uses.get(ROOT + "plan.Plan")).contains(ROOT + "plan.Case");
    assertThat(onACycle).isEmpty();
  }

  @Test
  void theCoreKnowsNoSuite_noCryptography_andNoFrontEnd() {
    String[] core =
        Stream.of("common", "stats", "engine", "plan", "run", "results", "compare")
            .map(name -> ROOT + name + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAnyPackage(core)
        .should()
        .dependOnClassesThat(
            resideInAPackage(ROOT + ".")
                .and(resideOutsideOfPackages(core))
                .or(
                    resideInAnyPackage(
                        "javax.crypto..",
                        "org.bouncycastle..",
                        "java.awt..",
                        "javax.swing..",
                        "picocli..")))
        .check(CODE);
  }

  @Test
  void benchmarksHoldsOnlyBenchmarks() {
    classes()
        .that()
        .resideInAPackage(ROOT + "benchmarks..")
        .and()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .beAssignableTo(ROOT + "benchmarks.CryptoBenchmark")
        .check(CODE);
  }

  /** So renaming a component of any other record cannot change a key. */
  @Test
  void runJsonHoldsOnlyRecordsOfItsOwn() {
    List<JavaClass> held =
        CODE.stream()
            .filter(
                type -> type.isRecord() && fileOf(type).startsWith(ROOT + "results.store.Stored"))
            .flatMap(type -> type.getFields().stream())
            .flatMap(field -> field.getType().getAllInvolvedRawTypes().stream())
            .filter(type -> type.getName().startsWith(ROOT) && !type.isEnum())
            .toList();

    assertThat(held)
        .hasSizeGreaterThan(30)
        .allMatch(type -> type.getName().contains(".store.Stored"));
  }

  @ParameterizedTest
  @CsvSource({
    "org.bouncycastle.., pqc.crypto.bc",
    "dev.pqbench.pqc.crypto.bc, pqc.crypto.bc",
    "dev.pqbench.pqc.crypto.jca, pqc.crypto.jca pqc.crypto.backends",
    "dev.pqbench.pqc.crypto.nativelib.., pqc.crypto.nativelib.. pqc.crypto.backends",
    "dev.pqbench.pqc.crypto.., pqc.. benchmarks app",
    "dev.pqbench.pqc.workload.., pqc.. benchmarks",
    "dev.pqbench.pqc.inputs, pqc.. benchmarks",
    "dev.pqbench.pqc.check, pqc.. app",
    "org.knowm.xchart.., charts.render ui.running"
  })
  void onlyItsOwnUsersLinkAgainst(String library, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            Stream.of(users.split(" ")).map(name -> ROOT + name).toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CODE);
  }

  @Test
  void everyClassAndMethodInTheDocsExists() {
    List<MatchResult> named =
        Pattern.compile("`((?:[a-z]+\\.)+[A-Z]\\w+)(?:#(\\w+))?`")
            .matcher(PAGE + read(Path.of("CONTRIBUTING.md")))
            .results()
            .filter(name -> !name.group(1).startsWith("java"))
            .toList();

    assertThat(named).hasSizeGreaterThan(20);
    for (MatchResult name : named) {
      JavaClass type = CODE.get(ROOT + name.group(1));
      if (name.group(2) != null) {
        assertThat(type.getMethods()).map(JavaMethod::getName).contains(name.group(2));
      }
    }
  }

  @Test
  void noTwoClassesShareAName_andNoneTakesOneThatReadersKnowFromElsewhere() throws IOException {
    List<String> taken = new ArrayList<>(List.of("Toolkit", "ResultSet"));
    new ClassFileImporter()
        .importPackages("org.openjdk.jmh.annotations")
        .that(JavaClass.Predicates.TOP_LEVEL_CLASSES)
        .forEach(type -> taken.add(type.getSimpleName()));
    List<String> ours;
    try (Stream<Path> files = Files.walk(Path.of("src"))) {
      ours =
          files
              .map(file -> String.valueOf(file.getFileName()))
              .filter(name -> name.matches("[A-Z]\\w*\\.java"))
              .map(name -> name.replace(".java", ""))
              .toList();
    }

    assertThat(taken).contains("Fork", "Group", "Mode");
    assertThat(ours).contains("Main").doesNotHaveDuplicates();
    assertThat(CODE.stream().map(JavaClass::getSimpleName).filter(taken::contains)).isEmpty();
  }

  private static void forbid(String name, Predicate<JavaClass> forbidden) {
    noClasses()
        .that()
        .resideInAPackage(ROOT + name + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage(ROOT + "*..")
                .and(DescribedPredicate.describe("are off limits", forbidden)))
        .check(CODE);
  }

  /** The first parts of a class's package under the root. */
  private static String prefix(JavaClass type, int parts) {
    return Stream.of(type.getPackageName().substring(ROOT.length()).split("\\."))
        .limit(parts)
        .collect(Collectors.joining("."));
  }

  private static boolean isValue(JavaClass used) {
    JavaClass type = used.getBaseComponentType();
    return type.isRecord()
        || type.isEnum()
        || type.isAssignableTo(Throwable.class)
        || VALUE_HELPERS.contains(type.getSimpleName());
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<String> reachedFrom(String file, Map<String, Set<String>> uses) {
    Set<String> reached = new TreeSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(file));
    while (!open.isEmpty()) {
      uses.get(open.pop()).stream().filter(reached::add).forEach(open::push);
    }
    return reached;
  }

  private static String fileOf(JavaClass type) {
    return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
  }

  private static String packageOf(String file) {
    return file.substring(0, file.lastIndexOf('.'));
  }
}
