package dev.hakem;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes/dev");

    /** Each may use those before it, and none after. */
    private static final List<String> LAYERS =
            List.of("rules", "platform", "players", "engine", "contract", "live", "features", "games");

    private static final List<String> FEATURES = Stream.of(
                    "client",
                    "boards",
                    "notices",
                    "friends",
                    "play",
                    "chat",
                    "packages",
                    "backend",
                    "saves",
                    "matchmaking",
                    "ratings",
                    "tournaments",
                    "moderation",
                    "webhooks",
                    "retention",
                    "monitoring")
            .map(name -> "features." + name)
            .toList();

    private static final String[] PURE = packages(List.of(
            "rules",
            "platform.json",
            "platform.refusal",
            "players.identity",
            "engine.lifecycle",
            "contract",
            "features.tournaments.formats",
            "games.*.rules"));

    @Test
    void everyPackageHasItsPlace() {
        classes()
                .that()
                .resideOutsideOfPackages("dev.hakem", "dev.hakem.features")
                .should()
                .resideInAnyPackage(packages(
                        Stream.concat(LAYERS.stream().filter(layer -> !layer.equals("features")), FEATURES.stream())
                                .toList()))
                .check(SOURCE);
    }

    @Test
    void layersAndFeaturesUseOnlyThoseBeforeThem() {
        for (List<String> order : List.of(LAYERS, FEATURES)) {
            for (int at = 0; at < order.size() - 1; at++) {
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(order.subList(at, at + 1)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(order.subList(at + 1, order.size())))
                        .check(SOURCE);
            }
        }
        slices().matching("dev.hakem.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noGameKnowsAnother() {
        slices().matching("dev.hakem.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(SOURCE);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(SOURCE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageSaysWhatItsJobIs() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            assertThat(files.filter(Files::isRegularFile).map(Path::getParent).distinct())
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
                .resideOutsideOfPackages(packages(List.of("platform.tomcat", "live.tomcat")))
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
                .resideOutsideOfPackages(packages(List.of("engine.storage", "engine.commands")))
                .should()
                .dependOnClassesThat(simpleName("BatchWrites"))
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

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "dev.hakem." + name + "..").toArray(String[]::new);
    }
}
