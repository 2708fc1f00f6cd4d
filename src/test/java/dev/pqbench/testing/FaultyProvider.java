package dev.pqbench.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.MessageDigestSpi;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;

/**
 * The JDK's X25519, Ed25519, AES-GCM, SHA-256 and SHA-512, with the fault that the system property
 * {@code fault} names. SHA-512 is always sound; under {@code spins} SHA-256 takes 1 ms and SHA-512
 * 2 ms. Under {@code pauses} both take 1 ms, and SHA-256 sleeps for 100 ms after every 50 ms. It is
 * loaded from the test classes, like a user's jar.
 */
public final class FaultyProvider extends Provider {
  private static final long serialVersionUID = 1L;
  private static final String FAULT = System.getProperty("fault", "");

  /** Looking it up in each call would add to a planted cost. */
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  private interface Maker {
    Object make() throws GeneralSecurityException;
  }

  public FaultyProvider() {
    super("Faulty", "6.6", "for tests");
    if (FAULT.equals("no-native-library")) {
      System.loadLibrary("no-such-library");
    }
    for (String curve : List.of("X25519", "Ed25519")) {
      for (String type : List.of("KeyPairGenerator", "KeyFactory")) {
        offer(
            type,
            curve,
            () -> Security.getProvider("SunEC").getService(type, curve).newInstance(null));
      }
    }
    offer(
        "Cipher",
        "AES/GCM/NoPadding",
        () ->
            Security.getProvider("SunJCE")
                .getService("Cipher", "AES/GCM/NoPadding")
                .newInstance(null));
    offer("KeyAgreement", "X25519", Agreement::new);
    offer("Signature", "Ed25519", Signing::new);
    offer("MessageDigest", "SHA-256", () -> new Hashing("SHA-256", FAULT));
    offer(
        "MessageDigest",
        "SHA-512",
        () -> new Hashing("SHA-512", List.of("spins", "pauses").contains(FAULT) ? FAULT : ""));
  }

  /** The options that run on this provider. */
  public static List<String> options(String fault) {
    return List.of(
        "--provider-jar",
        Path.of("target/test-classes").toAbsolutePath().toString(),
        "--provider-class",
        FaultyProvider.class.getName(),
        "--jvm-arg=-Dfault=" + fault);
  }

  private void offer(String type, String algorithm, Maker maker) {
    putService(
        new Provider.Service(this, type, algorithm, "", null, null) {
          @Override
          public Object newInstance(Object unused) throws NoSuchAlgorithmException {
            try {
              return maker.make();
            } catch (GeneralSecurityException e) {
              throw new NoSuchAlgorithmException(e);
            }
          }
        });
  }

  private static final class Hashing extends MessageDigestSpi {
    private static final boolean TIMED =
        System.getProperty("sun.java.command").contains("TimedFork");

    private static final AtomicBoolean CALLED = new AtomicBoolean();
    private final MessageDigest real;
    private final String fault;
    private int calls;

    Hashing(String name, String fault) throws NoSuchAlgorithmException {
      this.real = MessageDigest.getInstance(name);
      // A fault that passes the checks, and strikes in the fork.
      this.fault = TIMED ? fault.replace("later-", "") : fault;
    }

    @Override
    protected byte[] engineDigest() {
      switch (fault) {
        case "throws" -> throw new IllegalStateException("out of order");
        case "halts" -> Runtime.getRuntime().halt(42);
        case "hangs" -> Stream.generate(() -> 0).forEach(forever -> LockSupport.park());
        case "sleeps" -> LockSupport.parkNanos(2_000_000);
        case "spins" -> spin(real.getDigestLength() / 32 * 1_000_000L);
        case "pauses" -> {
          spin(1_000_000);
          if (real.getDigestLength() == 32 && ++calls % 50 == 0) {
            LockSupport.parkNanos(100_000_000);
          }
        }
        case "wrong-hash" -> real.update((byte) 1);
        default -> {
          if (fault.startsWith("alone:")) {
            workAlone(Path.of(fault.substring("alone:".length())));
          } else if (TIMED && fault.startsWith("waits:") && CALLED.compareAndSet(false, true)) {
            waitUnlessFirst(Path.of(fault.substring("waits:".length())));
          }
        }
      }
      return real.digest();
    }

    /** By the thread's own processor time, so that other work delays it as it would real work. */
    private static void spin(long nanos) {
      for (long end = CLOCK.getCurrentThreadCpuTime() + nanos;
          CLOCK.getCurrentThreadCpuTime() < end; ) {
        Thread.onSpinWait();
      }
    }

    /**
     * The first fork makes the file. Later ones write their process id into it, and wait for it to
     * go.
     */
    private static void waitUnlessFirst(Path file) {
      try {
        if (!file.toFile().createNewFile()) {
          Files.writeString(file, String.valueOf(ProcessHandle.current().pid()));
          while (Files.exists(file)) {
            LockSupport.parkNanos(20_000_000);
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** Throws if another process is hashing at the same moment. */
    private static void workAlone(Path lock) {
      try (FileChannel file =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        Objects.requireNonNull(file.tryLock(), "two forks ran at once");
        LockSupport.parkNanos(1_000_000);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    protected void engineUpdate(byte input) {
      real.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
      real.update(input, offset, length);
    }

    @Override
    protected void engineReset() {
      real.reset();
    }
  }

  private static final class Agreement extends KeyAgreementSpi {
    private final KeyAgreement real = KeyAgreement.getInstance("X25519");
    private byte calls;

    Agreement() throws NoSuchAlgorithmException {}

    @Override
    protected byte[] engineGenerateSecret() {
      byte[] secret = real.generateSecret();
      // In its own dialect it agrees with itself, but with nobody else.
      secret[0] +=
          (byte) (FAULT.equals("wrong-secret") ? ++calls : FAULT.equals("own-dialect") ? 1 : 0);
      if (Hashing.TIMED && FAULT.equals("wrong-secret-when-timed")) {
        secret[0]++;
      }
      return secret;
    }

    @Override
    protected int engineGenerateSecret(byte[] secret, int offset) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected SecretKey engineGenerateSecret(String algorithm) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected void engineInit(Key key, SecureRandom random) throws InvalidKeyException {
      real.init(key);
    }

    @Override
    protected void engineInit(Key key, AlgorithmParameterSpec spec, SecureRandom random)
        throws InvalidKeyException {
      real.init(key);
    }

    @Override
    protected Key engineDoPhase(Key key, boolean last) throws InvalidKeyException {
      return real.doPhase(key, last);
    }
  }

  @SuppressWarnings("deprecation")
  private static final class Signing extends SignatureSpi {
    private final Signature real = Signature.getInstance("Ed25519");

    Signing() throws NoSuchAlgorithmException {}

    @Override
    protected boolean engineVerify(byte[] signature) throws SignatureException {
      return FAULT.equals("accepts-anything") || real.verify(signature);
    }

    @Override
    protected byte[] engineSign() throws SignatureException {
      return real.sign();
    }

    @Override
    protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
      real.initVerify(key);
    }

    @Override
    protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
      real.initSign(key);
    }

    @Override
    protected void engineUpdate(byte input) throws SignatureException {
      real.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) throws SignatureException {
      real.update(input, offset, length);
    }

    @Override
    protected void engineSetParameter(String name, Object value) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected Object engineGetParameter(String name) {
      throw new UnsupportedOperationException();
    }
  }
}
