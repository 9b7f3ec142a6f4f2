package dev.hakem.live.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.errors.StartupFailure;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.hc.core5.net.URIAuthority;
import org.springframework.web.util.UriUtils;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.SslOptions;

/** Jedis reads a URL with {@link URI#getHost}, which finds no host in a name with an underscore. */
record RedisAddress(HostAndPort server, JedisClientConfig config) {
    static final int TIMEOUT_MILLIS = 2000;

    /** A database's number is passed over, since channels belong to none. */
    static RedisAddress of(String setting) {
        try {
            URI url = new URI(setting.strip());
            String scheme = requireNonNullElse(url.getScheme(), "");
            URIAuthority at = URIAuthority.create(url.getRawAuthority());
            if (scheme.matches("(redis|valkey)s?")
                    && at != null
                    && !at.getHostName().isEmpty()) {
                return new RedisAddress(
                        new HostAndPort(at.getHostName(), at.getPort() < 0 ? 6379 : at.getPort()),
                        config(requireNonNullElse(at.getUserInfo(), ""), scheme));
            }
        } catch (URISyntaxException | IllegalArgumentException e) {
            // Its message would repeat the address, password and all.
        }
        throw new StartupFailure(
                "hakem.relay.redis-url is not a Redis address.",
                "Write it as redis://HOST:6379, or rediss://USER:PASSWORD@HOST:PORT for TLS.");
    }

    private static JedisClientConfig config(String userInfo, String scheme) {
        // Left to negotiate a protocol, Jedis logs a warning for each connection.
        DefaultJedisClientConfig.Builder config =
                DefaultJedisClientConfig.builder().timeoutMillis(TIMEOUT_MILLIS).serverDefaultProtocol();
        int colon = userInfo.indexOf(':');
        if (colon > 0) {
            config.user(UriUtils.decode(userInfo.substring(0, colon), UTF_8));
        }
        if (!userInfo.isEmpty()) {
            config.password(UriUtils.decode(userInfo.substring(colon + 1), UTF_8));
        }
        if (scheme.equals("rediss") || scheme.equals("valkeys")) {
            config.sslOptions(SslOptions.defaults());
        }
        return config.build();
    }
}
