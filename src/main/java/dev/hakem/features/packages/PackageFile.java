package dev.hakem.features.packages;

import static dev.hakem.engine.types.PackageTypes.RULES_FILE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * A package as it was sent: a zip, or {@code rules.js} alone.
 *
 * @param hash of those bytes
 * @param files by path
 */
record PackageFile(String hash, Map<String, byte[]> files) {
    /** The files may come to this many times {@code hakem.limits.package-size}. */
    private static final int UNPACKED_TIMES = 4;

    private static final int MOST_FILES = 2000;
    private static final int MOST_RULES_BYTES = 4 << 20;
    private static final int LONGEST_PATH = 200;

    /** What macOS and Windows add when they zip a folder. */
    private static final Pattern LITTER = Pattern.compile("__MACOSX/.*|(.*/)?(\\.DS_Store|Thumbs\\.db)");

    private static final Pattern UNSAFE = Pattern.compile("(^|/)\\.{0,2}(/|$)|[\\p{Cc}\\p{Cs}]");

    static PackageFile open(byte[] body, long limit) {
        Map<String, byte[]> files =
                ZipArchiveInputStream.matches(body, body.length) ? unzip(body, limit) : Map.of(RULES_FILE, body);
        byte[] rules = requireNonNull(files.get(RULES_FILE));
        if (rules.length > MOST_RULES_BYTES) {
            throw tooLarge("rules.js", MOST_RULES_BYTES);
        }
        String text;
        try {
            text = UTF_8.newDecoder().decode(ByteBuffer.wrap(rules)).toString();
        } catch (CharacterCodingException e) {
            throw broken("A package is a zip or rules.js, and rules.js must be UTF-8 text");
        }
        if (text.isBlank()) {
            throw broken("rules.js is empty. Send the package as the body: curl --data-binary @FILE");
        }
        if (text.startsWith("--")) {
            throw broken(
                    "The body is a multipart form, as curl -F sends. Send the file itself: curl --data-binary @FILE");
        }
        return new PackageFile(DigestUtils.sha256Hex(body), files);
    }

    byte[] rules() {
        return requireNonNull(files.get(RULES_FILE));
    }

    private static Map<String, byte[]> unzip(byte[] body, long limit) {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(body))
                .get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries()).stream()
                    .filter(entry -> !pathOf(entry).endsWith("/")
                            && !LITTER.matcher(pathOf(entry)).matches())
                    .toList();
            if (entries.size() > MOST_FILES) {
                throw new Refused(Refusal.of(
                        413,
                        "too_large",
                        "The package has %d files, over the limit of %d",
                        "Pakette %d dosya var; sınır %d",
                        entries.size(),
                        MOST_FILES));
            }
            String top = topOf(entries.stream().map(PackageFile::pathOf).toList());
            Map<String, byte[]> files = new TreeMap<>();
            long room = limit * UNPACKED_TIMES;
            for (ZipArchiveEntry entry : entries) {
                String path = pathOf(entry).substring(top.length());
                if (path.length() > LONGEST_PATH || UNSAFE.matcher(path).find()) {
                    throw broken("The zip has a path that is over " + LONGEST_PATH
                            + " characters, or is not a plain one inside it: " + pathOf(entry));
                }
                try (InputStream in = zip.getInputStream(entry)) {
                    byte[] content = in.readNBytes((int) Math.min(room, limit) + 1);
                    room -= content.length;
                    if (room < 0 || content.length > limit) {
                        throw room < 0 ? tooLarge("the package", limit * UNPACKED_TIMES) : tooLarge(path, limit);
                    }
                    if (files.put(path, content) != null) {
                        throw broken("The zip has two files called " + path);
                    }
                }
            }
            return files;
        } catch (IOException | IllegalArgumentException e) {
            throw broken("The zip is damaged, or has a password: " + e.getMessage());
        }
    }

    private static String pathOf(ZipArchiveEntry entry) {
        return entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
    }

    /** Empty, unless a whole folder was zipped. */
    private static String topOf(List<String> paths) {
        String folder = paths.isEmpty() || paths.contains(RULES_FILE)
                ? ""
                : paths.get(0).substring(0, paths.get(0).indexOf('/') + 1);
        if (!paths.contains(folder + RULES_FILE) || !paths.stream().allMatch(path -> path.startsWith(folder))) {
            throw broken("The zip has no rules.js at its top");
        }
        return folder;
    }

    private static Refused tooLarge(String what, long bytes) {
        return new Refused(Refusal.of(
                413,
                "too_large",
                "Unpacked, %s is over its limit of %d bytes (see hakem.limits.package-size)",
                "Açıldığında %s, %d baytlık sınırını aşıyor (bkz. hakem.limits.package-size)",
                what,
                bytes));
    }

    private static Refused broken(String why) {
        return new PackageProblem("package", why).refusal();
    }
}
