package dev.hakem.live.socket;

import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.live.tomcat.SocketReader;
import dev.hakem.live.tomcat.UpgradeHandler;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.Text;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpUpgradeHandler;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.socket.server.HandshakeHandler;
import org.springframework.web.socket.server.support.DefaultHandshakeHandler;

/** Decides whether a request may become a socket. Its refusals have the shape of every other error. */
@RestController
class Handshake {
    private static final String EXTENSIONS = "Sec-WebSocket-Extensions";
    private static final String VERSION = "Sec-WebSocket-Version";

    private final HandshakeHandler handshakes = new DefaultHandshakeHandler();
    private final SocketEndpoint endpoint;
    private final SocketReader reader;
    private final Clients clients;
    private final Heartbeat heartbeat;
    private final Languages languages;
    private final Settings.Rates rates;

    Handshake(
            SocketEndpoint endpoint,
            SocketReader reader,
            Clients clients,
            Heartbeat heartbeat,
            Languages languages,
            Settings settings) {
        this.reader = reader;
        this.endpoint = endpoint;
        this.clients = clients;
        this.heartbeat = heartbeat;
        this.languages = languages;
        this.rates = settings.rateLimits();
    }

    /** The CORS filter has checked the origin. A browser can't set headers here, hence {@code ?lang}. */
    @GetMapping("/ws")
    void connect(HttpServletRequest request, HttpServletResponse response, @RequestParam @Nullable String lang) {
        Refusal refusal = check(request, response);
        if (refusal != null) {
            throw new Refused(refusal);
        }
        Language language = languages.preferred(lang == null ? request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) : lang);
        HandshakeResult result = new HandshakeResult(request.getRemoteAddr(), language, new AtomicReference<>());
        HttpServletRequest upgrading = new HttpServletRequestWrapper(request) {
            /** Tomcat would accept permessage-deflate, which costs a pair of zlib streams for each socket. */
            @Override
            public Enumeration<String> getHeaders(String name) {
                return name.equalsIgnoreCase(EXTENSIONS) ? Collections.emptyEnumeration() : super.getHeaders(name);
            }

            @Override
            public <T extends HttpUpgradeHandler> T upgrade(Class<T> tomcats) throws IOException, ServletException {
                UpgradeHandler upgrade = super.upgrade(UpgradeHandler.class);
                upgrade.readBy(reader);
                result.upgrade().set(upgrade);
                return tomcats.cast(upgrade);
            }
        };
        handshakes.doHandshake(
                new ServletServerHttpRequest(upgrading),
                new ServletServerHttpResponse(response),
                endpoint,
                Map.of(HandshakeResult.ATTRIBUTE, result));
    }

    private @Nullable Refusal check(HttpServletRequest request, HttpServletResponse response) {
        boolean handshake = request.getMethod().equals("GET")
                && "websocket".equalsIgnoreCase(request.getHeader(HttpHeaders.UPGRADE))
                && Words.fold(String.valueOf(request.getHeader(HttpHeaders.CONNECTION)))
                        .contains("upgrade")
                && request.getHeader("Sec-WebSocket-Key") != null;
        if (!handshake) {
            return Refusal.of(
                    400,
                    "invalid_request",
                    "This address takes only WebSocket connections",
                    "Bu adres yalnızca WebSocket bağlantısı kabul eder");
        }
        if (!"13".equals(request.getHeader(VERSION))) {
            // RFC 6455 §4.4: the client is told which version to try.
            response.setHeader(VERSION, "13");
            return Refusal.of(400, "invalid_request", "%s must be 13", "%s 13 olmalı", VERSION);
        }
        if (clients.isDraining()) {
            return Refused.shuttingDown().refusal();
        }
        if (heartbeat.isCutOff()) {
            return Refused.databaseUnavailable().refusal();
        }
        if (rates.enabled() && clients.from(request.getRemoteAddr()) >= rates.socketsPerAddress()) {
            return Refused.rateLimited(
                            Text.of(
                                    "An address may hold %d sockets (hakem.rate-limits.sockets-per-address)",
                                    "Bir adres en çok %d soket açabilir (hakem.rate-limits.sockets-per-address)",
                                    rates.socketsPerAddress()),
                            5)
                    .refusal();
        }
        return null;
    }
}
