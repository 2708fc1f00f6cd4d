package dev.pqbench.pqc.crypto.nativelib;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Calls the functions of one C library, which the constants of an enum name. Each argument and
 * result is an integer or a pointer, which 64-bit systems pass alike. A result that is an {@code
 * int} in C has to be cast to one.
 *
 * <p>It calls libffi through JNA's lowest layer. JNA's direct mapping takes twice as long, and ties
 * a class to one library, where a run may compare two.
 */
public final class NativeFunctions<F extends Enum<F>> {
  public static final long NULL = 0;

  /** Past this many, some systems pack arguments by their size. */
  private static final int MAX_ARGUMENTS = 8;

  private static final ThreadLocal<Frame> FRAME = ThreadLocal.withInitial(Frame::new);

  /** libffi's {@code ffi_type} of a pointer, and then an array of pointers to it. */
  private static final ByteBuffer TYPES = NativeBuffer.allocate(128);

  /** libffi's {@code ffi_cif} for each number of arguments. */
  private static final long[] SIGNATURES = signatures();

  /** JNA unloads a library that is no longer reachable. */
  private final NativeLibrary library;

  private final long[] addresses;

  /** One thread's arguments, an array of pointers to them, and its result. */
  private static final class Frame {
    private static final int POINTERS = MAX_ARGUMENTS * Long.BYTES;
    private static final int RESULT = 2 * POINTERS;
    private final ByteBuffer memory = NativeBuffer.allocate(RESULT + Long.BYTES);
    private final long address = NativeBuffer.addressOf(memory);

    Frame() {
      for (int at = 0; at < POINTERS; at += Long.BYTES) {
        memory.putLong(POINTERS + at, address + at);
      }
    }
  }

  /** Throws {@link UnsatisfiedLinkError} if the library lacks one of them. */
  public NativeFunctions(NativeLibrary library, Class<F> functions) {
    this.library = library;
    this.addresses =
        Stream.of(functions.getEnumConstants())
            .mapToLong(function -> Pointer.nativeValue(library.getFunction(function.name())))
            .toArray();
  }

  @SuppressWarnings("EnumOrdinal") // the addresses were listed in that order
  public long call(F function, long... arguments) {
    BindingTrace.call(arguments.length);
    long signature = SIGNATURES[arguments.length];
    Frame frame = FRAME.get();
    for (int at = 0; at < arguments.length; at++) {
      frame.memory.putLong(at * Long.BYTES, arguments[at]);
    }
    Native.ffi_call(
        signature,
        addresses[function.ordinal()],
        frame.address + Frame.RESULT,
        frame.address + Frame.POINTERS);
    Reference.reachabilityFence(library);
    return frame.memory.getLong(Frame.RESULT);
  }

  /** The native part of a call alone, on whatever arguments this thread passed last. */
  @SuppressWarnings("EnumOrdinal") // the addresses were listed in that order
  Runnable bareCall(F function, int arguments) {
    long signature = SIGNATURES[arguments];
    long address = addresses[function.ordinal()];
    long frame = FRAME.get().address;
    return () -> Native.ffi_call(signature, address, frame + Frame.RESULT, frame + Frame.POINTERS);
  }

  /** For a function that returns a C string; empty if that is null. */
  public String text(F function, long... arguments) {
    long result = call(function, arguments);
    return result == NULL ? "" : new Pointer(result).getString(0);
  }

  private static long[] signatures() {
    short pointerType = 14;
    int array = 32;
    long type = NativeBuffer.addressOf(TYPES);
    TYPES.putLong(0, Long.BYTES).putShort(8, (short) Long.BYTES).putShort(10, pointerType);
    for (int at = 0; at < MAX_ARGUMENTS; at++) {
      TYPES.putLong(array + at * Long.BYTES, type);
    }
    return IntStream.rangeClosed(0, MAX_ARGUMENTS)
        .mapToLong(count -> Native.ffi_prep_cif(Function.C_CONVENTION, count, type, type + array))
        .toArray();
  }
}
