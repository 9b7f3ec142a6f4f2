package dev.hakem.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.Ids;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A browser's push service, on loopback. It checks each push's VAPID signature, and decrypts it by RFC 8291. */
public final class PushService implements AutoCloseable {
    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

    private final HttpServer http;

    /** A push that has come, with the key that signed it and the status that it got. */
    public record Push(JsonNode notice, String serverKey, int status, long nanos) {}

    public PushService() {
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        http.start();
    }

    public Device device() {
        try {
            return new Device();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        http.stop(0);
    }

    private String origin() {
        return "http://127.0.0.1:" + http.getAddress().getPort();
    }

    /** One browser's subscription. */
    public final class Device {
        private final String path = "/" + Ids.id();
        private final byte[] auth = new byte[16];
        private final KeyPair keys;
        private final List<Push> pushes = new CopyOnWriteArrayList<>();
        private final Queue<int[]> answers = new ConcurrentLinkedQueue<>();
        private volatile Throwable fault;
        private int taken;

        private Device() throws GeneralSecurityException {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256);
            keys = generator.generateKeyPair();
            new SecureRandom().nextBytes(auth);
            http.createContext(path, this::receive);
        }

        /** As a browser's {@code PushSubscription.toJSON()}. */
        public ObjectNode subscription() {
            ObjectNode json = Json.object().put("endpoint", origin() + path).putNull("expirationTime");
            json.putObject("keys")
                    .put("p256dh", BASE64.encodeToString(point()))
                    .put("auth", BASE64.encodeToString(auth));
            return json;
        }

        /** An init script that stands in for the permission prompt and the push service, which a headless browser lacks. */
        public String browserScript() {
            return """
                    if (window === top && location.host) {
                      const json = %s;
                      const subscription = () => localStorage.pushKey ? {
                        ...json,
                        options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.pushKey)).buffer },
                        toJSON: () => json,
                        unsubscribe: async () => delete localStorage.pushKey,
                      } : null;
                      Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
                      Notification.requestPermission = async () => (localStorage.permission = 'granted');
                      PushManager.prototype.getSubscription = async () => subscription();
                      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
                        localStorage.pushKey = JSON.stringify([...applicationServerKey]);
                        return subscription();
                      };
                    }""".formatted(Json.write(subscription()));
        }

        /** The next push gets this in place of a 201. */
        public void answerNext(int status, int retryAfterSeconds) {
            answers.add(new int[] {status, retryAfterSeconds});
        }

        public List<Push> pushes() {
            if (fault != null) {
                throw new AssertionError("A push was not as the standards have it", fault);
            }
            return List.copyOf(pushes);
        }

        /** Waits for a notice of this kind, after the last one that was waited for. */
        public JsonNode next(String kind) {
            while (true) {
                Push push = Eventually.within(Eventually.PATIENCE)
                        .until(this::pushes, all -> all.size() > taken)
                        .get(taken++);
                if (push.notice.path("kind").asString().equals(kind)) {
                    return push.notice;
                }
            }
        }

        private void receive(HttpExchange exchange) throws IOException {
            int[] answer = requireNonNullElse(answers.poll(), new int[] {201, 0});
            try {
                assertThat(exchange.getRequestHeaders().get("Content-Encoding")).containsExactly("aes128gcm");
                assertThat(exchange.getRequestHeaders().getFirst("TTL")).containsOnlyDigits();
                String serverKey = signer(exchange.getRequestHeaders().getFirst("Authorization"));
                JsonNode notice = Json.read(decrypt(exchange.getRequestBody().readAllBytes()), JsonNode.class);
                pushes.add(new Push(notice, serverKey, answer[0], System.nanoTime()));
            } catch (GeneralSecurityException | RuntimeException | AssertionError e) {
                fault = e;
            }
            exchange.getResponseHeaders().set("Retry-After", Integer.toString(answer[1]));
            exchange.sendResponseHeaders(answer[0], -1);
            exchange.close();
        }

        private String signer(String authorization) throws GeneralSecurityException {
            Matcher parts = Pattern.compile("vapid t=([^.]+\\.([^.]+))\\.([^,]+), ?k=(.+)")
                    .matcher(authorization);
            assertThat(parts.matches()).as(authorization).isTrue();
            Base64.Decoder decoder = Base64.getUrlDecoder();
            Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
            signature.initVerify(publicKey(decoder.decode(parts.group(4))));
            signature.update(parts.group(1).getBytes(UTF_8));
            assertThat(signature.verify(decoder.decode(parts.group(3))))
                    .as("the signature")
                    .isTrue();
            JsonNode claims = Json.read(new String(decoder.decode(parts.group(2)), UTF_8), JsonNode.class);
            assertThat(claims.path("aud").asString()).isEqualTo(origin());
            assertThat(claims.path("sub").asString()).matches("(mailto:|https://).+");
            assertThat(claims.path("exp").asLong() - Instant.now().getEpochSecond())
                    .isBetween(1L, 86_400L);
            return parts.group(4);
        }

        private String decrypt(byte[] body) throws GeneralSecurityException {
            byte[] salt = Arrays.copyOf(body, 16);
            byte[] theirs = Arrays.copyOfRange(body, 21, 21 + body[20]);
            KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
            agreement.init(keys.getPrivate());
            agreement.doPhase(publicKey(theirs), true);
            byte[] secret = hkdf(auth, agreement.generateSecret(), 32, "WebPush: info", point(), theirs);
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    new SecretKeySpec(hkdf(salt, secret, 16, "Content-Encoding: aes128gcm"), "AES"),
                    new GCMParameterSpec(128, hkdf(salt, secret, 12, "Content-Encoding: nonce")));
            String padded =
                    new String(cipher.doFinal(Arrays.copyOfRange(body, 21 + theirs.length, body.length)), UTF_8);
            return padded.substring(0, padded.lastIndexOf(2));
        }

        /** An X.509 key ends with its uncompressed point. */
        private byte[] point() {
            byte[] encoded = keys.getPublic().getEncoded();
            return Arrays.copyOfRange(encoded, encoded.length - 65, encoded.length);
        }

        private PublicKey publicKey(byte[] point) throws GeneralSecurityException {
            byte[] encoded = keys.getPublic().getEncoded();
            System.arraycopy(point, 0, encoded, encoded.length - 65, 65);
            return KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(encoded));
        }
    }

    private static byte[] hkdf(byte[] salt, byte[] material, int length, String label, byte[]... context)
            throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(salt, "HmacSHA256"));
        mac.init(new SecretKeySpec(mac.doFinal(material), "HmacSHA256"));
        mac.update((label + "\0").getBytes(UTF_8));
        Arrays.stream(context).forEach(mac::update);
        return Arrays.copyOf(mac.doFinal(new byte[] {1}), length);
    }
}
