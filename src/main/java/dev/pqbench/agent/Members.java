package dev.pqbench.agent;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the fields and getters of classes that the agent cannot link against. */
final class Members {
  private static final ClassValue<Map<String, Optional<AccessibleObject>>> FOUND =
      new ClassValue<>() {
        @Override
        protected Map<String, Optional<AccessibleObject>> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private Members() {}

  static boolean has(Object object, String name) {
    return member(object.getClass(), name).isPresent();
  }

  static @Nullable Object get(Object object, String name) throws ReflectiveOperationException {
    AccessibleObject member =
        member(object.getClass(), name).orElseThrow(() -> new NoSuchFieldException(name));
    return member instanceof Field field ? field.get(object) : ((Method) member).invoke(object);
  }

  /** Follows several names, none of which may lead to null. */
  static Object at(Object object, String... path) throws ReflectiveOperationException {
    Object reached = object;
    for (String name : path) {
      reached = requireNonNull(get(reached, name));
    }
    return reached;
  }

  static String text(Object object, String... path) throws ReflectiveOperationException {
    return (String) at(object, path);
  }

  private static Optional<AccessibleObject> member(Class<?> type, String name) {
    return FOUND.get(type).computeIfAbsent(name, unused -> search(type, name));
  }

  /** A public method of a closed class is reached through the interface that declares it. */
  private static Optional<AccessibleObject> search(Class<?> type, String name) {
    Stream<AccessibleObject> own =
        Stream.concat(
            Stream.of(type.getDeclaredFields()).filter(field -> field.getName().equals(name)),
            Stream.of(type.getDeclaredMethods())
                .filter(
                    method -> method.getName().equals(name) && method.getParameterCount() == 0));
    return own.filter(AccessibleObject::trySetAccessible)
        .findFirst()
        .or(
            () ->
                Stream.concat(
                        Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                    .flatMap(above -> search(above, name).stream())
                    .findFirst());
  }
}
