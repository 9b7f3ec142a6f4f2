package dev.hakem.engine.queries;

import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Warns at start-up of stored games that would be played by newer rules than they began with. */
@Component
record OlderRulesCheck(JdbcClient jdbc, GameTypes types) implements SmartInitializingSingleton {
    private static final Logger LOG = LoggerFactory.getLogger(OlderRulesCheck.class);

    /** The built-in types are held to their older rules by tests. */
    @Override
    public void afterSingletonsInstantiated() {
        types.inJars().stream().filter(type -> type.rulesVersion() > 1).forEach(this::check);
    }

    private void check(InstalledType type) {
        try {
            jdbc.sql("""
                    select rules_version, count(*), count(*) filter (where status <> 'finished'),
                        array_to_string((array_agg(id order by status = 'finished', seq desc))[:5], ', ')
                    from games where game_type = ? and rules_version < ? group by rules_version""").params(type.id(), type.rulesVersion()).query(row -> {
                int version = row.getInt(1);
                Object older = type.runner()
                        .await(
                                RuleRunner.Call.ahead("none", RuleRunner.Purpose.COMMAND),
                                () -> type.rulesOf(version).game());
                if (older.equals(type.rules().game())) {
                    LOG.warn(
                            "The game type {} is at rulesVersion {}, and its olderRules({}) gives those same rules. So {} stored games"
                                    + " ({} unfinished) will be played and replayed by rules that they did not begin with, such as {}",
                            type.id(),
                            type.rulesVersion(),
                            version,
                            row.getLong(2),
                            row.getLong(3),
                            row.getString(4));
                }
            });
        } catch (RuntimeException e) {
            LOG.warn("The olderRules of the game type {} could not be checked against its stored games", type.id(), e);
        }
    }
}
