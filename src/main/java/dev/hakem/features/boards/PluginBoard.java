package dev.hakem.features.boards;

import dev.hakem.engine.types.InstalledType;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;

/**
 * What a jar holds under {@code hakem/TYPE/}, or a package beside its rules.
 *
 * @param folder where it is served, under {@code /plugins}
 */
public record PluginBoard(
        String folder, Map<String, File> files, @Nullable BoardInfo info) {

    private static final int MAX_INFO_BYTES = 256 * 1024;

    /** A file's content, with the tag by which a browser checks its copy. */
    public record File(String tag, Supplier<byte[]> content) {
        public static File of(byte[] content) {
            return new File(DigestUtils.md5DigestAsHex(content), () -> content);
        }
    }

    /** Throws an {@link InvalidInput} that names what is wrong with its {@code board.json}. */
    public static PluginBoard of(InstalledType type, String folder, Map<String, File> files) {
        File json = files.get("board.json");
        return new PluginBoard(folder, files, json == null ? null : info(type, json.content.get(), files));
    }

    /** The address of its {@code board.js}, or else of its own whole page, if it has either. */
    public @Nullable String address() {
        String entry = files.containsKey("board.js") ? "board.js" : "index.html";
        return files.containsKey(entry) ? "/plugins/" + folder + "/" + entry : null;
    }

    private static BoardInfo info(InstalledType type, byte[] json, Map<String, File> files) {
        if (json.length > MAX_INFO_BYTES) {
            throw BoardInfo.fault("", "is over the limit of " + MAX_INFO_BYTES + " bytes");
        }
        BoardInfo info = Json.bind(Json.parse(json, Json.DEFAULT_DEPTH), BoardInfo.class);
        if (info.picture() != null && !files.containsKey(info.picture())) {
            throw BoardInfo.fault("picture", "there is no file " + info.picture() + " beside it");
        }
        for (BoardInfo.Option option : Objects.<List<BoardInfo.Option>>requireNonNullElse(info.options(), List.of())) {
            if (!type.defaultOptions().has(option.name())) {
                throw BoardInfo.fault(
                        "options",
                        option.name() + " is none of the type's options, which are "
                                + type.defaultOptions().propertyNames());
            }
        }
        return info;
    }
}
