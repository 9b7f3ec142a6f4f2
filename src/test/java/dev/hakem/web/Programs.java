package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and runs the other programs that these tests need. */
public final class Programs {
    private Programs() {}

    /** Without any of them the test is skipped, except in CI, where it fails. */
    public static Path require(String... names) {
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        return orSkip(found, String.join(" or ", names) + " is not on PATH");
    }

    /** One of the packages that {@code .ci/lint-js} installs, or a file in it. */
    public static Path requireInstalled(String path) {
        Path file = Path.of(".ci/js/node_modules", path).toAbsolutePath();
        return orSkip(Optional.of(file).filter(Files::exists), path + " is not installed: run .ci/lint-js");
    }

    public record Run(int status, String output) {
        public String expectSuccess() {
            assertThat(status).as(output).isZero();
            return output;
        }
    }

    public static Run run(ProcessBuilder command) throws IOException, InterruptedException {
        Path output = Files.createTempFile("hakem-output", ".txt");
        Process process = command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("exited by itself, after:%n%s", Files.readString(output))
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(output));
        } finally {
            process.destroyForcibly();
            Files.delete(output);
        }
    }

    private static Path orSkip(Optional<Path> found, String missing) {
        assertThat(found.isPresent() || !"true".equals(System.getenv("CI")))
                .as(missing)
                .isTrue();
        assumeTrue(found.isPresent(), missing);
        return found.orElseThrow();
    }
}
