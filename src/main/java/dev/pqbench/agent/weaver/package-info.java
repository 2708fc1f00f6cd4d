/**
 * Puts the agent's hooks into classes. It is loaded apart, so that the service never sees its ASM.
 */
@NullMarked
package dev.pqbench.agent.weaver;

import org.jspecify.annotations.NullMarked;
