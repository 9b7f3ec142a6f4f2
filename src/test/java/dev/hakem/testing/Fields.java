package dev.hakem.testing;

import java.lang.reflect.Field;

/** Reads what a class has no reason to show to anything but a test. */
public final class Fields {
    private Fields() {}

    /** {@code owner} is null for a static field. */
    public static Object read(Class<?> type, String name, Object owner) throws ReflectiveOperationException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
