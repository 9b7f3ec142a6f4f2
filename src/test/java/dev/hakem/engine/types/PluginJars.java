package dev.hakem.engine.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.rules.table.TableGame;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** Builds plugins from the sources in src/examples, with the JDK's own tools. */
public final class PluginJars {
    /** The tests' own {@code TableGame}, with hidden cards and no board. */
    private static final Path HIGH_CARD = Path.of("src/test/resources/high-card");

    private PluginJars() {}

    /** A plugins folder that holds High Card. */
    public static Path plugins(Path work) throws IOException {
        return plugins(work, "high-card");
    }

    /** A plugins folder that holds these examples, such as {@code pisti}, each compiled against the rules jar alone. */
    public static Path plugins(Path work, String... examples) throws IOException {
        for (String example : examples) {
            pack(build(work, example), work.resolve("plugins/" + example + ".jar"));
        }
        return work.resolve("plugins");
    }

    /** The folder of an example's classes and resources. */
    public static Path build(Path work, String example) throws IOException {
        return build(work, example.equals("high-card") ? HIGH_CARD : Path.of("src/examples", example, "src/main"));
    }

    /** The same for any folder that holds {@code java} and {@code resources}. */
    public static Path build(Path work, Path main) throws IOException {
        Path classes = compileAll(
                work, main.resolve("java"), hakemJar(work, "rules") + File.pathSeparator + jarOf(Nullable.class));
        FileSystemUtils.copyRecursively(main.resolve("resources"), classes);
        return classes;
    }

    static Path jarOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    static String source(String className) throws IOException {
        String set = className.endsWith("Contract") ? "contract" : "java";
        return Files.readString(HIGH_CARD.resolve(Path.of(set, "example", className + ".java")));
    }

    /** A jar of some of Hakem's packages, such as the build makes for plugin authors. */
    static Path hakemJar(Path work, String... packages) {
        Path jar = work.resolve(packages[0] + ".jar");
        List<String> arguments = new ArrayList<>(List.of("-cf", jar.toString()));
        for (String name : packages) {
            arguments.addAll(List.of("-C", "target/classes", "dev/hakem/" + name));
        }
        run("jar", arguments.toArray(String[]::new));
        return jar;
    }

    /** Compiles a HighCard against the interface alone, and returns the folder of its classes and service file. */
    static Path compileGame(Path work, String source) throws IOException {
        return declared(
                compile(work, "HighCard", source, hakemJar(work, "rules").toString()));
    }

    static Path declared(Path classes) throws IOException {
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve(TableGame.class.getName()),
                "example.HighCard\n");
        return classes;
    }

    static Path compile(Path work, String className, String source, String classPath) throws IOException {
        Path sources = Files.createTempDirectory(work, "sources");
        Files.writeString(sources.resolve(className + ".java"), source);
        return compileAll(work, sources, classPath);
    }

    static Path compileAll(Path work, Path sources, String classPath) throws IOException {
        Path classes = Files.createTempDirectory(work, "classes");
        List<String> arguments = new ArrayList<>(
                List.of("-encoding", "UTF-8", "-proc:none", "-cp", classPath, "-d", classes.toString()));
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
        }
        run("javac", arguments.toArray(String[]::new));
        return classes;
    }

    public static Path pack(Path classes, Path jar) throws IOException {
        Files.createDirectories(jar.getParent());
        run("jar", "-cf", jar.toString(), "-C", classes.toString(), ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, arguments);
        assertThat(status).as("%s printed %s", tool, output).isZero();
    }
}
