package dev.hakem.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** An HTTP reply. Paths are JSON pointers, such as {@code /game/status}. */
public record Response(HttpResponse<String> http) {

    public int status() {
        return http.statusCode();
    }

    public String body() {
        return http.body();
    }

    public String header(String name) {
        return http.headers().firstValue(name).orElse(null);
    }

    public JsonNode json() {
        return Json.read(http.body(), JsonNode.class);
    }

    public JsonNode at(String path) {
        return json().at(path);
    }

    /** Null for a JSON null, or a field that isn't there. */
    public String text(String path) {
        JsonNode node = at(path);
        return node.isNull() || node.isMissingNode() ? null : node.isContainer() ? node.toString() : node.asString();
    }

    public int number(String path) {
        return at(path).intValue();
    }

    /** One field of each item of a list. */
    public List<String> items(String path) {
        return at("/items").valueStream().map(item -> item.at(path).asString()).toList();
    }

    public Response expect(int status) {
        assertThat(status())
                .as("%s %s gave %s", http.request().method(), http.uri(), body())
                .isEqualTo(status);
        return this;
    }

    public Response expect(int status, String code) {
        expect(status);
        assertThat(text("/code")).as(body()).isEqualTo(code);
        assertThat(text("/error")).isNotBlank();
        return this;
    }

    /** A 400 that blames this field. */
    public Response expectInvalid(String field) {
        assertThat(expect(400, "invalid_request").text("/field")).as(body()).isEqualTo(field);
        return this;
    }
}
