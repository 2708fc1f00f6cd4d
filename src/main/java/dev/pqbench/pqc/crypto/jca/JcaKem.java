package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.provider.LoadedProvider;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.List;
import javax.crypto.SecretKey;

/**
 * A KEM behind {@code javax.crypto.KEM}. Recent updates of Java 17 have that class, but {@code
 * --release 17} hides it, so it is called through constant method handles, which the JIT compiler
 * turns into direct calls.
 */
final class JcaKem implements Kem {
  private static final String KEM = "javax.crypto.KEM";

  private final Object kem;
  private final SecureRandom random;

  JcaKem(LoadedProvider provider, List<String> names, SecureRandom random)
      throws GeneralSecurityException {
    try {
      Class.forName(KEM);
    } catch (ClassNotFoundException e) {
      throw new NoSuchAlgorithmException(
          "Java " + Runtime.version() + " has no " + KEM + ": use a current update of 17, or newer",
          e);
    }
    this.kem = provider.find("KEM", names, JcaKem::instance);
    this.random = random;
  }

  private static Object instance(String name, Provider provider) throws GeneralSecurityException {
    try {
      return Api.INSTANCE.invokeExact((Object) name, (Object) provider);
    } catch (Throwable e) {
      throw rethrown(e);
    }
  }

  @Override
  public Encapsulation encapsulate(PublicKey key) throws GeneralSecurityException {
    try {
      Object encapsulator = Api.ENCAPSULATOR.invokeExact(kem, (Object) key, (Object) random);
      Object result = Api.ENCAPSULATE.invokeExact(encapsulator);
      Object secret = Api.KEY.invokeExact(result);
      Object ciphertext = Api.CIPHERTEXT.invokeExact(result);
      return new Encapsulation(((SecretKey) secret).getEncoded(), (byte[]) ciphertext);
    } catch (Throwable e) {
      throw rethrown(e);
    }
  }

  @Override
  public byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
    try {
      Object decapsulator = Api.DECAPSULATOR.invokeExact(kem, (Object) key);
      Object secret = Api.DECAPSULATE.invokeExact(decapsulator, (Object) ciphertext);
      return ((SecretKey) secret).getEncoded();
    } catch (Throwable e) {
      throw rethrown(e);
    }
  }

  private static GeneralSecurityException rethrown(Throwable thrown) {
    if (thrown instanceof RuntimeException unchecked) {
      throw unchecked;
    }
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof GeneralSecurityException own
        ? own
        : new GeneralSecurityException(thrown);
  }

  /** A holder class, so the handles are resolved only once the KEM class is known to exist. */
  private static final class Api {
    static final MethodHandle INSTANCE = method("", "getInstance", String.class, Provider.class);
    static final MethodHandle ENCAPSULATOR =
        method("", "newEncapsulator", PublicKey.class, SecureRandom.class);
    static final MethodHandle DECAPSULATOR = method("", "newDecapsulator", PrivateKey.class);
    static final MethodHandle ENCAPSULATE = method("$Encapsulator", "encapsulate");
    static final MethodHandle DECAPSULATE = method("$Decapsulator", "decapsulate", byte[].class);
    static final MethodHandle KEY = method("$Encapsulated", "key");
    static final MethodHandle CIPHERTEXT = method("$Encapsulated", "encapsulation");

    private static MethodHandle method(String nested, String name, Class<?>... parameters) {
      try {
        MethodHandle handle =
            MethodHandles.publicLookup()
                .unreflect(Class.forName(KEM + nested).getMethod(name, parameters));
        return handle.asType(MethodType.genericMethodType(handle.type().parameterCount()));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(KEM + nested + " has no " + name, e);
      }
    }
  }
}
