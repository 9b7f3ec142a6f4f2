package dev.hakem.features.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.platform.http.OwnAddress;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Turns the packages that scripts import by name into addresses, since Safari has no import maps before 16.4. */
record ModuleNames(OwnAddress address) implements ResourceTransformer {
    private static final String PREACT = "/webjars/preact/10.26.4";

    /** The hooks import Preact by name too, so they are served as one of the client's own files. */
    static final String HOOKS_PATH = "/app/preact-hooks/";

    static final String HOOKS_FOLDER = "classpath:/META-INF/resources" + PREACT + "/hooks/dist/";

    private static final Map<String, String> PATHS = Map.of(
            "preact", PREACT + "/dist/preact.module.js",
            "preact/hooks", HOOKS_PATH + "hooks.module.js",
            "htm", "/_static/htm/3.1.1/dist/htm.module.js");
    private static final Pattern IMPORT = Pattern.compile("from ?['\"](" + String.join("|", PATHS.keySet()) + ")['\"]");

    @Override
    public Resource transform(HttpServletRequest request, Resource file, ResourceTransformerChain chain)
            throws IOException {
        String name = file.getFilename();
        if (name == null || !name.endsWith(".js")) {
            return file;
        }
        String script = IMPORT.matcher(file.getContentAsString(UTF_8))
                .replaceAll(found -> Matcher.quoteReplacement(
                        "from \"" + address.path(requireNonNull(PATHS.get(found.group(1)))) + "\""));
        return new TransformedResource(file, script.getBytes(UTF_8));
    }
}
