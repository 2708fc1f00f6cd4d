/**
 * The Java agent that counts a service's cryptography. It runs on that JVM's boot class path, and
 * uses the JDK alone.
 */
@NullMarked
package dev.pqbench.agent;

import org.jspecify.annotations.NullMarked;
