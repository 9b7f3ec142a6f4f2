package dev.hakem.features.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.yaml.snakeyaml.Yaml;

/** Serves {@code openapi.yaml}. The tests hold every route and reply against that file, so it can't drift. */
@RestController
class ApiDocument {
    private final Supplier<byte[]> json = SingletonSupplier.of(ApiDocument::asJson);

    @GetMapping("/v3/api-docs")
    ResponseEntity<byte[]> document() {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(json.get());
    }

    private static byte[] asJson() {
        try {
            Object document = new Yaml().load(new ClassPathResource("openapi.yaml").getContentAsString(UTF_8));
            return Json.bytes(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
