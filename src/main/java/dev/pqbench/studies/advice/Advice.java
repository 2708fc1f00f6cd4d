package dev.pqbench.studies.advice;

import dev.pqbench.common.Message;
import java.util.List;

/**
 * The answer to a user's requirements.
 *
 * @param sources the names of the results
 * @param exposures empty unless the requirements have a migration timeline
 * @param notes those that are not about a single job
 */
public record Advice(
    Requirements requirements,
    List<String> sources,
    List<Ranking> rankings,
    List<Exposure> exposures,
    List<Message> notes) {}
