package dev.hakem.engine.lifecycle.decisions;

import dev.hakem.engine.lifecycle.Status;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.Text;
import java.util.Map;

/** The refusals that many commands and routes share. */
public final class GameRefusals {
    public static final Refusal NO_SUCH_GAME =
            Refusal.of(404, "not_found", "There is no such game", "Böyle bir oyun yok");
    public static final Refusal NOT_A_PLAYER =
            Refusal.of(403, "not_a_player", "You have no seat in this game", "Bu oyunun oyuncusu değilsiniz");
    public static final Refusal KEY_REUSED = Refusal.of(
            422,
            "idempotency_key_reused",
            "This idempotency key was used for a different request",
            "Bu tekrar anahtarı başka bir istek için kullanıldı");

    private GameRefusals() {}

    public static Refusal tooManyGames(int limit) {
        return Refusal.of(
                409,
                "too_many_games",
                "A player may have %d unfinished games (hakem.limits.open-games)",
                "Bir oyuncunun en çok %d bitmemiş oyunu olabilir (hakem.limits.open-games)",
                limit);
    }

    /** The usual reason is that the game has not started, or is over. */
    public static Refusal transition(Status from, Status to) {
        return transition(
                from,
                to,
                from == Status.WAITING
                        ? new Text("the game has not started yet", "oyun henüz başlamadı")
                        : new Text("the game is over", "oyun bitti"));
    }

    public static Refusal transition(Status from, Status to, Text why) {
        // Clients find the reason after the brackets, in any language.
        Text what = new Text("Invalid game status transition", "Geçersiz oyun durumu geçişi");
        Text message = Text.of("%s (%s -> %s): %s", "%s (%s -> %s): %s", what, Words.of(from), Words.of(to), why);
        return new Refusal(409, "invalid_status_transition", message, Map.of())
                .with("fromStatus", from)
                .with("toStatus", to);
    }
}
