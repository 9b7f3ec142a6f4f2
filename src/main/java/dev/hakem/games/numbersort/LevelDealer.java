package dev.hakem.games.numbersort;

import dev.hakem.engine.creation.Dealer;
import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.games.numbersort.rules.Options;
import dev.hakem.games.numbersort.rules.Race;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Deals Number Sort from the catalogue or the stock. An inline level, or an empty shelf, is left to the game type. */
@Component
record LevelDealer(Catalogue catalogue, LevelStock stock) implements Dealer {
    @Override
    public String gameType() {
        return NumberSort.ID;
    }

    @Override
    public Admitted admit(Object checked, boolean mayDealUnlisted) {
        Options options = (Options) checked;
        if (options.daily() != null && !mayDealUnlisted) {
            throw new InvalidInput(
                    "options.daily",
                    new Text("is set by POST /api/daily alone", "yalnızca POST /api/daily ile belirlenir"));
        }
        String id = options.levelId();
        if (id == null) {
            return new Admitted(
                    options.on(null, true),
                    players -> Optional.ofNullable(options.difficulty())
                            .flatMap(stock::take)
                            .map(level -> Race.start(level, players)));
        }
        Optional<CatalogueLevel> level = catalogue.find(id);
        boolean listed = level.map(CatalogueLevel::listed).orElse(true);
        if (!listed && !mayDealUnlisted) {
            throw Catalogue.noSuchLevel();
        }
        return new Admitted(
                options.on(id, listed),
                players -> Optional.of(
                        Race.start(level.orElseThrow(Options::unknownLevel).proved(), players)));
    }
}
