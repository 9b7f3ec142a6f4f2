package dev.hakem.features.notices;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Where pushes may go. A player names the address, so anything else would let them aim the server's requests. */
record PushHosts(List<String> listed) {
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

    boolean allow(String endpoint) {
        try {
            URI address = new URI(endpoint);
            if (address.getHost() == null || address.getRawUserInfo() != null || address.getPort() > 65_535) {
                return false;
            }
            String host = address.getHost().toLowerCase(Locale.ROOT);
            boolean local = LOOPBACK.contains(host);
            boolean usualPort = local || address.getPort() == -1 || address.getPort() == 443;
            return ("https".equals(address.getScheme()) || (local && "http".equals(address.getScheme())))
                    && (has(host + ":" + address.getPort()) || (usualPort && has(host)));
        } catch (URISyntaxException e) {
            return false;
        }
    }

    private boolean has(String host) {
        return listed.stream()
                .map(entry -> entry.toLowerCase(Locale.ROOT))
                .anyMatch(entry -> entry.startsWith("*.") ? host.endsWith(entry.substring(1)) : host.equals(entry));
    }
}
