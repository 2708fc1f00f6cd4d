package dev.pqbench.engine.round;

import java.util.List;
import java.util.Random;

/**
 * One fresh fork of each of some benchmarks, which will take turns.
 *
 * @param random draws their compile thresholds, their core and the order of their turns
 * @param doublesIfNoisy whether all get as many turns again where those of any scatter
 */
public record RoundSpec(
    List<ForkSpec> forks, Random random, RoundListener listener, boolean doublesIfNoisy) {}
