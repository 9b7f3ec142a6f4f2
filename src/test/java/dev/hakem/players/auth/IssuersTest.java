package dev.hakem.players.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.LocalIdentityProvider;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Release 2's database, upgraded under one issuer and then also served under another. */
class IssuersTest {
    private static final String OTHER = "https://other.example";

    private static LocalIdentityProvider provider;
    private static Postgres database;
    private static Server first;
    private static Server second;

    @BeforeAll
    static void upgrade() throws IOException {
        provider = new LocalIdentityProvider();
        database = Postgres.restored(Path.of("src/test/resources/released/2/dump.sql"));
        database.execute("""
                insert into players (id, name, shared_key, role, external_id, external_anonymous)
                select id, name, lower(name), 'player', id, false from (values
                    ('dormant', 'Ada'), ('whole', 'ada@example.com'), ('cut', 'ada.lovelace.byron@example-unive'),
                    ('chosen', 'P@trick')) stored (id, name)""");
        first = Server.start(database, provider.settings());
        database.execute("""
                insert into players (id, name, role, external_id, external_issuer)
                values ('moved', 'Can', 'player', 'moved', 'https://former.example')""");
        second = Server.start(
                database,
                provider.settings("hakem.auth.issuer=" + OTHER, "hakem.auth.former-issuer=https://former.example"));
    }

    @AfterAll
    static void stop() {
        first.close();
        second.close();
        provider.close();
    }

    @Test
    void aStoredAccountBelongsToTheIssuerOfTheUpgrade() {
        assertThat(underOther(second, "dormant").expect(200).text("/id")).isNotEqualTo("dormant");
        assertThat(provider.user(first, "dormant", "Ada").id()).isEqualTo("dormant");
    }

    @Test
    void aFormerIssuersAccountsMove() {
        assertThat(underOther(second, "moved").text("/id")).isEqualTo("moved");
    }

    @Test
    void storedEmailAddressesAreNoLongerNames() {
        assertThat(Stream.of("whole", "cut").map(IssuersTest::name)).allMatch(name -> name.matches("Player \\d{5}"));
        assertThat(name("chosen")).isEqualTo("P@trick");
    }

    @Test
    void aBackEndSharesItsUsersWithOneIssuerAndKeepsThemUnderAnother() {
        String signedInFirst = provider.user(first, "seven", "Ada").id();
        assertThat(first.admin().issue("seven", "Ada").id()).isEqualTo(signedInFirst);
        first.admin().issue("eight", "Ece");

        for (String subject : new String[] {"seven", "eight", "customer-1"}) {
            String stranger = underOther(second, subject).expect(200).text("/id");
            assertThat(second.admin().issue(subject, "Ada").id())
                    .isNotEqualTo(stranger)
                    .isEqualTo(provider.user(first, subject, "Ada").id());
        }
    }

    @Test
    void aBanAndAnErasureTouchNoOtherIssuersUser() {
        String player =
                "/api/admin/players/" + provider.user(first, "nine", "Ada").id();
        first.admin().post(player + "/ban").expect(200);
        first.admin().delete(player).expect(204);

        underOther(second, "nine").expect(200);
        first.admin().post("/api/admin/tokens", Map.of("externalId", "nine")).expect(403, "banned");
    }

    private static Response underOther(Server server, String subject) {
        return new User(
                        server,
                        provider.sign(LocalIdentityProvider.claims(subject).issuer(OTHER)),
                        null)
                .get("/api/me");
    }

    private static String name(String id) {
        return first.nobody().get("/api/players/" + id).text("/name");
    }
}
