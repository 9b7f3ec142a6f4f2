package dev.hakem.live.socket;

import dev.hakem.live.tomcat.UpgradeHandler;
import dev.hakem.platform.languages.Language;
import java.util.concurrent.atomic.AtomicReference;

/** What the handshake learnt of a client. {@code upgrade} is set while Tomcat upgrades the connection. */
record HandshakeResult(String address, Language language, AtomicReference<UpgradeHandler> upgrade) {
    static final String ATTRIBUTE = "arrival";
}
