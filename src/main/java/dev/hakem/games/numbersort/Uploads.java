package dev.hakem.games.numbersort;

import dev.hakem.games.numbersort.rules.level.LevelFile;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

/** Opens a level file that a request has brought. */
final class Uploads {
    private Uploads() {}

    /** The file's levels, each still to be checked. */
    static List<JsonNode> entries(byte[] file, @Nullable String contentType, Settings.Limits limits) {
        if (isForm(contentType, file)) {
            throw LevelFile.broken(
                    new Text(
                            "the body is a multipart form, as curl -F sends; send the file itself, with curl --data-binary @FILE",
                            "gövde, curl -F ile gönderilen türden bir multipart form; dosyanın kendisini curl --data-binary @DOSYA ile gönderin"));
        }
        List<JsonNode> entries = LevelFile.entries(file, limits.jsonDepth());
        if (entries.size() > limits.levelsPerFile()) {
            throw new Refused(Refusal.of(
                    413,
                    "too_large",
                    "The file has %d levels, over the limit of %d (hakem.limits.levels-per-file)",
                    "Dosyada %d bölüm var; sınır %d (hakem.limits.levels-per-file)",
                    entries.size(),
                    limits.levelsPerFile()));
        }
        return entries;
    }

    /** A body counts as JSON whatever its content type, so the type alone doesn't make it a form. */
    private static boolean isForm(@Nullable String contentType, byte[] body) {
        return StringUtils.startsWithIgnoreCase(contentType, "multipart/") && body.length > 0 && body[0] == '-';
    }
}
