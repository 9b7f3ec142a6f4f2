package dev.hakem.rules.table;

import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the defaults of {@link TableGame} go by. A type that has a view of its own may be hiding something, and its moves
 * would give that away, so they are secret until it says otherwise.
 */
final class Secrecy {
    private static final ClassValue<Boolean> HAS_OWN_VIEW = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            Stream<Method> declared = Stream.<Class<?>>iterate(type, each -> each != Object.class, Class::getSuperclass)
                    .flatMap(each -> Stream.of(each.getDeclaredMethods()));
            return Stream.concat(declared, Stream.of(type.getMethods()))
                    .filter(method -> !method.getDeclaringClass().isAssignableFrom(TurnBasedGame.class))
                    .anyMatch(method -> method.getName().equals("viewState")
                            || method.getName().equals("view"));
        }
    };

    private Secrecy() {}

    /** Whether this game type overrides {@code view} or {@code viewState}. */
    static boolean isKeptBy(TableGame<?, ?, ?, ?> type) {
        return HAS_OWN_VIEW.get(type.getClass());
    }

    /** Whether a move or an effect is shown by default. A timeout's has no mover, and a spectator no seat. */
    static boolean shows(TableGame<?, ?, ?, ?> type, @Nullable Chair mover, Onlooker viewer) {
        return viewer.decided() || (mover != null && mover == viewer.seat()) || !isKeptBy(type);
    }
}
