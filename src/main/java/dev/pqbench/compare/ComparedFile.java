package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The rows of one file. It has no {@code equals}, so a file that is given twice counts as two. */
final class ComparedFile {
  private final ResultFile results;
  private final RowLabeller labeller;
  private final List<Member> members;

  /** A row, with the file that it is from. Its index keeps equal rows of a file apart. */
  record Member(ComparedFile file, int index) {
    Row row() {
      return file.results().rows().get(index);
    }

    String name() {
      return file.labeller().name(row());
    }

    /** A row's machine may be a label, such as "ci", that stays while the processor changes. */
    String cpu() {
      ReferenceSummary reference = row().timing().reference();
      if (reference != null) {
        return reference.source().cpu();
      }
      RunInfo run = file.results().run();
      return run == null ? row().where().machine() : run.machine().cpu();
    }

    boolean hasFigures() {
      return row().outcome().status().hasFigures();
    }

    boolean isUnsupported() {
      return row().outcome().status() == Status.UNSUPPORTED;
    }
  }

  ComparedFile(ResultFile results) {
    this.results = results;
    members = all().stream().filter(member -> !member.isUnsupported()).toList();
    labeller = RowLabeller.among(members.stream().map(Member::row).toList());
  }

  String name() {
    return results.name();
  }

  ResultFile results() {
    return results;
  }

  RowLabeller labeller() {
    return labeller;
  }

  /** The rows that were run; a provider that lacks an algorithm has nothing to compare. */
  List<Member> members() {
    return members;
  }

  /** The baselines that the plan gave its members, as far as those have figures here. */
  Map<Member, Member> plannedBaselines() {
    Map<List<Object>, List<Member>> byKey = Groups.by(members, one -> ResultFile.key(one.row()));
    Map<Member, Member> baselines = new LinkedHashMap<>();
    for (Member member : members) {
      List<Object> key = results.baselines().get(ResultFile.key(member.row()));
      // Two cases can have one key, as when a JVM is named twice. The first is then the baseline.
      byKey.getOrDefault(key, List.of()).stream()
          .findFirst()
          .filter(baseline -> baseline.hasFigures() && !baseline.equals(member))
          .ifPresent(baseline -> baselines.put(member, baseline));
    }
    return baselines;
  }

  boolean hasEveryPlannedFigure() {
    return members.stream()
        .allMatch(
            one ->
                one.hasFigures()
                    && Objects.equals(one.row().outcome().plannedCases(), members.size()));
  }

  List<Member> unsupported() {
    return all().stream().filter(Member::isUnsupported).toList();
  }

  List<Member> all() {
    return IntStream.range(0, results.rows().size())
        .mapToObj(index -> new Member(this, index))
        .toList();
  }
}
