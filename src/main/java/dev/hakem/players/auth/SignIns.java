package dev.hakem.players.auth;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.AccountRepository;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.PlayerChangePoller;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.names.Names;
import dev.hakem.players.names.TakenNames;
import jakarta.persistence.EntityManager;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Signing up, in and out. Passwords are hashed outside transactions, which would otherwise hold locks meanwhile. */
@Component
record SignIns(
        Accounts accounts,
        AccountRepository repository,
        TakenNames taken,
        EntityManager entities,
        TransactionTemplate transactions,
        Tokens tokens,
        Passwords passwords,
        PlayerChangePoller changes) {
    SignIn guest(@Nullable String name) {
        return transactions.execute(status -> {
            if (name != null) {
                taken.refuse(name);
            }
            Account account = new Account(name == null ? freeName() : name, Role.PLAYER);
            entities.persist(account);
            return signIn(account);
        });
    }

    /** A guest becomes the account, and so keeps their games. An outside provider's anonymous user signs up there. */
    SignIn register(@Nullable Caller caller, String name, String password) {
        taken.refuse(name);
        String hash = passwords.hash(password);
        try {
            SignIn registered = transactions.execute(status -> {
                Account account = caller == null
                        ? null
                        : repository
                                .findLockedById(caller.id())
                                .filter(guest -> guest.isAnonymous() && guest.externalId() == null)
                                .orElse(null);
                if (account == null) {
                    account = new Account(name, Role.PLAYER);
                    entities.persist(account);
                }
                taken.reserve(name, account.id());
                account.register(name, hash);
                repository.markChanged(account.id());
                return signIn(account);
            });
            changes.changedHere(registered.player());
            return registered;
        } catch (DataIntegrityViolationException lostTheRace) {
            throw TakenNames.refusal();
        }
    }

    SignIn login(String name, String password) {
        Account found = repository.findByNameKey(Names.key(name)).orElse(null);
        if (found == null || !passwords.matches(password, found.passwordHash())) {
            throw invalidCredentials();
        }
        return transactions.execute(status -> signIn(lockedWithSamePassword(found)));
    }

    SignIn refresh(Caller caller) {
        requireOwnToken(caller);
        if (caller.issuedBy() != null) {
            throw Refused.forbidden(
                    "This token was issued by a back end: ask it for another",
                    "Bu oturum anahtarını bir arka uç verdi: yenisini ondan isteyin");
        }
        return transactions.execute(status -> {
            // Under the lock, a token that was just revoked can't be traded for a new one.
            Account account = accounts.locked(caller.id());
            if (entities.find(Token.class, caller.tokenHash()) == null) {
                throw Refused.unauthenticated();
            }
            return signIn(account);
        });
    }

    void logout(Caller caller, boolean everywhere) {
        requireOwnToken(caller);
        accounts.change(caller.id(), account -> {
            if (everywhere) {
                tokens.revokeAll(account.id(), null);
            } else {
                tokens.revoke(caller.tokenHash());
            }
        });
    }

    Player changePassword(Caller caller, String current, String password) {
        Account found = repository.findById(caller.id()).orElseThrow(Refused::unauthenticated);
        if (found.passwordHash() == null) {
            throw Refused.forbidden(
                    "This account has no password here: register first",
                    "Bu hesabın burada parolası yok: önce kaydolun");
        }
        if (!passwords.matches(current, found.passwordHash())) {
            throw invalidCredentials();
        }
        String hash = passwords.hash(password);
        return accounts.change(found.id(), account -> {
            lockedWithSamePassword(found).setPasswordHash(hash);
            tokens.revokeAll(account.id(), caller.tokenHash());
        });
    }

    private static void requireOwnToken(Caller caller) {
        if (caller.tokenHash().equals(OutsideAccounts.NO_HASH)) {
            throw Refused.forbidden(
                    "This token is an outside provider's: refresh it and sign out there",
                    "Bu oturum anahtarı bir dış sağlayıcıya ait: yenileme ve çıkış orada yapılır");
        }
    }

    /** The password may have been changed while the old one was being checked. */
    private Account lockedWithSamePassword(Account checked) {
        Account account = accounts.locked(checked.id());
        if (!Objects.equals(account.passwordHash(), checked.passwordHash())) {
            throw invalidCredentials();
        }
        return account;
    }

    private SignIn signIn(Account account) {
        if (account.isBanned()) {
            throw Refused.banned();
        }
        return new SignIn(tokens.issue(account.id(), null), account.player());
    }

    private String freeName() {
        String name;
        do {
            name = "Guest " + ThreadLocalRandom.current().nextInt(10_000, 100_000);
        } while (taken.has(name));
        return name;
    }

    static Refused invalidCredentials() {
        return new Refused(
                Refusal.of(401, "invalid_credentials", "The name or the password is wrong", "Ad ya da parola yanlış"));
    }
}
