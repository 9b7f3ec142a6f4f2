package dev.hakem.platform.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.DataFolderTemplate;
import dev.hakem.testing.Databases;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
    private record Run(int status, String output) {
        void expect(int wanted, String words) {
            assertThat(output).contains(words).doesNotContain("\tat ");
            assertThat(status).as(output).isEqualTo(wanted);
        }
    }

    private static final Path RELEASED = Path.of("src/test/resources/released");

    @TempDir
    static Path folder;

    private static Postgres releaseOne;
    private static Path releaseOneFile;

    @BeforeAll
    static void backUpReleaseOne() throws IOException {
        releaseOne = Postgres.restored(RELEASED.resolve("1/dump.sql"));
        releaseOneFile = folder.resolve("release-1.zip");
        run("backup", releaseOneFile, releaseOne.settings()).expect(0, "Backed up");
    }

    @Test
    void aBackupUnderLoadIsOneMomentAndPlaysOnInAnotherUsersSchema() {
        Server server = Server.shared();
        Duel finished = Duel.finished(server);
        Duel duel = Duel.active(server);
        Path file = folder.resolve("live.zip");
        AtomicBoolean enough = new AtomicBoolean();
        CompletableFuture<Void> moves = CompletableFuture.runAsync(() -> {
            while (!enough.get()) {
                duel.host().move(duel.id(), Duel.RESTART).expect(200);
            }
        });
        run("backup", file, server.database().settings()).expect(0, "Copying rows");
        enough.set(true);
        moves.join();

        Postgres admin = Postgres.newDatabase();
        Postgres target = admin.withNewUser();
        admin.execute("create schema arcade authorization " + target.user());
        run("restore", file, target.settings(), "--hakem.database.schema=arcade")
                .expect(0, "Restored");

        assertThat(target.count("""
                select count(*) from arcade.positions p, lateral (
                    select max(version) as last from arcade.events where game_id = p.game_id and elapsed is null) saved
                where game_id = ? and version = saved.last""", duel.id())).isEqualTo(1);
        try (Server restored = Server.start(target, "hakem.database.schema=arcade")) {
            assertThat(finished.host().on(restored).game(finished.id()).json())
                    .isEqualTo(finished.game().json());
            duel.guest().on(restored).move(duel.id(), Duel.WIN).expect(200);
            duel.guest().on(restored).awaitFinished(duel.id());
            Duel next = Duel.waiting(restored);
            assertThat(target.value("select id from arcade.games order by seq desc limit 1"))
                    .isEqualTo(next.id());
        }
    }

    @Test
    void aBackupCarriesPackagesWithTheirVersionsAndBoards() {
        Packaged nim = Packaged.of(Packaged.NIM);
        Table table = nim.table(2);
        nim.send(Packaged.zip(Map.of("rules.js", nim.source(Packaged.NIM), "board.js", "// two")))
                .expect(201);
        Path file = folder.resolve("packages.zip");
        Postgres target = Postgres.newDatabase();

        run("backup", file, Packaged.server().database().settings()).expect(0, "Backed up");
        run("restore", file, target.settings()).expect(0, "Restored");

        try (Server restored = Server.start(target)) {
            User ada = table.seat(1).on(restored);
            assertThat(ada.move(table.id(), Map.of("take", 1)).expect(200).number("/game/rulesVersion"))
                    .isEqualTo(1);
            assertThat(ada.get("/plugins/" + nim.id() + "/board.js").body()).isEqualTo("// two");
        }
    }

    @Test
    void whatAKilledBackupLeftGoesWithTheNext(@TempDir Path nightly) throws IOException {
        Path killed = Files.writeString(nightly.resolve("monday.zip.8214736450912873645.partial"), "PK");
        Path running = Files.createFile(nightly.resolve("weekly.zip.1214736450912873645.partial"));
        Path foreign = Files.createFile(nightly.resolve("film.mkv.partial"));

        try (FileChannel writing = FileChannel.open(running, StandardOpenOption.WRITE)) {
            writing.lock();
            run("backup", nightly.resolve("tuesday.zip"), releaseOne.settings()).expect(0, "Backed up");
        }

        assertThat(killed).doesNotExist();
        assertThat(running).exists();
        assertThat(foreign).exists();
    }

    @Test
    void releaseOneRestoresAsItWasOrAsAMigrationWouldLeaveIt() {
        Postgres asItWas = Postgres.newDatabase();
        run("restore", releaseOneFile, asItWas.settings(), "--keep-schema").expect(0, "Restored");
        assertThat(contents(asItWas)).isEqualTo(contents(releaseOne));

        Postgres migrated = Postgres.newDatabase();
        run("restore", releaseOneFile, migrated.settings()).expect(0, "Migrating from schema 1");
        Databases.migrate(asItWas.settings());
        assertThat(withoutTimes(contents(migrated))).isEqualTo(withoutTimes(contents(asItWas)));

        // Today's schema has triggers, which must not touch the rows that are loaded.
        Path again = folder.resolve("again.zip");
        Postgres copy = Postgres.newDatabase();
        migrated.execute("create table operators_notes (note text)");
        run("backup", again, migrated.settings()).expect(0, "Backed up");
        run("restore", again, copy.settings()).expect(0, "Leaving out the table operators_notes");
        migrated.execute("drop table operators_notes");
        assertThat(contents(copy)).isEqualTo(contents(migrated));

        run("restore", releaseOneFile, copy.settings()).expect(1, "already has Hakem's data");
        assertThat(contents(copy)).isEqualTo(contents(migrated));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theFileThatAReleaseWroteRestoresToWhatItsDumpHolds(int release) throws IOException {
        Postgres dumped = Postgres.restored(RELEASED.resolve(release + "/dump.sql"));
        Databases.migrate(dumped.settings());
        Postgres restored = Postgres.newDatabase();

        run("restore", RELEASED.resolve(release + "/backup.zip"), restored.settings())
                .expect(0, "Restored");

        assertThat(withoutTimes(contents(restored))).isEqualTo(withoutTimes(contents(dumped)));
    }

    @Test
    void aBadFileIsRefusedAndLeavesNothingBehind() throws IOException {
        byte[] whole = Files.readAllBytes(releaseOneFile);
        byte[] flipped = whole.clone();
        flipped[new String(whole, ISO_8859_1).indexOf("tables/events.tsv") + 400] ^= 1;
        List<String> newFolder = List.of("hakem.data-dir=" + folder.resolve("never"));
        for (byte[] bad : List.of(new byte[0], Arrays.copyOf(whole, whole.length - 1), flipped)) {
            run("restore", Files.write(folder.resolve("bad.zip"), bad), newFolder)
                    .expect(1, "cut short, damaged");
        }
        assertThat(folder.resolve("never")).doesNotExist();

        // These pass their checksums, and fail once tables have been made and filled.
        Postgres target = Postgres.newDatabase();
        run("restore", edited("tables/tokens.tsv", rows -> ""), target.settings())
                .expect(1, "should have");
        run("restore", edited("tables/players.tsv", rows -> rows.replaceAll("(?m)^(?=.)", "x")), target.settings())
                .expect(1, "violates foreign key");
        run(
                        "restore",
                        edited(Manifest.ENTRY, json -> json.replace("\"schemaVersion\":1", "\"schemaVersion\":9999")),
                        target.settings())
                .expect(1, "later release");
        assertThat(contents(target)).isEmpty();
    }

    @Test
    void aSlipIsNamed() {
        Path file = folder.resolve("slip.zip");
        run("backup", releaseOneFile, releaseOne.settings()).expect(1, "exists");
        run("backup", folder.resolve("no/such.zip"), releaseOne.settings()).expect(1, "Can't write in");
        run("backup", file, List.of("hakem.data-dir=" + folder.resolve("none"))).expect(1, "There is no database");
        run("backup", file, Postgres.newDatabase().settings()).expect(1, "none of Hakem's tables");
        run("backup", file, List.of(), "--keep-schema").expect(2, "Usage");
        run("restore", file, releaseOne.settings()).expect(1, "There is no file");
        assertThat(folder).isDirectoryNotContaining("glob:**/{slip*,none}");
    }

    @Test
    void anEmbeddedDatabaseIsBackedUpBeforeItIsMigratedAndWhetherOrNotItRuns(@TempDir Path data) {
        DataFolderTemplate.copyTo(data);
        List<String> embedded = List.of("hakem.data-dir=" + data);
        run("restore", releaseOneFile, embedded, "--keep-schema").expect(0, "Restored");
        run("backup", folder.resolve("stopped.zip"), embedded).expect(0, "Backed up");
        assertThat(data.resolve("data/postmaster.pid")).doesNotExist();

        try (Server server = Server.start(releaseOne, "spring.datasource.url=", embedded.get(0))) {
            run("backup", folder.resolve("running.zip"), embedded).expect(0, "Backed up");
            server.guest("Still served");
        }

        Postgres before = Postgres.newDatabase();
        run("restore", data.resolve("backups/schema-1.zip"), before.settings(), "--keep-schema")
                .expect(0, "Restored");
        assertThat(contents(before)).isEqualTo(contents(releaseOne));
    }

    private static Run run(String command, Path file, List<String> settings, String... more) {
        List<String> args = new ArrayList<>(List.of(command, file.toString()));
        settings.forEach(setting -> args.add("--" + setting));
        args.addAll(List.of(more));
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        return new Run(BackupCommand.run(writer, writer, args.toArray(String[]::new)), output.toString());
    }

    private static Path edited(String entry, UnaryOperator<String> change) throws IOException {
        Path file = Files.write(folder.resolve("edited.zip"), Files.readAllBytes(releaseOneFile));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(zip.getPath(entry), change.apply(Files.readString(zip.getPath(entry))));
        }
        return file;
    }

    /** A migration may fill a new column with the time at which it ran. */
    private static List<String> withoutTimes(List<String> contents) {
        return contents.stream()
                .map(each -> each.replaceAll("\\d{4}-\\d\\d-\\d\\d [\\d:.]+", ""))
                .toList();
    }

    /** Every row, sequence, index, constraint and trigger. */
    private static List<String> contents(Postgres database) {
        String all = database.value("""
                with ours as (select * from pg_class where relnamespace = 'public'::regnamespace)
                select string_agg(line, chr(30) order by line) from (
                    select relname || query_to_xml(format('select t::text from %I t order by 1', relname), true, true, '')
                    from ours where relkind = 'r' and relname <> 'flyway_schema_history'
                    union all select sequencename || coalesce(last_value, -1) from pg_sequences
                    union all select pg_get_indexdef(oid) from ours where relkind = 'i'
                    union all select conname || pg_get_constraintdef(c.oid) from pg_constraint c join ours on ours.oid = conrelid
                    union all select tgname || tgenabled::text from pg_trigger where not tgisinternal) lines (line)""");
        return all == null ? List.of() : List.of(all.split("\u001e", -1));
    }
}
