package dev.hakem.features.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.http.OwnAddress;
import java.io.IOException;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Answers each of the client's addresses with its one page, so that they survive a reload. */
@RestController
class Pages {
    private final ResponseEntity<byte[]> page;

    Pages(OwnAddress address) throws IOException {
        // Each quoted text there that starts with a slash is the path of one of the client's files.
        String html = new ClassPathResource("static/index.html")
                .getContentAsString(UTF_8)
                .replace("\"/", "\"" + address.path("/"));
        page = ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .cacheControl(CacheControl.noCache())
                .header("Content-Security-Policy", policy())
                // A private game's address holds its invite.
                .header("Referrer-Policy", "same-origin")
                .body(html.getBytes(UTF_8));
    }

    /** The paths that the client's features and games add to its {@code pages}. */
    @GetMapping({
        "/",
        "/index.html",
        "/games/*",
        "/games/*/replay",
        "/solo",
        "/solo/*",
        "/editor",
        "/friends",
        "/leaderboards",
        "/leaderboards/*",
        "/players/*",
        "/tournaments",
        "/tournaments/*",
        "/tournaments/*/screen",
        "/screen",
        "/notices",
        "/account",
        "/admin",
        "/admin/*"
    })
    ResponseEntity<byte[]> page() {
        return page;
    }

    /** Nothing inline runs. */
    private static String policy() {
        return String.join(
                "; ",
                "default-src 'none'",
                "script-src 'self'",
                "style-src 'self'",
                "img-src 'self'",
                "connect-src 'self'",
                "frame-src 'self'",
                "manifest-src 'self'",
                "base-uri 'none'",
                "form-action 'none'",
                "frame-ancestors 'none'",
                "require-trusted-types-for 'script'");
    }
}
