package dev.hakem.players.accounts;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.text.Ids;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds and changes accounts. */
@Component
public class Accounts {
    private final AccountRepository repository;
    private final TransactionTemplate transactions;
    private final PlayerChangePoller changes;

    Accounts(AccountRepository repository, TransactionTemplate transactions, PlayerChangePoller changes) {
        this.repository = repository;
        this.transactions = transactions;
        this.changes = changes;
    }

    /** Empty too for a service key, and once the account has been erased. */
    public Optional<Player> find(String id) {
        return Ids.plausible(id)
                ? repository
                        .findById(id)
                        .filter(account -> !account.isErased() && account.role() != Role.KEY)
                        .map(Account::player)
                : Optional.empty();
    }

    /** Changes a locked account in a transaction, and sees to it that every node hears. */
    public Player change(String id, Consumer<Account> change) {
        Player changed = transactions.execute(status -> {
            Account account = locked(id);
            change.accept(account);
            repository.markChanged(id);
            return account.player();
        });
        changes.changedHere(changed);
        return changed;
    }

    /** Within a transaction. */
    public Account locked(String id) {
        return repository.findLockedById(id).orElseThrow(Refused::unauthenticated);
    }

    public static Refused noSuchPlayer() {
        return Refused.notFound("There is no such player", "Böyle bir oyuncu yok");
    }
}
