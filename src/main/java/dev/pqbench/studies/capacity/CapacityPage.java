package dev.pqbench.studies.capacity;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.report.Words;
import dev.pqbench.report.document.Block;
import dev.pqbench.report.document.HtmlReport;
import dev.pqbench.report.document.MarkdownReport;
import dev.pqbench.report.table.Escape;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.AdviceText;
import dev.pqbench.studies.advice.Candidate;
import dev.pqbench.studies.advice.Caveats;
import dev.pqbench.studies.advice.NetworkModel;
import dev.pqbench.studies.advice.Ranking;
import dev.pqbench.studies.advice.UseCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The one page on a service: its dated steps, their chart, each job's costs, and the small print.
 */
public final class CapacityPage {
  private final Capacity capacity;
  private final Service service;

  public CapacityPage(Capacity capacity) {
    this.capacity = capacity;
    this.service = capacity.service();
  }

  String title() {
    return "Post-quantum plan for " + service.name();
  }

  public List<AdvicePart> parts() {
    List<AdvicePart> parts = new ArrayList<>(StepParts.of(capacity));
    List<String> warnings = warnings();
    List<Ranking.Gap> gaps =
        Groups.by(capacity.missing(), Capacity.Missing::request).entrySet().stream()
            .map(
                run ->
                    new Ranking.Gap(
                        "figures for "
                            + Words.list(
                                run.getValue().stream().map(one -> one.job().name()).toList()),
                        RepeatCommand.text(run.getKey())))
            .toList();
    if (!warnings.isEmpty()) {
      parts.add(
          new AdvicePart(
                  AdvicePart.Topic.CAPACITY, "Before you decide", warnings, null, List.of(), null)
              .withGaps(gaps));
    }
    Roadmap.part(capacity).ifPresent(parts::add);
    capacity.plans().forEach(plan -> parts.add(JobTable.part(plan, service)));
    parts.add(AdvicePart.basis(Message.texts(basis())));
    return parts;
  }

  public String terminal() {
    return Escape.terminal(title()) + "\n\n" + AdviceText.terminal(parts());
  }

  /** {@code save} puts the chart into a file, and returns that. */
  public String markdown(Function<Block.Picture, Path> save) {
    return MarkdownReport.page(title(), AdvicePart.illustrated(parts()), save);
  }

  public String html() {
    return HtmlReport.page(title(), AdvicePart.illustrated(parts()));
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!capacity.missing().isEmpty()) {
      warnings.add(
          "Still to be measured: %s. A step's provider and cost follow from that."
              .formatted(
                  Words.list(capacity.missing().stream().map(one -> one.job().name()).toList())));
    }
    List<String> doubts = Caveats.warnings(shown().toList());
    if (!doubts.isEmpty()) {
      warnings.add(
          String.join(" ", doubts)
              + " A service's runs are reused until you remove them from its folder of results.");
    }
    for (JobPlan plan : capacity.plans()) {
      String first = service.providers(plan.job()).get(0);
      warnings.addAll(plan.job().readings());
      if (!plan.provider().equals(first)) {
        warnings.add(
            "%s cannot run %s here, so %s stands in as today's provider. Put yours first under providers."
                .formatted(
                    Names.capital(CapacityWords.provider(first)),
                    CapacityWords.name(plan.job().today(), plan),
                    CapacityWords.provider(plan.provider())));
      }
    }
    return warnings.stream().distinct().toList();
  }

  private List<String> basis() {
    List<String> lines = new ArrayList<>();
    lines.add(
        Names.join(
            " ",
            "* A model: cores are the rate times the CPU time and any assumed for a socket, with %s of each core idle; ± is a 95%% interval. Bandwidth is the rate times the bytes. Your application's own work comes on top."
                .formatted(Units.exactPercent(service.headroom())),
            links(),
            service.jobs().stream().allMatch(job -> job.deployment().certificateBytes().isEmpty())
                ? ""
                : "With your own certificates, bytes are those of the measured workload with your chain in place of its own, and for a candidate with that chain's keys and signatures replaced.",
            service.jobs().stream().allMatch(job -> job.deployment().helloBytes().isEmpty())
                ? ""
                : "The client's bytes are modelled from your clients' hello.",
            service.jobs().stream().anyMatch(job -> job.kind() == UseCase.TLS)
                ? "A handshake's bytes include the session tickets that follow it: those that the job gives, or else its provider's usual ones."
                : "",
            measuredOn(),
            shown().anyMatch(Candidate::lacksCpuTime)
                ? "Where a row has no CPU time, its elapsed time stands in for it."
                : ""));
    capacity.plans().stream()
        .flatMap(plan -> plan.ranking().notes().stream())
        .distinct()
        .forEach(lines::add);
    lines.add(
        AdviceText.standing(service.policy())
            + " A capable quantum computer is assumed in %s.".formatted(service.quantumYear()));
    return lines;
  }

  private String links() {
    List<String> links =
        service.jobs().stream()
            .map(Service.Job::network)
            .filter(link -> !link.isNone())
            .map(NetworkModel::words)
            .distinct()
            .toList();
    return links.isEmpty()
        ? ""
        : "Median and p99 are of one exchange on a new connection over " + Words.list(links) + ".";
  }

  private String measuredOn() {
    List<String> places =
        shown()
            .map(one -> Names.join(" with ", one.where().machine(), one.where().jvm()))
            .distinct()
            .toList();
    String settings = String.join("; ", JvmSettings.inWords(shown().flatMap(Candidate::rows)));
    return places.isEmpty()
        ? ""
        : Names.join(" and ", "Measured on " + Words.list(places), settings) + ".";
  }

  /** The candidates that have a row in a table. */
  private Stream<Candidate> shown() {
    return capacity.plans().stream()
        .flatMap(
            plan -> plan.compared().stream().flatMap(one -> Stream.ofNullable(plan.shown(one))))
        .map(Load::candidate);
  }
}
