package dev.pqbench.results.profile;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells the user's methods from the libraries that they call. A jar may hold both, so it goes by
 * packages: the user's are those of the benchmark, and of what that calls first outside the JDK.
 */
final class OwnCode {
  private static final Pattern HARNESS =
      Pattern.compile("(dev\\.pqbench|org\\.openjdk\\.jmh\\.(infra|runner|util))(\\..*)?");
  private static final Pattern JDK = Pattern.compile("(java|javax|jdk|sun|com\\.sun)\\..*");

  /** How many parts of a package's name stand for its owner, as in {@code org.apache}. */
  private static final int OWNER_PARTS = 2;

  private final Set<StackFrame> benchmarks = new HashSet<>();
  private final Set<String> owners = new HashSet<>();

  OwnCode(List<CallTree> profiles) {
    for (CallTree profile : profiles) {
      List<CallTree> outermost =
          profile.children().stream().filter(call -> call.frame().isJava()).toList();
      for (CallTree call : outermost) {
        // A stack that was cut short starts anywhere, and a @Group has several methods.
        if (call.frame().type().equals(outermost.get(0).frame().type())) {
          benchmarks.add(call.frame());
          addOwner(call.frame());
          call.children().forEach(this::addFirstOwners);
        }
      }
    }
  }

  boolean isBenchmark(StackFrame method) {
    return benchmarks.contains(method);
  }

  /** Where the catalog times the JDK's own provider, that is the code in question. */
  boolean has(StackFrame method) {
    return method.isJava()
        && !HARNESS.matcher(method.place()).matches()
        && (owners.isEmpty()
            || owners.stream().anyMatch(owner -> (method.place() + ".").startsWith(owner + ".")));
  }

  private void addFirstOwners(CallTree call) {
    if (!addOwner(call.frame())) {
      call.children().forEach(this::addFirstOwners);
    }
  }

  private boolean addOwner(StackFrame method) {
    String place = method.place();
    if (!method.isJava() || HARNESS.matcher(place).matches() || JDK.matcher(place).matches()) {
      return false;
    }
    owners.add(
        Stream.of(place.split("\\.", -1)).limit(OWNER_PARTS).collect(Collectors.joining(".")));
    return true;
  }
}
