package dev.hakem.engine.types;

import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ruling;

/** A move that was stored after its game's state was. */
public record TailMove(int version, long at, long elapsed, Chair seat, String move) {

    Play<?, ?, ?, ?> playOn(Play<?, ?, ?, ?> play, Room room) {
        Moment moment = room.moment(version, elapsed, at);
        if (play.judge(seat, Json.read(move, play.rules().move()), moment) instanceof Ruling.Accepted<?, ?> accepted) {
            return play.withState(accepted.state());
        }
        throw new IllegalStateException("The rules refuse the stored move of version " + version);
    }
}
