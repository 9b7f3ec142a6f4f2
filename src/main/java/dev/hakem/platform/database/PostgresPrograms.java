package dev.hakem.platform.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.security.auth.module.UnixSystem;
import dev.hakem.platform.errors.StartupFailure;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.FileUtils;
import org.springframework.util.FileSystemUtils;
import org.tukaani.xz.XZInputStream;

/** PostgreSQL's own programs, unpacked from the jar for this machine. */
public final class PostgresPrograms {
    /** Keep in step with postgres-binaries.version in pom.xml. */
    public static final String VERSION = "17.11";

    public static final String MAJOR_VERSION = VERSION.substring(0, VERSION.indexOf('.'));
    static final String USE_OUTSIDE = "set spring.datasource.url to use a PostgreSQL of your own.";

    private static final String OS = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    private static final boolean WINDOWS = OS.startsWith("windows");

    /** The status with which Windows ends a program, before it can print anything, when a DLL is missing. */
    private static final int DLL_NOT_FOUND = 0xC0000135;

    private final Path home;
    private final Path output;

    PostgresPrograms(Path folder) throws IOException {
        String platform = platform();
        home = folder.resolve("postgres-" + VERSION + "-" + platform);
        output = folder.resolve("last-command.log");
        if (!Files.isDirectory(home)) {
            // Unpacked beside its place and then moved, so that a crash can't leave half of it there.
            Path partial = folder.resolve("postgres.partial");
            FileSystemUtils.deleteRecursively(partial);
            String resource = "/postgres-" + platform + ".txz";
            unpack(requireNonNull(PostgresPrograms.class.getResourceAsStream(resource), resource), partial);
            Files.move(partial, home);
        }
    }

    /** Call it once none of them runs. A Hakem that embeds one of those unpacks it again. */
    void deleteOtherVersions() throws IOException {
        try (DirectoryStream<Path> all =
                Files.newDirectoryStream(requireNonNull(home.getParent()), "postgres-[0-9]*.[0-9]*-" + platform())) {
            for (Path each : all) {
                if (!each.equals(home)) {
                    FileUtils.deleteQuietly(each.toFile());
                }
            }
        }
    }

    /** Runs a program to its end, and throws with what it printed if it fails. */
    void run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        if (OS.startsWith("linux") && new UnixSystem().getUid() == 0) {
            // PostgreSQL won't run as root. In a user namespace of its own it isn't, yet it still owns root's files.
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(home.resolve("bin")
                .resolve(WINDOWS ? program + ".exe" : program)
                .toString());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // A file, not a pipe: the server inherits pg_ctl's output, and a pipe would never end.
        builder.redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().put("LC_ALL", "C");
        check(program, builder.start().onExit().join().exitValue(), output);
    }

    static void check(String program, int status, Path output) throws IOException {
        if (status == DLL_NOT_FOUND) {
            throw new StartupFailure(
                    "The embedded database can't start: Windows lacks a library that " + program
                            + " needs, most likely the Visual C++ runtime.",
                    "Install the Microsoft Visual C++ Redistributable (x64) from"
                            + " https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist, or " + USE_OUTSIDE);
        }
        if (status != 0) {
            throw new IOException(program + " failed with status " + status + ": "
                    + new String(Files.readAllBytes(output), UTF_8).strip());
        }
    }

    /** The macOS archive holds both architectures. Windows on Arm runs the x86-64 programs under emulation. */
    private static String platform() {
        String arch = System.getProperty("os.arch");
        if (WINDOWS) {
            return "windows-x86_64";
        } else if (OS.startsWith("mac")) {
            return "darwin-x86_64";
        } else if (OS.startsWith("linux") && List.of("amd64", "aarch64").contains(arch)) {
            return arch.equals("amd64") ? "linux-x86_64" : "linux-arm_64";
        }
        throw new StartupFailure(
                "There is no embedded PostgreSQL for " + OS + " on " + arch + ".", "Please " + USE_OUTSIDE);
    }

    static void unpack(InputStream packed, Path target) throws IOException {
        try (packed;
                TarArchiveInputStream archive =
                        new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(packed)))) {
            for (TarArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                Path path = entry.resolveIn(target);
                Files.createDirectories(entry.isDirectory() ? path : path.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
                } else if (entry.isFile()) {
                    Files.copy(archive, path);
                    if (entry.getName().contains("bin/") && !path.toFile().setExecutable(true) && !WINDOWS) {
                        throw new IOException("Can't make " + path + " executable");
                    }
                }
            }
        }
    }
}
