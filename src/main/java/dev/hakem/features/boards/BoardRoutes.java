package dev.hakem.features.boards;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.errors.Refused;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Serves a plugin's files, and at their folder's address the page of the frame that its board runs in. */
@RestController
record BoardRoutes(GameBoards boards) {

    private static final Pattern HOST = Pattern.compile("[A-Za-z0-9.-]+(:\\d+)?");

    /** Spring's table lacks these, and browsers insist on them. */
    private static final Map<String, String> MEDIA_TYPES = Map.of("mjs", "text/javascript", "wasm", "application/wasm");

    @GetMapping("/plugins/{type}/{*path}")
    ResponseEntity<byte[]> file(
            @PathVariable String type,
            @PathVariable String path,
            @RequestHeader(name = "Host", defaultValue = "") String host) {
        PluginBoard board = requireNonNullElse(boards.inFolder(type), new PluginBoard(type, Map.of(), null));
        boolean frame = path.equals("/") && board.address() != null;
        PluginBoard.File file = frame ? FramePage.of(board) : board.files().get(path.replaceFirst("^/", ""));
        if (file == null) {
            throw Refused.notFound("No plugin has this file", "Hiçbir eklentide bu dosya yok");
        }
        return ResponseEntity.ok()
                .contentType(frame ? MediaType.TEXT_HTML : mediaType(path))
                .cacheControl(CacheControl.noCache())
                .eTag(file.tag())
                .header("Content-Security-Policy", policy(host))
                .body(file.content().get());
    }

    private static MediaType mediaType(String path) {
        String known = MEDIA_TYPES.get(String.valueOf(StringUtils.getFilenameExtension(path)));
        return known != null
                ? MediaType.valueOf(known)
                : MediaTypeFactory.getMediaType(path).orElse(MediaType.APPLICATION_OCTET_STREAM);
    }

    /**
     * The sandbox gives any of these files an origin of its own, even when it is opened by itself, so none can read the
     * client's storage. The host is named for browsers that take {@code 'self'} to mean that origin.
     */
    private static String policy(String host) {
        String here = HOST.matcher(host).matches() ? "'self' " + host : "'self'";
        return String.join(
                "; ",
                "sandbox allow-scripts",
                "default-src " + here + " data: blob: 'unsafe-inline' 'unsafe-eval'",
                "form-action 'none'",
                "frame-ancestors " + here);
    }
}
