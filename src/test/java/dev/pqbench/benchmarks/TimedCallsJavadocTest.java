package dev.pqbench.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.DocTreePathScanner;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;

/** A reader can follow each benchmark's Javadoc to the adapter that makes the timed calls. */
class TimedCallsJavadocTest {
  private static final Path SOURCES = Path.of("src/main/java/dev/pqbench/benchmarks");
  private static final List<String> BACK_ENDS =
      List.of("dev.pqbench.pqc.crypto.jca.", "dev.pqbench.pqc.crypto.bc.");

  /** What each benchmark method links to. */
  private final Map<Element, List<Element>> links = new HashMap<>();

  private final List<String> brokenLinks = new ArrayList<>();

  @Test
  void everyBenchmarkLinksToAnAdapter_directlyOrThroughAnotherBenchmark() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> options = List.of("-proc:none", "-cp", System.getProperty("java.class.path"));
    try (StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        Stream<Path> sources = Files.list(SOURCES)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null,
                  files,
                  null,
                  options,
                  null,
                  files.getJavaFileObjectsFromPaths(sources.toList()));
      for (Element type : task.analyze()) {
        type.getEnclosedElements().stream()
            .filter(member -> member.getAnnotation(Benchmark.class) != null)
            .forEach(method -> readLinks(DocTrees.instance(task), method));
      }

      assertThat(links).as("benchmark methods").hasSizeGreaterThan(30);
      assertThat(brokenLinks).as("links that do not resolve").isEmpty();
      assertThat(links.keySet())
          .filteredOn(method -> !leadsToAnAdapter(method, new HashSet<>()))
          .as("benchmarks whose Javadoc leads to no adapter")
          .isEmpty();
    }
  }

  private void readLinks(DocTrees trees, Element method) {
    List<Element> targets = new ArrayList<>();
    links.put(method, targets);
    DocCommentTree comment = trees.getDocCommentTree(method);
    if (comment == null) {
      return;
    }
    new DocTreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitReference(ReferenceTree reference, @Nullable Void unused) {
        Element target = trees.getElement(getCurrentPath());
        if (target == null) {
          brokenLinks.add(method + ": " + reference);
        } else {
          targets.add(target);
        }
        return null;
      }
    }.scan(new DocTreePath(trees.getPath(method), comment), null);
  }

  private boolean leadsToAnAdapter(Element element, Set<Element> seen) {
    return BACK_ENDS.stream().anyMatch(element.getEnclosingElement().toString()::startsWith)
        || (seen.add(element)
            && links.getOrDefault(element, List.of()).stream()
                .anyMatch(target -> leadsToAnAdapter(target, seen)));
  }
}
