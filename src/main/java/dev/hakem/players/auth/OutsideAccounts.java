package dev.hakem.players.auth;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.AccountRepository;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.auth.Subjects.Source;
import dev.hakem.players.names.BlockedWords;
import dev.hakem.players.names.Names;
import dev.hakem.players.names.TakenNames;
import dev.hakem.players.provider.IdentityProvider;
import dev.hakem.players.provider.TokenCheck;
import dev.hakem.players.provider.TokenHolder;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import org.springframework.stereotype.Component;

/** The players behind an outside provider's tokens, and a back end's users. Each {@code sub} gets one on first use. */
@Component
public class OutsideAccounts {
    /** The token hash of their callers: these tokens are stored nowhere. */
    static final String NO_HASH = "";

    private static final Logger LOG = LoggerFactory.getLogger(OutsideAccounts.class);

    /** The checks that were logged in the last minute: anyone can send bad tokens without end. */
    private final Cache<Object, Boolean> logged =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    private final @Nullable IdentityProvider provider;
    private final AccountRepository accounts;
    private final Accounts changes;
    private final TakenNames taken;
    private final BlockedWords blocked;
    private final Subjects subjects;

    OutsideAccounts(
            Settings settings,
            AccountRepository accounts,
            Accounts changes,
            TakenNames taken,
            BlockedWords blocked,
            Subjects subjects) {
        this.blocked = blocked;
        this.provider = IdentityProvider.of(settings.auth());
        this.accounts = accounts;
        this.changes = changes;
        this.taken = taken;
        this.subjects = subjects;
    }

    Caller check(String token) {
        try {
            if (provider == null) {
                throw TokenCheck.PROVIDER.failed();
            }
            TokenHolder user = provider.verify(token);
            Account account = find(Source.PROVIDER, user.subject()).orElseGet(() -> create(user));
            if (account.isBanned()) {
                throw Refused.banned();
            }
            return new Caller(upToDate(account, user), NO_HASH, user.expiresAt(), null);
        } catch (Refused refused) {
            log(refused.refusal());
            throw refused;
        }
    }

    /** The account of a user whom a back end names, which is made on first use. */
    public Account vouchedFor(OutsideUser user) {
        return find(Source.BACK_END, user.externalId())
                .orElseGet(() -> insert(Source.BACK_END, user.externalId(), user.name(), null));
    }

    /** Within the transaction that erases the account. */
    public void rememberErased(Account account) {
        if (account.externalId() != null) {
            subjects.rememberErased(account.id(), account.externalId());
        }
    }

    private Optional<Account> find(Source source, String subject) {
        return subjects.find(source, subject).flatMap(accounts::findById).filter(account -> !account.isErased());
    }

    /** Tokens expire all day long, so that is no warning. */
    private void log(Refusal refusal) {
        Object check = refusal.details().get(TokenCheck.DETAIL);
        if (check != null && logged.asMap().putIfAbsent(check, true) == null) {
            LOG.atLevel(check.equals("exp") ? Level.INFO : Level.WARN)
                    .log(refusal.message().english());
        }
    }

    /** An anonymous user who signs up keeps their {@code sub}. Their older tokens can't make them anonymous again. */
    private Player upToDate(Account account, TokenHolder user) {
        if (!account.learnsFrom(user.anonymous())) {
            return account.player();
        }
        String name = account.isAnonymous() && !user.name().isEmpty() ? freeName(user.name()) : null;
        return changes.change(account.id(), locked -> {
            if (locked.isErased()) {
                throw TokenCheck.IAT.failed();
            }
            if (locked.learnsFrom(user.anonymous())) {
                locked.setExternalAnonymous(user.anonymous(), name);
            }
        });
    }

    private Account create(TokenHolder user) {
        if (predatesErasure(user)) {
            throw TokenCheck.IAT.failed();
        }
        return insert(Source.PROVIDER, user.subject(), user.name(), user.anonymous());
    }

    /** An account that only holds an erased one's ban is not given the name back. */
    private Account insert(Source source, String subject, String wantedName, @Nullable Boolean anonymous) {
        boolean banned = subjects.erasure(source, subject)
                .filter(Subjects.Erasure::banned)
                .isPresent();
        subjects.create(source, subject, freeName(banned ? "" : wantedName), anonymous);
        return find(source, subject).orElseThrow(Refused::unauthenticated);
    }

    /** A token that doesn't say when it was issued is taken to be an hour old. */
    private boolean predatesErasure(TokenHolder user) {
        Instant issuedAt = requireNonNullElse(user.issuedAt(), Instant.now().minus(Duration.ofHours(1)));
        return subjects.erasure(Source.PROVIDER, user.subject())
                .filter(erasure -> issuedAt.isBefore(erasure.at()))
                .isPresent();
    }

    /** A name like a registered player's gets a number after it, so that nobody passes for them. One that nobody may have is dropped. */
    private String freeName(String claimed) {
        String fitted = Names.fit(claimed, "");
        // As it is cut to make room for a number, too: no number would then free it.
        boolean reserved = TakenNames.isReserved(fitted) || TakenNames.isReserved(Names.fit(fitted, " 00000"));
        String wanted =
                reserved || Names.hasEmailAddress(claimed) || blocked.current().isIn(fitted) ? "" : fitted;
        String name = wanted;
        while (name.isEmpty() || taken.has(name)) {
            name = Names.fit(
                    wanted.isEmpty() ? "Player" : wanted,
                    " " + ThreadLocalRandom.current().nextInt(10_000, 100_000));
        }
        return name;
    }
}
