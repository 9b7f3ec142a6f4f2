package dev.hakem.features.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.hakem.platform.http.OwnAddress;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import org.springframework.web.util.HtmlUtils;

/** Answers each of the client's addresses with its one page, so that they survive a reload. */
@RestController
class Pages {
    private static final Pattern HOLE = Pattern.compile("\\{\\{(\\w+)}}");

    private final String template;
    private final Settings settings;
    private final OwnAddress address;
    private final Branding branding;
    private final Languages languages;
    private final String policy;

    /** The languages whose words a page must fetch. */
    private final String worded;

    Pages(Settings settings, OwnAddress address, Branding branding, Languages languages) throws IOException {
        String page = new ClassPathResource("static/index.html").getContentAsString(UTF_8);
        // With no accent to load, the first paint needn't wait for one.
        template = settings.brand().colour() == null ? page.replaceFirst(".*accent\\.css.*", "") : page;
        this.settings = settings;
        this.address = address;
        this.branding = branding;
        this.languages = languages;
        worded = languages.all().stream()
                .map(Language::tag)
                .filter(tag -> !tag.equals("en") || !languages.clientWords(tag).isEmpty())
                .collect(Collectors.joining(","));
        URI logo = settings.brand().logoAddress();
        policy = policy(logo == null ? "" : " " + logo.getScheme() + "://" + logo.getRawAuthority());
    }

    /** The paths that the client's features and games add to its {@code pages}. */
    @GetMapping({
        "/",
        "/index.html",
        "/games/*",
        "/games/*/replay",
        "/solo",
        "/solo/*",
        "/daily",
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
    ResponseEntity<String> page(HttpServletRequest request) {
        Branding.BrandView brand = branding.view();
        Language language = languages.of(request);
        Map<String, String> holes = Map.ofEntries(
                entry("base", address.path("")),
                entry("name", brand.name()),
                entry("logo", brand.logo()),
                entry("colour", brand.colour()),
                entry("picture", branding.picture()),
                entry("preview", preview(request)),
                entry("games", String.join(",", settings.games())),
                entry("language", language.tag()),
                entry("languages", worded),
                entry("description", language.say(Branding.DESCRIPTION)),
                entry(
                        "noScript",
                        language.say(Text.of("%s needs JavaScript.", "%s için JavaScript gerekir.", brand.name()))));
        String html = HOLE.matcher(template)
                .replaceAll(hole -> Matcher.quoteReplacement(
                        HtmlUtils.htmlEscape(requireNonNull(holes.get(hole.group(1))), UTF_8.name())));
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .cacheControl(CacheControl.noCache())
                .varyBy(HttpHeaders.ACCEPT_LANGUAGE)
                .header("Content-Security-Policy", policy)
                // A private game's address holds its invite.
                .header("Referrer-Policy", "same-origin")
                .body(html);
    }

    /** A link preview needs its picture's whole address. */
    private String preview(HttpServletRequest request) {
        String picture = branding.picture();
        if (!picture.startsWith("/")) {
            return picture;
        }
        String base = requireNonNullElseGet(
                settings.publicUrl(),
                () -> ServletUriComponentsBuilder.fromContextPath(request).toUriString());
        return base + picture.substring(address.path("").length());
    }

    /** Nothing inline runs. */
    private static String policy(String logoOrigin) {
        return String.join(
                "; ",
                "default-src 'none'",
                "script-src 'self'",
                "style-src 'self'",
                "img-src 'self'" + logoOrigin,
                "connect-src 'self'",
                "frame-src 'self'",
                "manifest-src 'self'",
                "base-uri 'none'",
                "form-action 'none'",
                "frame-ancestors 'none'",
                "require-trusted-types-for 'script'");
    }
}
