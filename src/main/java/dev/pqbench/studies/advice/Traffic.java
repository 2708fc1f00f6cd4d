package dev.pqbench.studies.advice;

import java.util.List;

/**
 * The bytes of one exchange.
 *
 * @param flights those of each message that the other end waits for
 * @param ticketBytes those of the session tickets that follow, which take bandwidth but no latency
 */
record Traffic(List<Integer> flights, int ticketBytes) {
  Traffic(List<Integer> flights) {
    this(flights, 0);
  }

  int bytes() {
    return flights.stream().mapToInt(bytes -> bytes).sum() + ticketBytes;
  }
}
