/**
 * Facts about algorithms: families, parameter sets, standing, sizes and JCA names. Internal: it may
 * change in any release.
 */
@NullMarked
package dev.pqbench.pqc.catalog;

import org.jspecify.annotations.NullMarked;
