package dev.hakem.features.client;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.OwnAddress;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.settings.Brand;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Serves the venue's logo and accent, and what a browser needs to install the client under the venue's name. */
@RestController
public class Branding {
    static final Text DESCRIPTION = new Text("Play, watch and replay.", "Oynayın, izleyin, tekrar izleyin.");

    private static final String LOGO = "/brand/logo";
    private static final String OWN_COLOUR = "#bf3f1d";

    /** {@code logo} is a web address, or a path on this server. */
    public record BrandView(String name, String logo, String colour) {}

    private final Brand brand;
    private final OwnAddress address;
    private final Languages languages;
    private final @Nullable ResponseEntity<byte[]> logoFile;

    Branding(Settings settings, OwnAddress address, Languages languages) throws IOException {
        this.brand = settings.brand();
        this.address = address;
        this.languages = languages;
        String logo = brand.logo();
        logoFile = logo == null || brand.logoAddress() != null ? null : served(logo);
    }

    public BrandView view() {
        return new BrandView(brand.name(), logoOr("/app/icon.svg"), requireNonNullElse(brand.colour(), OWN_COLOUR));
    }

    /** For home screens and link previews, which take no SVG. */
    String picture() {
        return logoOr("/app/icon-512.png");
    }

    @GetMapping(LOGO)
    ResponseEntity<byte[]> logo() {
        if (logoFile == null) {
            throw Refused.notFound("This server has no logo file", "Bu sunucunun logo dosyası yok");
        }
        return logoFile;
    }

    @GetMapping("/brand/accent.css")
    ResponseEntity<String> accent() {
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("text/css"))
                .cacheControl(CacheControl.noCache())
                .body(Accent.of(view().colour()).styles());
    }

    @GetMapping("/brand/manifest.json")
    ResponseEntity<Map<String, Object>> manifest(HttpServletRequest request) {
        Language language = languages.of(request);
        List<Map<String, String>> icons = brand.logo() != null
                ? List.of(Map.of("src", picture(), "sizes", "any"))
                : List.of(ownIcon(192), ownIcon(512));
        Map<String, Object> manifest = Map.of(
                "name", brand.name(),
                "lang", language.tag(),
                "description", language.say(DESCRIPTION),
                "start_url", address.path("/"),
                "scope", address.path("/"),
                "display", "standalone",
                "background_color", "#fff6e6",
                "theme_color", view().colour(),
                "icons", icons);
        return ResponseEntity.ok().varyBy(HttpHeaders.ACCEPT_LANGUAGE).body(manifest);
    }

    private Map<String, String> ownIcon(int size) {
        return Map.of("src", address.path("/app/icon-" + size + ".png"), "sizes", size + "x" + size);
    }

    private String logoOr(String ownPicture) {
        URI elsewhere = brand.logoAddress();
        return elsewhere != null ? elsewhere.toString() : address.path(logoFile == null ? ownPicture : LOGO);
    }

    private static ResponseEntity<byte[]> served(String file) throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of(file));
        return ResponseEntity.ok()
                .contentType(MediaTypeFactory.getMediaType(file.toLowerCase(Locale.ROOT))
                        .orElseThrow())
                .cacheControl(CacheControl.noCache())
                .eTag(DigestUtils.md5DigestAsHex(bytes))
                // An SVG may hold a script, which must not run as this origin.
                .header("Content-Security-Policy", "sandbox")
                .body(bytes);
    }
}
