package dev.hakem.players.auth;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.PlayersChanged;
import dev.hakem.players.accounts.Role;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Issues and checks tokens: random strings, stored hashed, and cached until {@link PlayersChanged} says otherwise. */
@Component
public class Tokens {
    private static final String SCHEME = "Bearer ";
    private static final Duration LIFETIME = Duration.ofDays(30);
    private static final Instant NEVER = Instant.parse("9999-01-01T00:00:00Z");

    /** Lets people and secret scanners tell a key from a token. */
    private static final String KEY_PREFIX = "hk_";

    private final EntityManager entities;
    private final TokenRepository repository;
    private final OutsideAccounts outside;
    private final Cache<String, Caller> valid = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    Tokens(EntityManager entities, TokenRepository repository, OutsideAccounts outside) {
        this.repository = repository;
        this.outside = outside;
        this.entities = entities;
    }

    /** The holder of the token in an {@code Authorization} header, or a {@link Refused}. */
    public Caller checkHeader(@Nullable String header) {
        if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw Refused.unauthenticated();
        }
        return check(header.substring(SCHEME.length()).strip());
    }

    /** The holder of a token, or a {@link Refused}. It may wait for the database. */
    public Caller check(String token) {
        Caller caller = valid.getIfPresent(token);
        if (caller == null || caller.expiresAt().isBefore(Instant.now())) {
            // Hakem's own tokens have no dot, and every JWT has.
            caller = token.contains(".") ? outside.check(token) : look(token);
            valid.put(token, caller);
        }
        if (caller.expiresAt().isBefore(Instant.now())) {
            throw Refused.unauthenticated();
        }
        return caller;
    }

    /** First, because other listeners check tokens again. */
    @EventListener
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void forget(PlayersChanged changed) {
        valid.asMap()
                .values()
                .removeIf(caller -> caller.dependsOn(changed.players().keySet()));
    }

    /** Within a transaction. */
    public String issue(String playerId, @Nullable String issuedBy) {
        String token = Ids.secret();
        entities.persist(new Token(hash(token), playerId, Instant.now().plus(LIFETIME), issuedBy));
        return token;
    }

    /** Within a transaction. */
    public String issueKey(String keyId) {
        String key = KEY_PREFIX + Ids.secret();
        entities.persist(new Token(hash(key), keyId, NEVER, null));
        return key;
    }

    /** Within a transaction that also marks the player as changed. */
    void revoke(String tokenHash) {
        repository.revoke(tokenHash);
    }

    /** Within a transaction that also marks the player as changed. */
    public void revokeAll(String playerId, @Nullable String exceptHash) {
        repository.revokeAll(playerId, requireNonNullElse(exceptHash, ""));
    }

    private Caller look(String token) {
        String hash = hash(token);
        List<Object[]> found = repository.holder(hash);
        if (found.isEmpty()) {
            throw Refused.unauthenticated();
        }
        Account account = (Account) found.get(0)[0];
        Token stored = (Token) found.get(0)[1];
        // Asked here, so that revoking a key needn't find its tokens, and can't miss one that is being issued.
        if (stored.issuedBy != null && !mayIssue((Account) found.get(0)[2])) {
            throw Refused.unauthenticated();
        }
        if (account.isBanned()) {
            throw Refused.banned();
        }
        return new Caller(account.player(), hash, stored.expiresAt, stored.issuedBy);
    }

    private static boolean mayIssue(@Nullable Account issuer) {
        return issuer != null && !issuer.isBanned() && (issuer.role() == Role.KEY || issuer.role() == Role.ADMIN);
    }

    public static String hash(String token) {
        return DigestUtils.sha256Hex(token);
    }
}
