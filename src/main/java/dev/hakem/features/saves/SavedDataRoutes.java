package dev.hakem.features.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ETag;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** Saved data, for its player under {@code /api/me} and for a back end under {@code /api/admin}, where a route has an id. */
@RestController
record SavedDataRoutes(SavedData data, Accounts accounts, RateLimits rates, Settings settings) {
    private static final DataSize LARGEST = DataSize.ofKilobytes(64);
    private static final int LONGEST_KEY = 128;
    private static final String OWN = "/api/me/data";
    private static final String ANYONES = "/api/admin/players/{id}/data";

    @GetMapping(OWN)
    Page<SavedData.Listed> listOwn(
            Caller caller, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return list(caller.id(), limit, cursor);
    }

    @GetMapping(ANYONES)
    @OpenToKeys
    Page<SavedData.Listed> list(
            @PathVariable String id, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, null);
        String after = cursor == null ? "" : UserText.line("cursor", cursor, LONGEST_KEY);
        return request.page(data.after(existing(id), after, request.fetch()), SavedData.Listed::key);
    }

    @GetMapping(OWN + "/{key}")
    ResponseEntity<byte[]> readOwn(Caller caller, @PathVariable String key) {
        return read(caller.id(), key);
    }

    @GetMapping(ANYONES + "/{key}")
    @OpenToKeys
    ResponseEntity<byte[]> read(@PathVariable String id, @PathVariable String key) {
        return reply(data.find(existing(id), UserText.line("key", key, LONGEST_KEY))
                .orElseThrow(() -> Refused.notFound("Nothing is saved under this key", "Bu anahtarla bir kayıt yok")));
    }

    @PutMapping(OWN + "/{key}")
    ResponseEntity<byte[]> writeOwn(Caller caller, @PathVariable String key, HttpServletRequest request) {
        rates.command(caller.id());
        return reply(data.put(target(caller.id(), key, false, request), value(request), null));
    }

    @PutMapping(ANYONES + "/{key}")
    @OpenToKeys
    ResponseEntity<byte[]> write(
            Caller admin,
            @PathVariable String id,
            @PathVariable String key,
            @RequestParam @Nullable String readOnly,
            HttpServletRequest request) {
        rates.backEndCall(admin.id());
        return reply(
                data.put(target(existing(id), key, true, request), value(request), Page.flag("readOnly", readOnly)));
    }

    @DeleteMapping(OWN + "/{key}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteOwn(Caller caller, @PathVariable String key, HttpServletRequest request) {
        rates.command(caller.id());
        data.delete(target(caller.id(), key, false, request));
    }

    @DeleteMapping(ANYONES + "/{key}")
    @OpenToKeys
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(Caller admin, @PathVariable String id, @PathVariable String key, HttpServletRequest request) {
        rates.backEndCall(admin.id());
        data.delete(target(existing(id), key, true, request));
    }

    private String existing(String playerId) {
        return accounts.find(playerId).orElseThrow(Accounts::noSuchPlayer).id();
    }

    private String value(HttpServletRequest request) {
        JsonNode value = Json.parseAny(
                RequestBodies.read(request, LARGEST, "saved data"),
                settings.limits().jsonDepth());
        if (value == null) {
            throw new InvalidInput(
                    "", new Text("the body must be the JSON to save", "gövde, kaydedilecek JSON olmalı"));
        }
        return Json.write(value);
    }

    private static SavedData.Target target(String playerId, String key, boolean byBackEnd, HttpServletRequest request) {
        List<String> wanted = Collections.list(request.getHeaders(HttpHeaders.IF_MATCH));
        List<String> unwanted = Collections.list(request.getHeaders(HttpHeaders.IF_NONE_MATCH));
        return new SavedData.Target(
                playerId,
                UserText.line("key", key, LONGEST_KEY),
                byBackEnd,
                tag -> (wanted.isEmpty() || names(wanted, tag)) && !names(unwanted, tag));
    }

    /** A weak tag counts too, since a proxy that compresses a reply weakens its tag. */
    private static boolean names(List<String> headers, @Nullable String tag) {
        return tag != null
                && headers.stream()
                        .flatMap(header -> ETag.parse(header).stream())
                        .anyMatch(named -> named.isWildcard() || named.tag().equals(tag));
    }

    private static ResponseEntity<byte[]> reply(SavedData.Saved saved) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .eTag(saved.tag())
                .header("Read-Only", Boolean.toString(saved.readOnly()))
                .body(saved.value().getBytes(UTF_8));
    }
}
