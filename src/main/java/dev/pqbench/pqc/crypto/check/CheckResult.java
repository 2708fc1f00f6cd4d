package dev.pqbench.pqc.crypto.check;

import dev.pqbench.common.CheckStatus;

/**
 * The outcome of one check.
 *
 * @param check what should hold, such as "secrets agree"
 */
public record CheckResult(String check, CheckStatus result, String detail) {}
