package dev.pqbench.common;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A build of a user's code, typed as {@code NAME=JAR}.
 *
 * @param name what rows give as their provider
 */
public record Build(String name, ClassPath classPath) {
  private static final Pattern NAMED = Pattern.compile("([^=/\\\\]*)=(.*)", Pattern.DOTALL);
  private static final Pattern NAME = Pattern.compile("\\w[\\w.+-]{0,59}");

  private static final Pattern CLASS = Pattern.compile("[A-Za-z_$][\\w$]*(\\.[A-Za-z_$][\\w$]*)+");

  /** Whether a name reads as a class with its package. */
  public static boolean isClassName(String name) {
    return CLASS.matcher(name).matches();
  }

  /** Whether the text starts with {@code NAME=}. */
  public static boolean isNamed(String typed) {
    return NAMED.matcher(typed).matches();
  }

  /** Reads {@code [NAME=]JAR} for each. One without a name gets it from its path. */
  public static List<Build> parse(List<String> typed) {
    List<Path> unnamed =
        typed.stream().filter(one -> !isNamed(one)).map(one -> firstEntry(classPath(one))).toList();
    Set<String> taken = new HashSet<>();
    for (String one : typed) {
      if (isNamed(one) && !taken.add(named(one).name())) {
        throw new BadInputException(
            "two jars are called '%s': give each its own name", named(one).name());
      }
    }
    List<Build> builds = new ArrayList<>();
    for (String one : typed) {
      if (isNamed(one)) {
        builds.add(named(one));
      } else {
        String stem = nameOf(firstEntry(classPath(one)), unnamed);
        String name = stem;
        for (int copy = 2; !taken.add(name); copy++) {
          name = stem + "-" + copy;
        }
        builds.add(new Build(name, classPath(one)));
      }
    }
    return builds;
  }

  /** Each as {@code NAME=JAR} with absolute paths, so that a resume finds them. */
  public static List<String> resolved(List<String> typed) {
    return parse(typed).stream().map(Build::toString).toList();
  }

  /** Reads {@code NAME=JAR}. */
  public static Build named(String typed) {
    String name = typed.substring(0, typed.indexOf('=')).strip();
    if (!NAME.matcher(name).matches() && !isClassName(name)) {
      throw new BadInputException(
          "'%s' cannot name a jar: use up to 60 letters, digits and . + - _, as in after=app.jar",
          name);
    }
    return new Build(name, classPath(typed.substring(typed.indexOf('=') + 1)));
  }

  /** The form that {@link #named} reads. */
  @Override
  public String toString() {
    return name + "=" + classPath.text();
  }

  private static ClassPath classPath(String typed) {
    ClassPath path = ClassPath.parse(typed.strip());
    if (path.text().isEmpty()) {
      throw new BadInputException("a jar's path is missing: write it as in after=app.jar");
    }
    return path;
  }

  private static Path firstEntry(ClassPath path) {
    return Path.of(path.text().split(File.pathSeparator, 2)[0].replaceFirst("\\*$", ""));
  }

  /** The file's name or, where others have that too, the nearest folder that sets it apart. */
  private static String nameOf(Path jar, List<Path> all) {
    List<Path> others = all.stream().filter(other -> !other.equals(jar)).toList();
    for (int at = jar.getNameCount() - 1; at >= 0; at--) {
      Path tail = jar.subpath(at, jar.getNameCount());
      if (others.stream().noneMatch(other -> other.endsWith(tail))) {
        String name = jar.getName(at).toString().replaceFirst("(?i)\\.jar$", "");
        name = name.replaceAll("[^\\w.+-]+", "-").replaceFirst("^\\W+", "");
        return name.isEmpty() ? "jar" : name.substring(0, Math.min(name.length(), 50));
      }
    }
    return "jar";
  }
}
