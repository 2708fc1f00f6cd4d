package dev.pqbench.studies.capacity;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Status;
import dev.pqbench.studies.advice.Adviser;
import dev.pqbench.studies.advice.Candidate;
import dev.pqbench.studies.advice.Origin;
import dev.pqbench.studies.advice.Ranking;
import dev.pqbench.studies.advice.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The adviser's steps for one job, with their loads.
 *
 * @param provider the one that runs it today: the one that the file names, unless that lacks its
 *     algorithm
 * @param compared today's algorithm, and then the others
 * @param loads of each of them on each provider that has a figure, the fewest cores first
 * @param lacking those that some provider has yet to try
 */
record JobPlan(
    Service.Job job,
    String provider,
    Ranking ranking,
    List<Algorithm> compared,
    List<Load> loads,
    List<Algorithm> lacking) {

  /** A step with the job's loads around it; null for one without a figure. */
  record Move(JobPlan plan, Step step, @Nullable Load before, @Nullable Load after) {}

  /** {@code rows} are those of this job. */
  static JobPlan of(
      Service service,
      Service.Job job,
      List<Algorithm> compared,
      List<ResultFile> rows,
      List<Algorithm> lacking,
      Origin.Others others) {
    Set<String> unable =
        ResultFile.rowsOf(rows)
            .filter(row -> row.what().algorithm().equals(job.today().name()))
            .filter(row -> row.outcome().status() == Status.UNSUPPORTED)
            .map(row -> row.where().provider())
            .collect(Collectors.toSet());
    String provider =
        service.providers(job).stream()
            .filter(one -> !unable.contains(one))
            .findFirst()
            .orElse(service.providers(job).get(0));
    Ranking ranking =
        Adviser.rank(
            rows, job.kind(), service.requirements(job), service.origin(job, provider, others));
    List<Load> loads =
        Stream.concat(
                ranking.places().stream().map(Ranking.Place::candidate),
                ranking.ruledOut().stream().map(Ranking.RuledOut::candidate))
            .flatMap(one -> Load.of(one, job, service.headroom()).stream())
            .sorted(Comparator.comparingDouble(Load::cores))
            .toList();
    return new JobPlan(job, provider, ranking, compared, loads, lacking);
  }

  @Nullable Load today() {
    return loadsOf(job.today())
        .filter(one -> one.provider().equals(provider))
        .findFirst()
        .orElse(null);
  }

  List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    Load before = today();
    for (Step step : ranking.steps()) {
      Load after =
          loads.stream()
              .filter(one -> one.candidate().equals(step.choice()))
              .findFirst()
              .orElse(null);
      moves.add(new Move(this, step, before, after));
      before = after;
    }
    return moves;
  }

  /** The providers that its steps run on. */
  Stream<String> destinations() {
    return moves().stream().flatMap(move -> Stream.ofNullable(move.after())).map(Load::provider);
  }

  /** Its load once the steps that are due by the end of this year are done. */
  @Nullable Load in(int year) {
    Load load = today();
    for (Move move : moves()) {
      load = move.step().year() <= year ? move.after() : load;
    }
    return load;
  }

  /** The last step, by the end of this year, of the full handshakes that are most like its own. */
  Optional<Move> followed(List<Move> moves, int year) {
    return moves.stream()
        .filter(move -> move.step().year() <= year && job.resumes(move.plan().job()))
        .max(
            Comparator.comparingInt((Move move) -> move.step().year())
                .thenComparing(
                    move ->
                        CertificateSetup.of(move.plan().job().today()).mutual()
                            == CertificateSetup.of(job.today()).mutual())
                .thenComparing(
                    move ->
                        move.plan().job().deployment().helloBytes().size()
                            == job.deployment().helloBytes().size())
                .thenComparingInt(moves::indexOf));
  }

  /**
   * What its handshakes take as full ones, if another job's step leaves their connections on a
   * provider that resumes no session.
   */
  Optional<Load> unresumedAfter(Move other, double headroom) {
    return Optional.ofNullable(other.after())
        .filter(full -> job.resumes(other.plan().job()) && lacking.isEmpty())
        .filter(full -> loads.stream().noneMatch(one -> one.provider().equals(full.provider())))
        .flatMap(full -> Load.of(full.candidate(), job, headroom));
  }

  boolean hasFailed(Algorithm algorithm) {
    return ranking.ruledOut().stream()
        .anyMatch(
            out ->
                out.candidate().algorithm().equals(algorithm)
                    && out.candidate().has(Status.FAILED));
  }

  Stream<Load> loadsOf(Algorithm algorithm) {
    return loads.stream().filter(one -> one.algorithm().equals(algorithm));
  }

  /**
   * An algorithm on the provider that the plan has for it, or else for its rival; or on its best.
   */
  @Nullable Load shown(Algorithm algorithm) {
    if (algorithm.equals(job.today())) {
      return today();
    }
    return loadsOf(algorithm)
        .min(
            Comparator.comparing(
                one ->
                    !one.provider()
                        .equals(
                            ranking
                                .rivalOf(one.candidate())
                                .map(Candidate::provider)
                                .orElse(provider))))
        .orElse(null);
  }
}
