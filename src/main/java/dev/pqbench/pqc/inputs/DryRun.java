package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.workload.Conversation;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;

/**
 * Calls a benchmark method once, outside JMH. That shows that the provider can do it, and fills the
 * cache of inputs that the timed forks will read.
 */
public final class DryRun {
  private final Method method;
  private final Object benchmark;
  private final Map<String, String> params;

  /**
   * What one call showed.
   *
   * @param retainedBytes the heap held by one key, one input, its output and the provider's objects
   * @param bindingNanos as {@link Backend#bindingNanos} gives it
   */
  public record Findings(long retainedBytes, @Nullable Double bindingNanos) {}

  private DryRun(Class<?> type, String name, Map<String, String> params)
      throws ReflectiveOperationException {
    this.method =
        Arrays.stream(type.getMethods())
            .filter(m -> m.getName().equals(name))
            .findFirst()
            .orElseThrow();
    this.benchmark = type.getConstructor().newInstance();
    this.params = params;
  }

  /**
   * Runs one case, given by its JMH parameters.
   *
   * @throws NoSuchAlgorithmException if the provider cannot do it
   */
  public static Findings run(Backend backend, Operation operation, Map<String, String> params)
      throws GeneralSecurityException {
    try {
      Class<?> type = Class.forName(Algorithm.BENCHMARKS + backend.algorithm().benchmark());
      DryRun dryRun = new DryRun(type, operation.method(), params);
      dryRun.inputs(new TrialContext(backend, Integer.MAX_VALUE));
      Findings live = dryRun.oneCall(new TrialContext(backend, 1));
      return new Findings(live.retainedBytes - RetainedHeapProbe.liveBytes(), live.bindingNanos);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The bytes that each end of a handshake sends. */
  public static Conversation.Traffic traffic(Backend backend) throws GeneralSecurityException {
    return HandshakeInputs.traffic(new TrialContext(backend, 1));
  }

  /** The bytes of the certificates that a chain sends. */
  public static long chainBytes(Backend backend) throws GeneralSecurityException {
    return ChainInputs.chain(new TrialContext(backend, 1)).bytes();
  }

  /** Its bytes are those of the whole heap, with the call's objects still in it. */
  private Findings oneCall(TrialContext trial)
      throws ReflectiveOperationException, GeneralSecurityException {
    Inputs inputs = inputs(trial);
    AtomicReference<@Nullable Object> output = new AtomicReference<>();
    Double binding = trial.backend().bindingNanos(() -> output.set(call(inputs)));
    return new Findings(RetainedHeapProbe.liveBytesWith(inputs, output.get()), binding);
  }

  private @Nullable Object call(Inputs inputs) throws GeneralSecurityException {
    try {
      return method.invoke(benchmark, inputs);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof GeneralSecurityException own
          ? own
          : new GeneralSecurityException(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private Inputs inputs(TrialContext trial)
      throws ReflectiveOperationException, GeneralSecurityException {
    Inputs inputs =
        method.getParameterTypes()[0].asSubclass(Inputs.class).getConstructor().newInstance();
    setParams(inputs, params);
    inputs.prepare(trial);
    return inputs;
  }

  /** Sets the {@link Param} fields as JMH does. One that is not given gets its first default. */
  static void setParams(Inputs inputs, Map<String, String> params) throws IllegalAccessException {
    for (Field field : inputs.getClass().getFields()) {
      Param param = field.getAnnotation(Param.class);
      if (param != null) {
        String value = params.getOrDefault(field.getName(), param.value()[0]);
        field.set(inputs, field.getType() == int.class ? (Object) Integer.valueOf(value) : value);
      }
    }
  }
}
