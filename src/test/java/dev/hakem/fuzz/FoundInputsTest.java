package dev.hakem.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays the fuzzer's seeds, among which is every input that ever made a parser fail. */
class FoundInputsTest {
    @TestFactory
    List<DynamicTest> noInputFailsButByRefusal() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String target : new TreeSet<>(Targets.ALL.keySet())) {
            try (Stream<Path> inputs = Files.list(Path.of("src/test/fuzz", target))) {
                inputs.sorted()
                        .forEach(input -> tests.add(dynamicTest(
                                target + "/" + input.getFileName(),
                                () -> assertThatCode(() -> Targets.feed(target, Files.readAllBytes(input)))
                                        .doesNotThrowAnyException())));
            }
        }
        return tests;
    }
}
