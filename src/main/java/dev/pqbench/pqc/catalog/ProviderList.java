package dev.pqbench.pqc.catalog;

import dev.pqbench.common.Build;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns the providers that a user typed into those that rows name. */
public final class ProviderList {
  private static final List<String> DEFAULT = List.of("bc");

  private ProviderList() {}

  /** The names that rows give these providers; the default one if there is none. */
  public static List<String> names(List<String> typed) {
    Build.parse(typed.stream().filter(Build::isNamed).toList()); // refuses two of one name
    return typed.isEmpty() ? DEFAULT : List.copyOf(byRowName(typed).keySet());
  }

  /** Which of them rows give this name. */
  public static ProviderName find(List<String> typed, String rowName) {
    return ProviderName.parse(byRowName(typed).getOrDefault(rowName, rowName));
  }

  /** Only those that rows give these names. */
  public static List<String> narrowed(List<String> typed, List<String> rowNames) {
    Map<String, String> known = byRowName(typed);
    List<String> kept =
        rowNames.stream()
            .filter(name -> !name.isEmpty())
            .distinct()
            .map(name -> known.getOrDefault(name, name))
            .toList();
    return kept.equals(DEFAULT) ? List.of() : kept;
  }

  /** With any paths made absolute, so that a run can be resumed from another folder. */
  public static List<String> resolved(List<String> typed) {
    return typed.stream().map(ProviderList::resolved).toList();
  }

  private static String resolved(String typed) {
    if (Build.isNamed(typed)) {
      return Build.named(typed).toString();
    }
    if (!ProviderName.Library.of(typed).isNative()) {
      return typed;
    }
    ProviderName name = ProviderName.parse(typed);
    return name.path().isEmpty()
        ? typed
        : Names.id(name.library())
            + "@"
            + FileNames.parse(HomeFolder.expand(name.path())).toAbsolutePath().normalize();
  }

  /**
   * Each provider as it is typed, by its name in rows. A path would make that name long, and may
   * give away the user's. So a native library is plain {@code openssl} unless the run has two, and
   * then has the part of its path that sets it apart.
   */
  private static Map<String, String> byRowName(List<String> typed) {
    List<String> single =
        typed.stream()
            .flatMap(
                one ->
                    ProviderName.group(one).isEmpty()
                        ? Stream.of(Build.isNamed(one) ? one : ProviderName.parse(one).id())
                        : ProviderName.group(one).stream())
            .distinct()
            .toList();
    Map<String, String> byName = new LinkedHashMap<>();
    single.forEach(one -> byName.put(rowName(ProviderName.parse(one), single), one));
    return byName;
  }

  private static String rowName(ProviderName name, List<String> all) {
    if (name.path().isEmpty()) {
      return name.id();
    }
    List<ProviderName> alike =
        all.stream()
            .map(ProviderName::parse)
            .filter(other -> other.library() == name.library())
            .toList();
    List<String> paths =
        alike.stream().map(ProviderName::path).filter(path -> !path.isEmpty()).toList();
    return Names.id(name.library())
        + (alike.size() == 1
            ? ""
            : "@" + Build.parse(paths).get(paths.indexOf(name.path())).name());
  }
}
