package dev.hakem.games.numbersort;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The built-in levels, in rising order, and then the imported ones. Each level that it gives carries the server's id. */
@Component
class Catalogue {
    private static final int ID_BYTES = 12;

    private final List<CatalogueLevel> builtIn = BuiltInLevels.load();
    private final Map<String, CatalogueLevel> builtInById =
            builtIn.stream().collect(Collectors.toMap(CatalogueLevel::id, Function.identity()));
    /** A level's row never changes. Its edits do, and are read each time. */
    private final Cache<String, @Nullable CatalogueLevel> imported =
            Caffeine.newBuilder().maximumSize(1000).build();

    private final LevelRepository rows;
    private final JdbcClient jdbc;
    private final EntityManager entities;
    private final TransactionTemplate transactions;
    private final AuditLog audit;

    private record LevelAtPosition(long position, CatalogueLevel level) {}

    Catalogue(
            LevelRepository rows,
            JdbcClient jdbc,
            EntityManager entities,
            TransactionTemplate transactions,
            AuditLog audit) {
        this.rows = rows;
        this.jdbc = jdbc;
        this.entities = entities;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** Also what a player is told of an unlisted level. */
    static Refused noSuchLevel() {
        return Refused.notFound("There is no such level", "Böyle bir bölüm yok");
    }

    /** Listed or not. */
    Optional<CatalogueLevel> find(String id) {
        return original(id).map(level -> edited(List.of(level)).get(0));
    }

    /** {@code listed} holds true, false or both. */
    Page<LevelView> list(List<Difficulty> difficulties, List<Boolean> listed, Page.Request request) {
        long after = request.cursorOr(0);
        List<LevelAtPosition> found = edited(
                        builtIn.stream().filter(level -> level.number() > after).toList())
                .stream()
                .filter(level -> listed.contains(level.listed())
                        && difficulties.contains(level.proved().difficulty()))
                .map(level -> new LevelAtPosition(level.number(), level))
                .collect(Collectors.toCollection(ArrayList::new));
        if (found.size() < request.fetch()) {
            List<String> words = difficulties.stream().map(Words::of).toList();
            List<LevelRow> page = rows.page(after, words, listed, Limit.of(request.fetch() - found.size()));
            List<CatalogueLevel> levels =
                    edited(page.stream().map(LevelRow::level).toList());
            for (int i = 0; i < page.size(); i++) {
                found.add(new LevelAtPosition(page.get(i).position, levels.get(i)));
            }
        }
        return request.page(found, LevelAtPosition::position, placed -> LevelView.of(placed.level()));
    }

    /** The catalogue's levels, by puzzle; it has all that it holds of these. */
    Map<Puzzle, CatalogueLevel> holding(Collection<Puzzle> puzzles) {
        Stream<CatalogueLevel> imported = rows
                .findByIdIn(puzzles.stream().map(Catalogue::idOf).toList())
                .stream()
                .map(LevelRow::level);
        return edited(Stream.concat(imported, builtIn.stream()).toList()).stream()
                .collect(Collectors.toMap(CatalogueLevel::puzzle, Function.identity(), (first, second) -> first));
    }

    /** Adds, in one transaction, those of these distinct levels that it lacks, and gives their ids. */
    List<String> add(List<ProvedLevel> levels, Set<Puzzle> unlisted, Caller admin) {
        return transactions.execute(status -> {
            // Another node may have imported some of them while these were being proved.
            lock();
            Map<Puzzle, CatalogueLevel> there =
                    holding(levels.stream().map(each -> each.level().puzzle()).toList());
            List<String> added = new ArrayList<>();
            for (ProvedLevel level : levels) {
                Puzzle puzzle = level.level().puzzle();
                if (!there.containsKey(puzzle)) {
                    String id = idOf(puzzle);
                    entities.persist(new LevelRow(id, level));
                    added.add(id);
                    if (unlisted.contains(puzzle)) {
                        editOf(id).listed = false;
                    }
                }
            }
            audit.record(admin, "import_levels", null, "new levels: " + added.size());
            return added;
        });
    }

    /** Null leaves a field as it is. Games that were dealt the level keep their own copy of it. */
    CatalogueLevel edit(String id, @Nullable String name, @Nullable Boolean listed, Caller admin) {
        return transactions.execute(status -> {
            lock();
            CatalogueLevel original = original(id).orElseThrow(Catalogue::noSuchLevel);
            LevelEdit edit = editOf(id);
            if (name != null
                    && !name.equals(edit.applyTo(original).proved().level().name())) {
                edit.name = name;
                audit.record(admin, "rename_level", id, name);
            }
            if (listed != null && listed != edit.listed) {
                edit.listed = listed;
                audit.record(admin, listed ? "list_level" : "unlist_level", id, null);
            }
            return edit.applyTo(original);
        });
    }

    private Optional<CatalogueLevel> original(String id) {
        if (builtInById.containsKey(id)) {
            return Optional.of(builtInById.get(id));
        }
        return Ids.plausible(id)
                ? Optional.ofNullable(imported.get(
                        id, key -> rows.findById(key).map(LevelRow::level).orElse(null)))
                : Optional.empty();
    }

    private List<CatalogueLevel> edited(List<CatalogueLevel> originals) {
        Map<String, LevelEdit> edits = editsOf(
                        originals.stream().map(CatalogueLevel::id).toList())
                .stream()
                .collect(Collectors.toMap(edit -> edit.id, Function.identity()));
        return originals.stream()
                .map(level ->
                        edits.containsKey(level.id()) ? edits.get(level.id()).applyTo(level) : level)
                .toList();
    }

    /** In plain SQL, since every game of a level asks, and Hibernate translates a query with a list each time. */
    private List<LevelEdit> editsOf(List<String> ids) {
        return jdbc.sql("select id, name, listed from level_edits where id = any(array(select unnest(?::text[])))")
                .param(ids.toArray(String[]::new))
                .query((row, number) -> new LevelEdit(row.getString(1), row.getString(2), row.getBoolean(3)))
                .list();
    }

    private LevelEdit editOf(String id) {
        LevelEdit stored = entities.find(LevelEdit.class, id);
        return stored != null ? stored : entities.merge(new LevelEdit(id, null, true));
    }

    /** Writers take turns; readers don't wait. */
    private void lock() {
        entities.createNativeQuery("lock table levels in exclusive mode").executeUpdate();
    }

    /** This must never change, or a file imported again would get new ids. */
    private static String idOf(Puzzle puzzle) {
        String identity = puzzle.capacities() + " " + puzzle.start().tubes() + " " + puzzle.target();
        return DigestUtils.sha256Hex(identity).substring(0, 2 * ID_BYTES);
    }
}
