package dev.hakem.players.names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookAlikeNamesTest {
    private static final String PASSWORD = "correct horse";

    private final Server server = Server.shared();
    private final String mark = " " + Ids.id();

    @ParameterizedTest
    @ValueSource(
            strings = {"\u200b", "\u3164", "\u115f\u1160", "\u2800", "\u200d \ufe0f", "\ufff9", "\u0301", "\ud834\udd59"
            })
    void aNameThatShowsNothingIsRefused(String name) {
        assertThat(guest(name).expectInvalid("name").text("/error")).contains("visible");
        register(name).expectInvalid("name");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "admin\u200b",
                "ad\u00admin",
                "\u3164 admin \u2800",
                "\u0430dmin",
                "\u0391D\u039c\u0399\u039d",
                "ADMlN",
                "adrnin",
                "\uff41\uff44\uff4d\uff49\uff4e",
                "Easy  Bot",
                "ᴀᴅᴍɪɴ",
                "Hard Bot 2",
                "Easy Bot (3)",
                "Deleted player",
                "DELETED PLAYER",
                "Dеleted  p1ayer",
                "ᴅᴇʟᴇᴛᴇᴅ ᴘʟᴀʏᴇʀ",
                "[Deleted player]",
                "Silinmiş oyuncu",
                "SİLİNMİŞ OYUNCU",
                "Sılınmış oyuncu",
                "Silinmis 0yuncu",
                "Hard\u00a0B0t"
            })
    void aNameThatLooksLikeABuiltInOneIsTaken(String name) {
        guest(name).expect(409, "name_taken");
        register(name).expect(409, "name_taken");
    }

    @Test
    void aRegisteredNameKeepsItsLookAlikesOutUntilItIsErased() {
        User ali = server.register("Ali Şen" + mark, PASSWORD);

        guest("AIi Şen" + mark).expect(409, "name_taken");
        guest("Ali \u0218en" + mark).expect(409, "name_taken");
        for (String other : List.of("All Şen", "Ali Sen", "AliŞen")) {
            guest(other + mark).expect(201);
        }

        ali.delete("/api/me").expect(204);
        guest("AIi Şen" + mark).expect(201);
        assertThat(server.database().value("select name_skeletons from players where id = ?", ali.id()))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Gülşah Öğüt",
                "Not a Hard Bot",
                "محمد",
                "علی\u200cرضا",
                "李明",
                "👩\u200d👩\u200d👧",
                "❤\ufe0f",
                "🇹🇷"
            })
    void namesInOtherScriptsAreKeptAsWritten(String name) {
        assertThat(guest(name).expect(201).text("/player/name")).isEqualTo(name);
        assertThat(register(name).expect(201).text("/player/name")).isEqualTo(name);
    }

    @Test
    void oneOfManyWhoRegisterLookAlikesAtOnceGetsTheName() {
        List<Integer> statuses =
                AtOnce.of(4, n -> register("Ece" + "\u200b".repeat(n) + mark).status());

        assertThat(statuses).containsExactlyInAnyOrder(201, 409, 409, 409);
    }

    @Test
    void accountsFromBeforeStillSignInAndTheirNamesAreGuarded() {
        User model = server.register("Model" + mark, PASSWORD);
        List<String> names = List.of("Cem" + mark, "Cem\u200b" + mark, "\u200b\u3164\u200b");
        List<String> ids =
                names.stream().map(name -> storedByRelease1(name, model)).toList();

        ids.forEach(id -> server.database()
                .execute(
                        "update players set name_skeletons = ? where id = ?",
                        Skeletons.of(names.get(ids.indexOf(id))),
                        id));

        assertThat(names.stream().map(name -> server.login(name, PASSWORD).id()))
                .isEqualTo(ids);
        server.admin().delete("/api/admin/players/" + ids.get(0)).expect(204);
        guest("\u0421em" + mark).expect(409, "name_taken");
    }

    private String storedByRelease1(String name, User withPasswordOf) {
        String id = Ids.id();
        server.database().execute("""
                insert into players (id, name, name_key, role, password_hash)
                select ?, ?, ?, role, password_hash from players where id = ?""", id, name, Names.key(name), withPasswordOf.id());
        return id;
    }

    private Response guest(String name) {
        return server.nobody().post("/api/auth/guest", Map.of("name", name));
    }

    private Response register(String name) {
        return server.nobody().post("/api/auth/register", Map.of("name", name, "password", PASSWORD));
    }
}
