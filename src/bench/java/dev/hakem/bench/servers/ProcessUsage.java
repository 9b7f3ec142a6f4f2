package dev.hakem.bench.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What processes have used, from Linux's /proc. */
public final class ProcessUsage {
    /** The unit of /proc's times is a hundredth of a second, whatever the kernel's own tick. */
    private static final long MICROS_PER_TICK = 10_000;

    private static final Pattern SPACES = Pattern.compile("\\s+");

    private ProcessUsage() {}

    /** User and system time. */
    public static long cpuMicros(long pid) {
        return ticks(Path.of("/proc/" + pid), 2) * MICROS_PER_TICK;
    }

    /** The time of a JVM's compiler threads; none in any other process. */
    static long compilerMicros(long pid) {
        try (Stream<Path> threads = Files.list(Path.of("/proc/" + pid + "/task"))) {
            return threads.filter(thread -> read(thread.resolve("comm")).matches("C[12] Compiler.*\\s*"))
                    .mapToLong(thread -> ticks(thread, 2) * MICROS_PER_TICK)
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same as {@link #cpuMicros}, with that of the children that have ended. */
    public static long cpuMicrosWithEnded(long pid) {
        return ticks(Path.of("/proc/" + pid), 4) * MICROS_PER_TICK;
    }

    public static double residentMib(long pid) {
        return kibibytes(pid, "status", "VmRSS:") / 1024.0;
    }

    /** Counts shared memory once across a family of processes. */
    public static double proportionalMib(long pid) {
        return kibibytes(pid, "smaps_rollup", "Pss:") / 1024.0;
    }

    public static List<Long> postgresProcesses(Path dataDir) {
        long postmaster = Long.parseLong(
                read(dataDir.resolve("data/postmaster.pid")).lines().findFirst().orElseThrow());
        Stream<ProcessHandle> backends =
                ProcessHandle.of(postmaster).orElseThrow().children();
        return Stream.concat(Stream.of(postmaster), backends.map(ProcessHandle::pid))
                .toList();
    }

    /** What a JVM's heap holds after a full collection. */
    public static double liveHeapMib(long pid) throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String classes =
                new Program("live-heap", List.of(jcmd, Long.toString(pid), "GC.class_histogram"), Map.of()).output();
        return field(classes.substring(classes.lastIndexOf("Total")), 2) / 1024.0 / 1024.0;
    }

    static String hardware() {
        String model = read(Path.of("/proc/cpuinfo"))
                .lines()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
        long gibibytes = Math.round(field(read(Path.of("/proc/meminfo")), 1) / 1024.0 / 1024.0);
        return Runtime.getRuntime().availableProcessors() + " cores (" + model + "), " + gibibytes + " GiB";
    }

    private static long ticks(Path process, int fields) {
        String stat = read(process.resolve("stat"));
        return SPACES.splitAsStream(stat.substring(stat.lastIndexOf(')') + 1).strip())
                .skip(11)
                .limit(fields)
                .mapToLong(Long::parseLong)
                .sum();
    }

    private static long kibibytes(long pid, String file, String label) {
        return read(Path.of("/proc/" + pid, file))
                .lines()
                .filter(line -> line.startsWith(label))
                .mapToLong(line -> field(line, 1))
                .sum();
    }

    private static long field(String text, int index) {
        return Long.parseLong(SPACES.splitAsStream(text).skip(index).findFirst().orElseThrow());
    }

    /** Empty if the process has just ended. Its time has then gone to its parent. */
    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            return "";
        }
    }
}
