package dev.pqbench.results.store;

import dev.pqbench.plan.Plan;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.SavedRun;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;

/** The names of the files that a run keeps for each case. */
public final class ProfileFiles {
  public static final String FOLDER = "profiles";
  private static final int MAX_NAME_LENGTH = 160;

  /** Any but the catalog's own. Stored runs have their files under these names, so they stay. */
  private static final Pattern USERS_PARAM = Pattern.compile("(?<! keys| kems)=");

  private ProfileFiles() {}

  /**
   * The name under {@code profiles/} and {@code logs/} of what belongs to a case with this label.
   */
  public static String fileName(String label) {
    String name = label.replaceAll("[^\\w.@+=-]+", "-");
    // Users' file names and parameters can be long, and can differ only in what was just replaced.
    return USERS_PARAM.matcher(label).find() || name.length() > MAX_NAME_LENGTH
        ? name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH))
            + "-"
            + UUID.nameUUIDFromBytes(label.getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 8)
        : name;
  }

  /** For each row of a run, the path of its profiles without the profiler and the ending. */
  public static Map<List<Object>, Path> stems(SavedRun run, Path folder) {
    Plan plan = run.info().plan();
    Map<List<Object>, Path> stems = new HashMap<>();
    for (SavedRun.Progress done : run.cases()) {
      stems.put(
          ResultFile.key(done.row()),
          folder.resolve(FOLDER).resolve(fileName(plan.cases().get(done.planned()).label())));
    }
    return stems;
  }
}
