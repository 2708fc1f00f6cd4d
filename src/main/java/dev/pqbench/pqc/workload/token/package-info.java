/** JSON Web Tokens in their compact form. */
@NullMarked
package dev.pqbench.pqc.workload.token;

import org.jspecify.annotations.NullMarked;
