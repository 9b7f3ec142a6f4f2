package dev.hakem.features.notices;

import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import org.apache.commons.codec.binary.Base64;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The browsers that the caller's notices are pushed to. */
@RestController
record PushRoutes(PushSubscriptions subscriptions, PushKeys pushKeys, RateLimits rates, Settings settings) {
    private static final int LONGEST_ENDPOINT = 2000;

    /** A browser's {@code PushSubscription}, as JSON. */
    record Subscription(
            @Nullable String endpoint,
            @Nullable Double expirationTime,
            @Nullable Keys keys) {}

    record Keys(@Nullable String p256dh, @Nullable String auth) {}

    @PutMapping("/api/me/push")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void subscribe(Caller caller, @RequestBody Subscription body, HttpServletRequest request) {
        rates.command(caller.id());
        String endpoint =
                UserText.line("endpoint", InvalidInput.required("endpoint", body.endpoint()), LONGEST_ENDPOINT);
        if (!new PushHosts(settings.push().hosts()).allow(endpoint) || !endpoint.matches("[!-~]+")) {
            throw new InvalidInput(
                    "endpoint",
                    new Text(
                            "must be an https address at a known push service (hakem.push.hosts)",
                            "bilinen bir bildirim hizmetinin https adresi olmalı (hakem.push.hosts)"));
        }
        Keys keys = InvalidInput.required("keys", body.keys());
        byte[] p256dh = bytes("keys.p256dh", keys.p256dh(), 65);
        byte[] auth = bytes("keys.auth", keys.auth(), 16);
        try {
            pushKeys.signer("https://" + request.getServerName()).getBody(new byte[0], p256dh, auth);
        } catch (Exception notOnTheCurve) {
            throw new InvalidInput(
                    "keys.p256dh", new Text("must be a P-256 public key", "bir P-256 açık anahtarı olmalı"));
        }
        subscriptions.put(caller, endpoint, p256dh, auth, request.getServerName());
    }

    @DeleteMapping("/api/me/push")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unsubscribe(Caller caller, @RequestBody Subscription body) {
        rates.command(caller.id());
        String endpoint = body.endpoint();
        subscriptions.delete(
                caller.id(), endpoint == null ? null : UserText.line("endpoint", endpoint, LONGEST_ENDPOINT));
    }

    private static byte[] bytes(String field, @Nullable String text, int length) {
        byte[] bytes = Base64.decodeBase64(InvalidInput.required(field, text));
        if (bytes.length != length) {
            throw new InvalidInput(
                    field, Text.of("must be %d bytes in base64url", "base64url ile yazılmış %d bayt olmalı", length));
        }
        return bytes;
    }
}
