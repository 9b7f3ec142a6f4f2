package dev.hakem;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");

    /** Each row may use the rows above it, and none below. */
    private static final List<String> ROWS = List.of(
            "rules",
            "json",
            "games",
            "lifecycle",
            "platform contract",
            "players",
            "referee",
            "live",
            "api admin bots lobby ratings webhooks web",
            "levels trips");

    private static final String[] PURE = packages(ROWS.subList(0, 4));

    @Test
    void everyPackageHasItsRow() {
        classes()
                .that()
                .resideOutsideOfPackage("dev.hakem")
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
        slices().matching("dev.hakem.(*)..").should().beFreeOfCycles().check(SOURCE);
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
                .resideInAPackage("dev.hakem.rules")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.hakem.rules", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void theRulesKnowNothingOfSpringSqlTheClockOrFiles() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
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
