package dev.pqbench.agent.weaver;

import dev.pqbench.agent.Hooks;
import dev.pqbench.agent.Site;
import dev.pqbench.agent.Tracked;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites one class. The hooks keep no local variable, so a method's own frames stay valid. */
final class HookedClass extends ClassVisitor {
  private static final String HOOKS = Type.getInternalName(Hooks.class);
  private static final String OBJECT = Type.getDescriptor(Object.class);
  private static final String SITE = Type.getDescriptor(Site.class);
  private static final String STATE = "pqbenchState";

  private final Target target;
  private String owner = "";
  private boolean hasFrames;

  HookedClass(ClassVisitor next, Target target) {
    super(Opcodes.ASM9, next);
    this.target = target;
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    owner = name;
    hasFrames = (version & 0xffff) >= Opcodes.V1_6;
    Stream<String> added =
        target.tracked() ? Stream.of(Type.getInternalName(Tracked.class)) : Stream.of();
    super.visit(
        version,
        access,
        name,
        signature,
        parent,
        Stream.concat(Stream.of(interfaces), added).toArray(String[]::new));
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    return target
        .siteOf(name, descriptor)
        .<MethodVisitor>map(
            site -> new HookedMethod(next, site, (access & Opcodes.ACC_STATIC) != 0, descriptor))
        .orElse(next);
  }

  @Override
  public void visitEnd() {
    if (target.tracked()) {
      super.visitField(
              Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC,
              STATE,
              OBJECT,
              null,
              null)
          .visitEnd();
      MethodVisitor getter = accessor("()" + OBJECT);
      getter.visitFieldInsn(Opcodes.GETFIELD, owner, STATE, OBJECT);
      getter.visitInsn(Opcodes.ARETURN);
      getter.visitMaxs(0, 0);
      MethodVisitor setter = accessor("(" + OBJECT + ")V");
      setter.visitVarInsn(Opcodes.ALOAD, 1);
      setter.visitFieldInsn(Opcodes.PUTFIELD, owner, STATE, OBJECT);
      setter.visitInsn(Opcodes.RETURN);
      setter.visitMaxs(0, 0);
    }
    super.visitEnd();
  }

  private MethodVisitor accessor(String descriptor) {
    MethodVisitor code =
        super.visitMethod(
            Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
            STATE,
            descriptor,
            null,
            null);
    code.visitCode();
    code.visitVarInsn(Opcodes.ALOAD, 0);
    return code;
  }

  /** Calls {@link Hooks#enter} first, and {@link Hooks#returned} or {@link Hooks#threw} last. */
  private final class HookedMethod extends MethodVisitor {
    private final Site site;
    private final boolean isStatic;
    private final String descriptor;
    private final Label body = new Label();

    HookedMethod(MethodVisitor next, Site site, boolean isStatic, String descriptor) {
      super(Opcodes.ASM9, next);
      this.site = site;
      this.isStatic = isStatic;
      this.descriptor = descriptor;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      List<Integer> objects = new ArrayList<>();
      List<Integer> numbers = new ArrayList<>();
      int slot = isStatic ? 0 : 1;
      for (Type parameter : Type.getArgumentTypes(descriptor)) {
        switch (parameter.getSort()) {
          case Type.OBJECT, Type.ARRAY -> objects.add(slot);
          case Type.BYTE, Type.SHORT, Type.INT -> numbers.add(slot);
          default -> {}
        }
        slot += parameter.getSize();
      }
      load(isStatic ? List.of() : List.of(0), 0, Opcodes.ALOAD, Opcodes.ACONST_NULL);
      super.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(Site.class), site.name(), SITE);
      load(objects, 0, Opcodes.ALOAD, Opcodes.ACONST_NULL);
      load(numbers, 0, Opcodes.ILOAD, Opcodes.ICONST_M1);
      load(numbers, 1, Opcodes.ILOAD, Opcodes.ICONST_M1);
      call("enter", OBJECT + SITE + OBJECT + "II");
      super.visitLabel(body);
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
        super.visitInsn(opcode == Opcodes.ARETURN ? Opcodes.DUP : Opcodes.ACONST_NULL);
        call("returned", OBJECT);
      }
      super.visitInsn(opcode);
    }

    /** This handler comes last, so the method's own ones are tried first. */
    @Override
    public void visitMaxs(int stack, int locals) {
      Label handler = new Label();
      super.visitTryCatchBlock(body, handler, handler, null);
      super.visitLabel(handler);
      if (hasFrames) {
        super.visitFrame(
            Opcodes.F_NEW,
            0,
            new Object[0],
            1,
            new Object[] {Type.getInternalName(Throwable.class)});
      }
      call("threw", "");
      super.visitInsn(Opcodes.ATHROW);
      super.visitMaxs(stack, locals);
    }

    private void load(List<Integer> slots, int which, int opcode, int otherwise) {
      if (which < slots.size()) {
        super.visitVarInsn(opcode, slots.get(which));
      } else {
        super.visitInsn(otherwise);
      }
    }

    private void call(String hook, String parameters) {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, hook, "(" + parameters + ")V", false);
    }
  }
}
