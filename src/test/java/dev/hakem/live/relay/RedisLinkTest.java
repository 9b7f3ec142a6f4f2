package dev.hakem.live.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.faults.Redis;
import dev.hakem.testing.Eventually;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import redis.clients.jedis.Jedis;

class RedisLinkTest {
    @ParameterizedTest
    @CsvSource({"+@all, &hakem:*", "+@all &hakem:ours:nodes, &hakem:*", "+@all -publish &hakem:*, 'publish'"})
    @SuppressWarnings("FutureReturnValueIgnored")
    void aMissingRightIsNamed(String rights, String named) {
        try (Redis redis = Redis.start();
                Jedis owner = new Jedis("127.0.0.1", redis.port())) {
            owner.aclSetUser("node", ("on >secret resetchannels " + rights).split(" ", -1));
            RedisLink link =
                    new RedisLink(RedisAddress.of("redis://node:secret@127.0.0.1:" + redis.port()), "hakem:ours");
            // As the relay does.
            CompletableFuture.runAsync(() -> link.listen(payload -> {})).whenComplete((none, failure) -> link.close());

            Eventually.holds(() -> assertThatThrownBy(() -> {
                        link.watch(Map.of("game", true));
                        link.send("node", List.of());
                    })
                    .hasMessageContaining("NOPERM")
                    .hasMessageContaining(named));
            link.close();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "redis://my_redis:6380, my_redis:6380, , , false",
        "valkey://my_redis/2, my_redis:6379, , , false",
        "redis://:p%40ss+:word@10.0.0.1, 10.0.0.1:6379, , p@ss+:word, false",
        "rediss://node:secret@a_b.example:1, a_b.example:1, node, secret, true",
        "redis://[::1]:7000, ::1:7000, , , false"
    })
    void anAddressIsRead(String url, String server, String user, String password, boolean tls) {
        RedisAddress address = RedisAddress.of(url);

        assertThat(address.server()).hasToString(server);
        assertThat(address.config().getUser()).isEqualTo(user);
        assertThat(address.config().getPassword()).isEqualTo(password);
        assertThat(address.config().getSslOptions() != null).isEqualTo(tls);
    }

    @ParameterizedTest
    @CsvSource({"hush:6379", "http://hush", "redis://", "redis://a:hush", "redis://a:hush@b:99999", "redis://:hush%@b"})
    void whatIsNoAddressIsRefusedWithoutBeingShown(String url) {
        assertThatThrownBy(() -> RedisAddress.of(url))
                .hasMessage("hakem.relay.redis-url is not a Redis address.")
                .hasNoCause();
    }
}
