package dev.pqbench.agent.weaver;

import static java.util.Objects.requireNonNull;

import dev.pqbench.agent.Hooks;
import dev.pqbench.agent.Recorder;
import dev.pqbench.agent.Site;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/**
 * Hooks each {@link Target} as the JVM loads it. A class that cannot be hooked stays as it is, and
 * the report says so.
 */
public final class Weaver implements ClassFileTransformer {
  private final Instrumentation jvm;

  /** Loaded before the agent, and so past getting a field. */
  private final Set<String> tooEarly = ConcurrentHashMap.newKeySet();

  private Weaver(Instrumentation jvm) {
    this.jvm = jvm;
  }

  public static void install(Instrumentation jvm) throws IOException, UnmodifiableClassException {
    Weaver weaver = new Weaver(jvm);
    // What weaving itself loads would not come by here, so it has to be loaded first.
    try (InputStream sample =
        requireNonNull(Object.class.getResourceAsStream("/javax/crypto/Mac.class"))) {
      weave(new ClassReader(sample), requireNonNull(Target.BY_NAME.get("javax/crypto/Mac")));
    }
    Hooks.enter(null, Site.INTERNAL, null, -1, -1);
    Hooks.returned(null);
    weaver.letHooksInto(Object.class.getModule(), "sun/security/ssl/HandshakeContext");
    List<Class<?>> loaded = new ArrayList<>();
    for (Class<?> type : jvm.getAllLoadedClasses()) {
      String name = type.getName().replace('.', '/');
      Target target = Target.BY_NAME.get(name);
      if (target != null && target.tracked()) {
        weaver.tooEarly.add(name);
        Recorder.cannotSee(
            type.getName() + ", which an earlier agent had loaded: put pqbench's first");
      } else if (target != null || name.contains("KeyPairGenerator")) {
        loaded.add(type);
      }
    }
    jvm.addTransformer(weaver, /* canRetransform= */ true);
    jvm.retransformClasses(loaded.toArray(Class<?>[]::new));
  }

  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> before,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (name == null || loader == Weaver.class.getClassLoader() || tooEarly.contains(name)) {
      return null;
    }
    for (Map.Entry<String, String> library : Target.UNSEEN.entrySet()) {
      if (name.contains(library.getKey())) {
        Recorder.cannotSee(library.getValue());
      }
    }
    Target target = Target.BY_NAME.get(name);
    if (target == null && !name.contains("KeyPairGenerator")) {
      return null;
    }
    try {
      // A container's loader may hide the boot class path, and the hooks would then fail to link.
      Class.forName(Hooks.class.getName(), false, loader);
      if (target != null && loader != null) {
        letHooksInto(module, name);
      }
      return weave(new ClassReader(bytes), target == null ? Target.KEY_PAIRS : target);
    } catch (ClassNotFoundException | RuntimeException | LinkageError problem) {
      Recorder.cannotSee(
          name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.')
              + ", which the agent could not hook");
      return null;
    }
  }

  private static byte[] weave(ClassReader original, Target target) {
    ClassWriter woven = new ClassWriter(original, ClassWriter.COMPUTE_MAXS);
    original.accept(new HookedClass(woven, target), ClassReader.EXPAND_FRAMES);
    return woven.toByteArray();
  }

  /** Opens a class's package to the hooks, and to nothing of the service's. */
  private void letHooksInto(Module module, String className) {
    Set<Module> hooks = Set.of(Hooks.class.getModule());
    String inPackage = className.substring(0, className.lastIndexOf('/')).replace('/', '.');
    jvm.redefineModule(module, hooks, Map.of(), Map.of(inPackage, hooks), Set.of(), Map.of());
  }
}
