package dev.hakem.players.accounts;

import dev.hakem.platform.json.Words;
import jakarta.persistence.AttributeConverter;
import java.util.Locale;

/** What a player is. */
public enum Role {
    PLAYER,
    ADMIN,
    BOT,

    /** The account that a service key acts as. No client is shown it as a player. */
    KEY;

    /** Reads the column {@code role}. */
    public static Role of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** Stored as the wire spells it, like every other word. */
    static final class Column implements AttributeConverter<Role, String> {
        @Override
        public String convertToDatabaseColumn(Role role) {
            return Words.of(role);
        }

        @Override
        public Role convertToEntityAttribute(String word) {
            return of(word);
        }
    }
}
