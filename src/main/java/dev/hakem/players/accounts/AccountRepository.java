package dev.hakem.players.accounts;

import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface AccountRepository extends Repository<Account, String> {

    Optional<Account> findById(String id);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Account> findLockedById(String id);

    Optional<Account> findByNameKey(String nameKey);

    /** Tells every node, through {@link PlayerChangePoller}, to forget what it knows of this player. */
    @Modifying(flushAutomatically = true)
    @Query(nativeQuery = true, value = "update players set changed_at = clock_timestamp() where id = :id")
    void markChanged(String id);
}
