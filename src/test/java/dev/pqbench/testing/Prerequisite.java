package dev.pqbench.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pqbench.common.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * What {@code .ci/run} has, and a user's clone may lack. A test that lacks it is skipped, unless
 * {@code PQBENCH_REQUIRE_ALL} is set.
 *
 * <p>A skip is an exception, which a test can catch by mistake. So each test that asks is listed in
 * {@code target/needs/}, and {@code .ci/without} runs those tests again without what they asked
 * for.
 */
public enum Prerequisite {
  SHARED_DATA,
  OPENSSL;

  /** Whether a test that lacks something must fail, and not be skipped. */
  public static final boolean ALL_REQUIRED = System.getenv("PQBENCH_REQUIRE_ALL") != null;

  /** Returns only if it is present. */
  public void require(boolean present, String otherwise) {
    if (ALL_REQUIRED) {
      assertThat(present).as(otherwise).isTrue();
      list(askingTest());
    }
    assumeTrue(present, otherwise);
  }

  private void list(String test) {
    try {
      Files.writeString(
          Files.createDirectories(Path.of("target", "needs")).resolve(Names.id(this)),
          test + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As {@code -Dtest} names it: the test method, or its whole class if something else asks. */
  private static String askingTest() {
    StackWalker.StackFrame outermost =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(
                frames ->
                    frames
                        .filter(
                            frame -> frame.getClassName().matches("dev\\.pqbench\\..*(Test|IT)"))
                        .reduce((inner, outer) -> outer))
            .orElseThrow(
                () -> new AssertionError("ask for a prerequisite from a test's own class"));
    boolean isTest =
        Stream.of(outermost.getDeclaringClass().getDeclaredMethods())
            .filter(method -> method.getName().equals(outermost.getMethodName()))
            .anyMatch(method -> AnnotationSupport.isAnnotated(method, Testable.class));
    return outermost.getClassName() + (isTest ? "#" + outermost.getMethodName() : "");
  }
}
