package dev.hakem.features.play;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.features.client.Branding;
import dev.hakem.features.notices.PushKeys;
import dev.hakem.platform.http.OwnAddress;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.auth.OpenToKeys;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** What the server says about itself. */
@RestController
record ServerRoutes(Settings settings, OwnAddress address, PushKeys pushKeys, Branding branding, Languages languages) {
    private static final String VERSION =
            requireNonNullElse(ServerRoutes.class.getPackage().getImplementationVersion(), "development");

    record ServerView(
            boolean signUp,
            boolean outsideAccounts,
            Settings.Chat chat,
            String version,
            @Nullable String publicUrl,
            String pushKey,
            Branding.BrandView brand,
            List<String> languages) {}

    @GetMapping("/api/server")
    @OpenToKeys
    ServerView server(HttpServletRequest request) {
        Settings.Auth auth = settings.auth();
        return new ServerView(
                auth.signUp(),
                auth.jwksUri() != null,
                settings.chat(),
                VERSION,
                address.forOthers(request),
                pushKeys.publicKey(),
                branding.view(),
                languages.all().stream().map(Language::tag).toList());
    }
}
