package dev.hakem.features.tournaments;

import dev.hakem.features.tournaments.Tournament.Stage;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.Text;
import java.util.Map;

/** The refusals that several routes and actions share. */
final class TournamentRefusals {
    private TournamentRefusals() {}

    static Refused noSuchTournament() {
        return Refused.notFound("There is no such tournament", "Böyle bir turnuva yok");
    }

    static Refused ownGame() {
        return Refused.forbidden(
                "An organiser can't rule on their own game", "Düzenleyici kendi oyununda karar veremez");
    }

    static Refused transition(Tournament tournament, Stage to) {
        Text why = switch (tournament.stage()) {
            case WAITING -> new Text("The tournament has not started yet", "Turnuva henüz başlamadı");
            case ACTIVE -> new Text("The tournament has started", "Turnuva başladı");
            case FINISHED -> new Text("The tournament is over", "Turnuva bitti");
            case CANCELLED -> new Text("The tournament was cancelled", "Turnuva iptal edildi");
        };
        return transition(tournament, to, why);
    }

    static Refused transition(Tournament tournament, Stage to, Text why) {
        return new Refused(new Refusal(409, "invalid_status_transition", why, Map.of())
                .with("fromStatus", tournament.stage())
                .with("toStatus", to));
    }
}
