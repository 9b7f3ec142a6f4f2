package dev.hakem.engine.types;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.threads.TimedThread;
import dev.hakem.rules.table.TableGame;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.HashSet;
import java.util.Set;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.asm.ClassReader;
import org.springframework.asm.ClassTooLargeException;
import org.springframework.asm.ClassVisitor;
import org.springframework.asm.ClassWriter;
import org.springframework.asm.Label;
import org.springframework.asm.MethodTooLargeException;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;
import org.springframework.asm.Type;

/**
 * Loads a plugin's classes with a call of {@link TimedThread#checkTime} at the start of each method and before each
 * jump backwards. No loop or recursion gets round those, so a busy one can be stopped.
 */
final class PluginClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final URL jar;

    /** In the packaged server, the parent is not the system class loader. */
    PluginClassLoader(URL jar) {
        super(new URL[] {jar}, TableGame.class.getClassLoader());
        this.jar = jar;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL file = findResource(name.replace('.', '/') + ".class");
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] checked = withTimeChecks(requireNonNull(in).readAllBytes());
            definePackageOf(name, ((JarURLConnection) file.openConnection()).getManifest());
            return defineClass(name, checked, 0, checked.length, new CodeSource(jar, (CodeSigner[]) null));
        } catch (MethodTooLargeException | ClassTooLargeException noRoomForChecks) {
            // Its calls still time out, and leave their thread behind.
            return super.findClass(name);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private synchronized void definePackageOf(String className, @Nullable Manifest manifest) {
        String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        if (manifest != null && !name.isEmpty() && getDefinedPackage(name) == null) {
            definePackage(name, manifest, jar);
        }
    }

    private static byte[] withTimeChecks(byte[] original) {
        // The call takes and leaves nothing on the stack, so the class's own frames stay right.
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(original)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] exceptions) {
                                return new TimeChecks(
                                        super.visitMethod(access, name, descriptor, signature, exceptions));
                            }
                        },
                        0);
        return writer.toByteArray();
    }

    private static final class TimeChecks extends MethodVisitor {
        private final Set<Label> behind = new HashSet<>();

        TimeChecks(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            check();
        }

        @Override
        public void visitLabel(Label label) {
            super.visitLabel(label);
            behind.add(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (behind.contains(target)) {
                check();
            }
            super.visitJumpInsn(opcode, target);
        }

        @Override
        public void visitTableSwitchInsn(int min, int max, Label fallback, Label... targets) {
            checkIfBackwards(fallback, targets);
            super.visitTableSwitchInsn(min, max, fallback, targets);
        }

        @Override
        public void visitLookupSwitchInsn(Label fallback, int[] keys, Label[] targets) {
            checkIfBackwards(fallback, targets);
            super.visitLookupSwitchInsn(fallback, keys, targets);
        }

        private void checkIfBackwards(Label fallback, Label[] targets) {
            if (behind.contains(fallback) || Stream.of(targets).anyMatch(behind::contains)) {
                check();
            }
        }

        private void check() {
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, Type.getInternalName(TimedThread.class), "checkTime", "()V", false);
        }
    }
}
