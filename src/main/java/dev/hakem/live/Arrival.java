package dev.hakem.live;

import java.util.concurrent.atomic.AtomicReference;

/** What the handshake learnt of a client. {@code upgrade} is set while Tomcat upgrades the connection. */
record Arrival(String address, boolean turkish, AtomicReference<Upgrade> upgrade) {
    static final String ATTRIBUTE = "arrival";
}
