package dev.hakem.features.backend;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.auth.OutsideAccounts;
import dev.hakem.players.auth.OutsideUser;
import dev.hakem.players.auth.SignIn;
import dev.hakem.players.auth.Tokens;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Signs a studio's own users in, on its back end's word. */
@RestController
record TokenRoutes(
        OutsideAccounts outside,
        Accounts accounts,
        Tokens tokens,
        AuditLog audit,
        TransactionTemplate transactions,
        RateLimits rates) {
    record TokenRequest(
            @Nullable String externalId, @Nullable String name) {}

    @PostMapping("/api/admin/tokens")
    @OpenToKeys
    SignIn issue(Caller issuer, @RequestBody TokenRequest body) {
        OutsideUser user = OutsideUser.checked(body.externalId(), body.name());
        rates.backEndCall(issuer.id());
        String id = outside.vouchedFor(user).id();
        return transactions.execute(status -> {
            // Under the lock, an erasure can't leave this token behind.
            Account account = accounts.locked(id);
            if (account.isErased()) {
                throw Refused.unavailable(new Text(
                        "That account has just been erased: try again", "O hesap az önce silindi: yeniden deneyin"));
            }
            if (account.isBanned()) {
                throw Refused.banned();
            }
            audit.record(issuer, "issue_token", id, null);
            return new SignIn(tokens.issue(id, issuer.id()), account.player());
        });
    }
}
