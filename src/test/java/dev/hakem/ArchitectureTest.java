package dev.hakem;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes/dev");

    /** Each row may use the rows above it, and none below. */
    private static final List<String> ROWS = List.of(
            "rules",
            "json",
            "games",
            "lifecycle",
            "contract platform.text",
            "platform.errors",
            "platform.settings platform.threads",
            "platform.database platform.limits platform.http",
            "platform.backup platform.tomcat players.accounts",
            "players.provider",
            "players.auth",
            "players.moderation",
            "referee.types",
            "referee.views",
            "referee.queries",
            "referee.storage",
            "referee.commands",
            "referee.creation referee.timers",
            "live.frames live.relay live.tomcat",
            "live.presence",
            "live.feeds",
            "tournaments.formats tournaments.storage",
            "tournaments.director",
            "tournaments.api",
            "live.socket",
            "api admin.backend admin.cleanup admin.moderation admin.monitoring boards bots matchmaking ratings reports webhooks web",
            "levels.upload",
            "levels.catalogue levels.cli levels.editor levels.pace trips");

    private static final String[] PURE = packages(ROWS.subList(0, 4));

    @Test
    void everyPackageHasItsRow() {
        classes()
                .that()
                .resideOutsideOfPackage("dev.hakem")
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(packages(ROWS))
                .check(SOURCE);
    }

    @Test
    void packagesUseOnlyThoseAboveThem() {
        for (int row = 0; row < ROWS.size() - 1; row++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ROWS.subList(row, row + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ROWS.subList(row + 1, ROWS.size())))
                    .check(SOURCE);
        }
        slices().matching("dev.hakem.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void everyPackageSaysWhatItsJobIs() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/hakem"))) {
            assertThat(files.filter(Files::isDirectory))
                    .allSatisfy(folder -> assertThat(Files.readAllLines(folder.resolve("package-info.java"))
                                    .get(0))
                            .matches("/\\*\\* .+ \\*/"));
        }
    }

    /** So an upgrade of Tomcat can break only these two packages. */
    @Test
    void tomcatsInternalsAreFenced() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("platform.tomcat live.tomcat")))
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("org.apache.tomcat..", "org.apache.catalina..", "org.apache.coyote..")
                                // Any servlet that reads a parameter can meet this one.
                                .and(not(simpleName("InvalidParameterException"))))
                .check(SOURCE);
    }

    @Test
    void onlyTheWritePathStoresGames() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("referee.storage referee.commands")))
                .should()
                .dependOnClassesThat(simpleName("BatchWrites"))
                .check(SOURCE);
    }

    @Test
    void noSharedCodeKnowsAGameType() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("games levels trips")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.hakem.games..")
                .check(SOURCE);
        slices().matching("dev.hakem.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(SOURCE);
    }

    @Test
    void theInterfaceNeedsNothingButTheJdk() {
        classes()
                .that()
                .resideInAPackage("dev.hakem.rules..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.hakem.rules..", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void theRulesKnowNothingOfSpringSqlTheClockOrFiles() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .and()
                .doNotHaveSimpleName("ThinkingTime")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.springframework..",
                        "jakarta..",
                        "java.sql..",
                        "java.net..",
                        "java.nio.file..",
                        "org.slf4j..")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(Math.class, "random")
                .check(SOURCE);
    }

    private static String[] packages(List<String> rows) {
        return rows.stream()
                .flatMap(row -> Arrays.stream(row.split(" ", -1)))
                .map(name -> "dev.hakem." + name + "..")
                .toArray(String[]::new);
    }
}
