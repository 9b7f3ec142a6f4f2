package dev.hakem.features.boards;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page in a board's frame: one that loads its {@code board.js}, or else the author's own {@code index.html}. */
final class FramePage {

    private static final String AROUND_SCRIPT = """
            <!doctype html>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Hakem</title>
            <link rel="stylesheet" href="../../app/boards/plugin/frame.css">
            %s
            <script src="../../app/boards/plugin/frame.js" defer></script>
            <div id="board"></div>
            """;

    private static final String IN_OWN_PAGE =
            "<meta charset=\"utf-8\"><script src=\"../../app/boards/plugin/frame.js\" data-own-page></script>";

    /** Whatever must come before a page's first script. */
    private static final Pattern OPENING = Pattern.compile(
            "\\uFEFF?(\\s*+(<!--.*?-->|<(!doctype|html|head)\\b[^>]*+>)){0,20}",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final Pattern FROM_ROOT = Pattern.compile("(\\s(?:src|href)=[\"']?)/([^\"'\\s>?#]++)");

    private FramePage() {}

    static PluginBoard.File of(PluginBoard board) {
        Map<String, PluginBoard.File> files = board.files();
        PluginBoard.File own = files.containsKey("board.js") ? null : files.get("index.html");
        String styles = files.containsKey("board.css") ? "<link rel=\"stylesheet\" href=\"board.css\">" : "";
        String page = own == null
                ? AROUND_SCRIPT.formatted(styles)
                : hosted(new String(own.content().get(), UTF_8), files);
        return PluginBoard.File.of(page.getBytes(UTF_8));
    }

    /** Bundlers take a page to be at its site's root, unless they are told otherwise. */
    private static String hosted(String page, Map<String, PluginBoard.File> files) {
        String moved = FROM_ROOT.matcher(page).replaceAll(link -> files.containsKey(link.group(2)) ? "$1$2" : "$0");
        Matcher opening = OPENING.matcher(moved);
        int at = opening.lookingAt() ? opening.end() : 0;
        return moved.substring(0, at) + IN_OWN_PAGE + moved.substring(at);
    }
}
