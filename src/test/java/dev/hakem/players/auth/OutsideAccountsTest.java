package dev.hakem.players.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.provider.IdentityProvider;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.LocalIdentityProvider;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.config.ScheduledTaskHolder;

class OutsideAccountsTest {
    private static LocalIdentityProvider issuer;
    private static Server server;

    private final String subject = "provider|" + Ids.id();

    @BeforeAll
    static void start() {
        issuer = new LocalIdentityProvider();
        server = Server.start(issuer.settings("hakem.auth.sign-up=false"));
    }

    @AfterAll
    static void stop() {
        server.close();
        issuer.close();
    }

    @Test
    void aGoodTokenPlaysOverHttpAndTheSocket() {
        User ada = issuer.user(server, subject, "Ada");
        User ece = issuer.user(server, Ids.id(), "Ece");
        String game = ada.create(Duel.room());
        ece.join(game).expect(200);

        try (Socket socket = ece.socket()) {
            assertThat(socket.move(game, Duel.WIN).path("type").asString()).isEqualTo("ack");
        }

        assertThat(ada.awaitFinished(game).text("/seats/guest/name")).isEqualTo("Ece");
        assertThat(ada.get("/api/me").text("/anonymous")).isEqualTo("false");
        assertThat(ada.get("/api/leaderboards/number-sort").items("/player/id"))
                .containsSubsequence(ece.id(), ada.id());
    }

    @Test
    void everyKindOfBadTokenIsRefusedByName() throws JOSEException {
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        Logger logger = (Logger) LoggerFactory.getLogger(OutsideAccounts.class);
        logger.addAppender(log);
        SignedJWT publicKeyAsSecret = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), good().build());
        publicKeyAsSecret.sign(new MACSigner(issuer.key().toPublicKey().getEncoded()));
        String slash = issuer.sign(good().issuer(LocalIdentityProvider.NAME + "/"));
        Map<String, List<String>> bad = new TreeMap<>();
        bad.put(
                "format",
                List.of("a.b.c", "....", "e30.e30.e30", "bnVsbA.e30.e30", new PlainJWT(good().build()).serialize()));
        bad.put("typ", List.of(typed("logout+jwt\nA forged line")));
        bad.put("alg", List.of(publicKeyAsSecret.serialize()));
        bad.put("kid", List.of(LocalIdentityProvider.sign(good(), LocalIdentityProvider.newKey("unknown"))));
        bad.put(
                "signature",
                List.of(LocalIdentityProvider.sign(
                        good(), LocalIdentityProvider.newKey(issuer.key().getKeyID()))));
        bad.put("iss", List.of(slash, issuer.sign(good().issuer(null))));
        bad.put(
                "aud",
                List.of(
                        issuer.sign(good().audience("another")),
                        issuer.sign(good().audience((String) null)),
                        issuer.sign(cognito("another")),
                        issuer.sign(cognito(LocalIdentityProvider.AUDIENCE).audience("another")),
                        issuer.sign(cognito(LocalIdentityProvider.AUDIENCE).claim("token_use", null))));
        bad.put(
                "exp",
                List.of(
                        issuer.sign(good().expirationTime(LocalIdentityProvider.in(-2))),
                        issuer.sign(good().expirationTime(null))));
        bad.put("nbf", List.of(issuer.sign(good().notBeforeTime(LocalIdentityProvider.in(600)))));
        bad.put("sub", List.of(issuer.sign(good().subject(null)), issuer.sign(good().subject("a\0b"))));

        try (Socket socket = Socket.open(server)) {
            bad.forEach((check, tokens) -> tokens.forEach(token -> {
                assertThat(me(token).expect(401, "unauthenticated").text("/check"))
                        .as(token)
                        .isEqualTo(check);
                assertThat(socket.ask(Map.of("type", "auth", "token", token))
                                .path("check")
                                .asString())
                        .isEqualTo(check);
            }));
        }

        logger.detachAppender(log);
        String why = "its iss is \"https://issuer.example/\", and must be exactly \"https://issuer.example\"";
        assertThat(me(slash).text("/error")).contains(why, "hakem.auth.issuer");
        assertThat(log.list.stream().map(ILoggingEvent::getFormattedMessage).collect(Collectors.joining("\n")))
                .containsOnlyOnce("its iss is")
                .contains(why)
                .doesNotContain("\nA forged line", slash);
        assertThat(server.database().count("select count(*) from players where external_id = ?", subject))
                .isZero();
        assertThat(new User(Server.shared(), slash, null).get("/api/me").text("/check"))
                .isEqualTo("provider");
    }

    @Test
    void accessTokensOfRfc9068AndOfCognitoWork() throws JOSEException {
        for (String type : List.of("application/at+jwt", "at+JWT", "application/jwt")) {
            me(typed(type)).expect(200);
        }
        me(issuer.sign(cognito(LocalIdentityProvider.AUDIENCE))).expect(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"EdDSA", "Ed25519"})
    void edwardsSignaturesAreChecked(String algorithm) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("Ed25519");
        KeyPair pair = generator.generateKeyPair();
        byte[] encoded = pair.getPublic().getEncoded();
        Base64URL x = Base64URL.encode(Arrays.copyOfRange(encoded, encoded.length - 32, encoded.length));
        issuer.publish(
                new OctetKeyPair.Builder(Curve.Ed25519, x).keyID(algorithm).build());
        JWSHeader.Builder header = new JWSHeader.Builder(JWSAlgorithm.parse(algorithm)).keyID(algorithm);

        Eventually.holds(() -> me(signedBy(pair, header)).expect(200));
        assertThat(me(signedBy(generator.generateKeyPair(), header)).text("/check"))
                .isEqualTo("signature");
        header.criticalParams(Set.of("unknown")).customParam("unknown", true);
        assertThat(me(signedBy(pair, header)).text("/check")).isEqualTo("signature");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aProvidersAnonymousUserIsUnrankedUntilTheySignUpThere(boolean supabase) {
        String token = issuer.sign(
                supabase
                        ? good().claim("is_anonymous", true)
                        : good().claim("firebase", Map.of("sign_in_provider", "anonymous")));
        String id = me(token).text("/id");
        User visitor = new User(server, token, id);
        String game = visitor.create(Duel.room());
        issuer.user(server, Ids.id(), "Ece").join(game).expect(200);
        visitor.move(game, Duel.WIN).expect(200);
        visitor.awaitFinished(game);

        assertThat(me(token).text("/anonymous")).isEqualTo("true");
        assertThat(server.admin().get("/api/admin/players?name=" + id).items("/anonymous"))
                .containsExactly("true");
        assertThat(visitor.get("/api/leaderboards/number-sort").items("/player/id"))
                .doesNotContain(id);

        try (Socket before = visitor.socket();
                Socket after = new User(server, issuer.token(subject, "Nehir"), id).socket()) {
            assertThat(List.of(before.flush().isOpen(), after.flush().isOpen())).containsOnly(true);
        }

        assertThat(me(token).text("/anonymous")).isEqualTo("false");
        assertThat(visitor.game(game).text("/seats/host/name")).isEqualTo("Nehir");
        assertThat(visitor.get("/api/leaderboards/number-sort").items("/player/id"))
                .contains(id);
    }

    @Test
    void anAnonymousUserOfRelease1IsKnownByTheirNextToken() {
        String id = issuer.user(server, subject, "Ada").id();
        server.database().execute("update players set external_anonymous = null where id = ?", id);

        me(issuer.sign(good().claim("is_anonymous", true))).expect(200);

        assertThat(server.nobody().get("/api/players/" + id).text("/anonymous")).isEqualTo("true");
    }

    @Test
    void theNameComesFromTheFirstClaimThatShowsOneAndNoEmailAddress() {
        assertThat(nameFrom(Map.of("name", "Ada", "preferred_username", "ada7")))
                .isEqualTo("Ada");
        assertThat(nameFrom(Map.of("name", " ", "preferred_username", "ada7"))).isEqualTo("ada7");
        assertThat(nameFrom(Map.of(
                        "preferred_username", "ada@example.com", "user_metadata", Map.of("full_name", "Ada Şen"))))
                .isEqualTo("Ada Şen");
        assertThat(nameFrom(Map.of("name", "ada@example.com", "preferred_username", "ada7")))
                .isEqualTo("ada7");
        assertThat(nameFrom(Map.of("name", "Ada <" + "a".repeat(25) + "@example.com>")))
                .matches("Player \\d{5}");
        assertThat(nameFrom(Map.of("name", "P@trick"))).isEqualTo("P@trick");
        assertThat(nameFrom(Map.of("user_metadata", "Ada"))).matches("Player \\d{5}");
    }

    @Test
    void racingFirstUsesMakeOnePlayer() {
        assertThat(Set.copyOf(AtOnce.of(
                        8, i -> issuer.user(server, subject, "Ada " + i).id())))
                .hasSize(1);
    }

    @Test
    void itNeverGrantsAdmin() {
        String token = issuer.sign(LocalIdentityProvider.claims("admin")
                .claim("name", "ADMIN")
                .claim("role", "admin")
                .claim("scope", "admin"));
        Response me = me(token).expect(200);

        assertThat(me.text("/role")).isEqualTo("player");
        assertThat(me.text("/name")).matches("ADMIN \\d{5}");
        server.admin()
                .post("/api/admin/players/" + me.text("/id") + "/role", Map.of("role", "admin"))
                .expect(403, "forbidden");
        new User(server, token, null).get("/api/admin/players").expect(403, "forbidden");
    }

    @Test
    void aNameThatCannotBeUsedIsMadeToFit() {
        assertThat(me(issuer.token(Ids.id(), " A\0d\na " + "ş".repeat(40))).text("/name"))
                .isEqualTo("A d a " + "ş".repeat(26));
        assertThat(me(issuer.sign(LocalIdentityProvider.claims(Ids.id()).claim("name", 7)))
                        .text("/name"))
                .matches("Player \\d{5}");
    }

    @Test
    void aNameThatShowsNothingOrLooksTakenGetsANumber() {
        assertThat(me(issuer.token(Ids.id(), "\u3164\u200b")).text("/name")).matches("Player \\d{5}");
        assertThat(me(issuer.token(Ids.id(), "\u200b".repeat(40) + "Ada")).text("/name"))
                .matches("Player \\d{5}");
        assertThat(me(issuer.token(Ids.id(), "\u0430dmin")).text("/name")).matches("\u0430dmin \\d{5}");
    }

    @Test
    void aNewKeyIsPickedUpAndAccessTokensWithEllipticCurvesWork() throws JOSEException {
        issuer.user(server, subject, "Ada");
        ECKey key = new ECKeyGenerator(Curve.P_256).keyID("second").generate();
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.ES256)
                        .keyID("second")
                        .type(new JOSEObjectType("at+jwt"))
                        .build(),
                LocalIdentityProvider.claims(subject).build());
        token.sign(new ECDSASigner(key));

        issuer.publish(key);

        Eventually.holds(() ->
                assertThat(me(token.serialize()).expect(200).text("/name")).isEqualTo("Ada"));
    }

    @Test
    void aProviderThatIsDownIs503UntilItsKeysAreKnown() {
        try (LocalIdentityProvider flaky = new LocalIdentityProvider()) {
            String address = flaky.settings()[0].split("=", 2)[1];
            IdentityProvider provider = IdentityProvider.of(
                    new Settings.Auth(true, address, LocalIdentityProvider.NAME, LocalIdentityProvider.AUDIENCE, null));
            String token = flaky.token(subject, "Ada");
            flaky.setDown(true);
            for (int i = 0; i < 5; i++) {
                assertThatThrownBy(() -> provider.verify(token)).hasMessageStartingWith("unavailable");
            }

            flaky.setDown(false);
            Eventually.within(Eventually.PATIENCE).ignoreExceptions().until(() -> provider.verify(token) != null);
            flaky.setDown(true);

            assertThat(provider.verify(token).subject()).isEqualTo(subject);
        }
    }

    @Test
    void aSocketClosesWhenItsTokenExpires() {
        String token;
        try (Socket socket = Socket.open(server)) {
            // A slow machine may need another token, to sign in within its life.
            token = Eventually.within(Eventually.PATIENCE)
                    .until(
                            () -> issuer.sign(
                                    LocalIdentityProvider.claims(subject).expirationTime(LocalIdentityProvider.in(3))),
                            brief -> socket.ask(Map.of("type", "auth", "token", brief))
                                    .path("type")
                                    .asString()
                                    .equals("ack"));
            assertThat(socket.awaitClose()).isEqualTo(4001);
        }
        assertThat(me(token).expect(401, "unauthenticated").text("/check")).isEqualTo("exp");
    }

    @Test
    void aBanHoldsForEveryTokenOfTheSubject() {
        User ada = issuer.user(server, subject, "Ada");

        server.admin().post("/api/admin/players/" + ada.id() + "/ban").expect(200);

        ada.get("/api/me").expect(403, "banned");
        me(issuer.token(subject, "Someone new")).expect(403, "banned");
    }

    @Test
    void anErasedAccountComesBackOnlyWithALaterTokenAndAsANewPlayer() {
        User ada = issuer.user(server, subject, "Ada");
        try (Socket socket = ada.socket()) {
            ada.delete("/api/me").expect(204);
            assertThat(socket.awaitClose()).isEqualTo(4001);
        }

        ada.get("/api/me").expect(401, "unauthenticated");
        Eventually.holds(
                () -> assertThat(issuer.user(server, subject, "Ada").id()).isNotEqualTo(ada.id()));
    }

    @Test
    void aBackEndsNameIsNoEmailAddressAndNoReservedName() {
        for (String name : List.of("ada@example.com", "Deleted player", "Hard Bot")) {
            assertThat(server.admin().issue(Ids.id(), name).get("/api/me").text("/name"))
                    .matches("Player \\d{5}");
        }
    }

    @Test
    void aBanOutlastsErasureUntilItIsLifted() {
        String player =
                "/api/admin/players/" + issuer.user(server, subject, "Ada").id();
        server.admin().post(player + "/ban").expect(200);
        server.admin().delete(player).expect(204);
        server.database()
                .execute(
                        "update erased_subjects set at = now() - interval '1 year' where hash = ?",
                        Tokens.hash(subject));
        String witness = Ids.id();
        server.database()
                .execute("insert into erased_subjects (hash, at) values (?, now() - interval '1 year')", witness);
        server.bean(ScheduledTaskHolder.class)
                .getScheduledTasks()
                .forEach(each -> each.getTask().getRunnable().run());
        Eventually.holds(() -> assertThat(
                        server.database().count("select count(*) from erased_subjects where hash = ?", witness))
                .isZero());

        AtOnce.of(4, n -> me(issuer.token(subject, "Ada " + n)).expect(403, "banned"));
        server.admin().post("/api/admin/tokens", Map.of("externalId", subject)).expect(403, "banned");

        Response found = server.admin().get("/api/admin/players?externalId=" + subject.replace("|", "%7C"));
        assertThat(found.text("/items/0/name")).as("the erased name stays away").matches("Player \\d{5}");
        server.admin()
                .post("/api/admin/players/" + found.text("/items/0/id") + "/unban")
                .expect(200);
        issuer.user(server, subject, "Ada").delete("/api/me").expect(204);
        server.admin().issue(subject, "Ada");
    }

    @Test
    void localSignUpIsOffAndSessionsAreTheProvidersBusiness() {
        server.nobody().post("/api/auth/guest").expect(403, "forbidden");
        server.nobody()
                .post("/api/auth/register", Map.of("name", "Can", "password", "a long password"))
                .expect(403, "forbidden");
        User ada = issuer.user(server, subject, "Ada");
        ada.post("/api/auth/refresh").expect(403, "forbidden");
        ada.post("/api/auth/logout").expect(403, "forbidden");
    }

    @Test
    void aHalfConfiguredProviderStopsStartUp() {
        assertThatThrownBy(() -> IdentityProvider.of(
                        new Settings.Auth(true, "https://issuer.example/keys", LocalIdentityProvider.NAME, null, null)))
                .isInstanceOf(StartupFailure.class);
        assertThatThrownBy(() -> IdentityProvider.of(new Settings.Auth(
                        true, "keys.json", LocalIdentityProvider.NAME, LocalIdentityProvider.AUDIENCE, null)))
                .hasMessageContaining("hakem.auth.jwks-uri");
    }

    private JWTClaimsSet.Builder good() {
        return LocalIdentityProvider.claims(subject);
    }

    private JWTClaimsSet.Builder cognito(String client) {
        return good().audience((String) null).claim("token_use", "access").claim("client_id", client);
    }

    private String typed(String type) throws JOSEException {
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .type(new JOSEObjectType(type))
                        .build(),
                good().build());
        token.sign(new RSASSASigner(issuer.key()));
        return token.serialize();
    }

    private String signedBy(KeyPair pair, JWSHeader.Builder header) throws GeneralSecurityException {
        byte[] input = new SignedJWT(header.build(), good().build()).getSigningInput();
        Signature signature = Signature.getInstance("Ed25519");
        signature.initSign(pair.getPrivate());
        signature.update(input);
        return new String(input, UTF_8) + "." + Base64URL.encode(signature.sign());
    }

    private static String nameFrom(Map<String, Object> claims) {
        JWTClaimsSet.Builder token = LocalIdentityProvider.claims(Ids.id());
        claims.forEach(token::claim);
        return me(issuer.sign(token)).expect(200).text("/name");
    }

    private static Response me(String token) {
        return new User(server, token, null).get("/api/me");
    }
}
