package dev.hakem.rules;

import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the defaults of the game interfaces go by. A type that has a view of its own may be hiding something, and its moves
 * would give that away, so they are secret until it says otherwise.
 */
public final class Secrecy {
    private static final ClassValue<Boolean> HAS_OWN_VIEW = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            Stream<Method> declared = Stream.<Class<?>>iterate(type, each -> each != Object.class, Class::getSuperclass)
                    .flatMap(each -> Stream.of(each.getDeclaredMethods()));
            return Stream.concat(declared, Stream.of(type.getMethods()))
                    .filter(method ->
                            !method.getDeclaringClass().getName().startsWith(Secrecy.class.getPackageName() + "."))
                    .anyMatch(method -> method.getName().equals("viewState")
                            || method.getName().equals("view"));
        }
    };

    private Secrecy() {}

    /** Whether this game type overrides {@code view} or {@code viewState}. */
    public static boolean isKeptBy(Object type) {
        return HAS_OWN_VIEW.get(type.getClass());
    }

    /** Whether a move or an effect is shown by default. A timeout's has no mover, and a spectator no seat. */
    public static boolean shows(Object type, @Nullable Object mover, @Nullable Object viewersSeat, boolean decided) {
        return decided || (mover != null && mover.equals(viewersSeat)) || !isKeptBy(type);
    }
}
