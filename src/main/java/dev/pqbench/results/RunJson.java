package dev.pqbench.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.pqbench.catalog.BadInputException;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Request;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The form of {@code run.json}: a format version, and the fields of {@link SavedRun}. */
public final class RunJson {
  static final int FORMAT = 1;

  record Document(int format, RunInfo info, List<SavedRun.Progress> cases) {}

  private RunJson() {}

  static byte[] bytes(SavedRun run) throws JsonProcessingException {
    return Json.MAPPER.writeValueAsBytes(new Document(FORMAT, run.info(), run.cases()));
  }

  /** The run that a parsed {@code run.json} holds. */
  public static SavedRun parse(Path file, JsonNode tree) throws JsonProcessingException {
    // The version comes first: a newer layout would otherwise be reported as damage.
    int format = tree.path("format").asInt();
    if (format > FORMAT) {
      throw new BadInputException(
          "%s has format version %s, and this pqbench reads up to %s. Use a newer pqbench."
              .formatted(file, format, FORMAT));
    }
    if (format < 1) {
      throw new BadInputException(file + " is not a run.json of pqbench: it has no format version");
    }
    Document document = Json.MAPPER.treeToValue(tree, Document.class);
    requireWhole(file, "the run", document);
    RunInfo info = document.info();
    for (SavedRun.Progress progress : document.cases()) {
      if (progress.planned() < 0 || progress.planned() >= info.plan().cases().size()) {
        throw new BadInputException(file + " is damaged: it has a case that is not in its plan");
      }
    }
    return new SavedRun(
        new RunInfo(
            info.pqbench(),
            info.started(),
            info.command(),
            withHome(info.plan()),
            info.machine(),
            info.jvms(),
            info.providers(),
            info.checks(),
            info.shards()),
        document.cases());
  }

  /** Jackson leaves a missing field null; only those marked as nullable may be. */
  private static void requireWhole(Path file, String name, @Nullable Object value) {
    if (value == null) {
      throw new BadInputException(file + " is damaged: '" + name + "' is missing");
    }
    if (value instanceof List<?> items) {
      items.forEach(item -> requireWhole(file, name, item));
    } else if (value instanceof Map<?, ?> entries) {
      entries.values().forEach(item -> requireWhole(file, name, item));
    } else if (value instanceof Record
        && !(value instanceof Iteration || value instanceof CallTime)) {
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        Object inner = valueOf(field, value);
        if (inner != null || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          requireWhole(file, field.getName(), inner);
        }
      }
    }
  }

  private static @Nullable Object valueOf(RecordComponent field, Object owner) {
    try {
      return field.getAccessor().invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  private static Plan withHome(Plan plan) {
    Request asked = plan.request();
    Request.Platforms hidden = asked.platforms();
    Request.Platforms platforms =
        new Request.Platforms(
            hidden.providers(),
            withHome(hidden.providerJars()),
            hidden.providerClass(),
            withHome(hidden.jvms()),
            withHome(hidden.jvmArgs()));
    Request.Subjects named = asked.subjects();
    Request request =
        new Request(
            new Request.Subjects(
                named.algorithms(),
                named.all(),
                named.everySet(),
                named.operations(),
                named.payloads(),
                named.keys(),
                withHome(named.payloadFiles())),
            platforms,
            asked.protocol(),
            asked.profilers(),
            asked.artifacts(),
            asked.machine(),
            asked.seed(),
            asked.shard());
    List<Case> cases = plan.cases().stream().map(RunJson::withHome).toList();
    return new Plan(request, cases, plan.groups(), plan.rounds(), plan.notes());
  }

  private static Case withHome(Case one) {
    return new Case(
        one.algorithm(),
        one.operation(),
        one.payloadBytes(),
        one.threads(),
        one.mode(),
        one.params(),
        one.provider(),
        HomeFolder.expand(one.jvm()),
        one.payloadFile() == null ? null : HomeFolder.expand(one.payloadFile()));
  }

  private static List<String> withHome(List<String> paths) {
    return paths.stream().map(HomeFolder::expand).toList();
  }
}
