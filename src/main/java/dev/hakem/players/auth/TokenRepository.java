package dev.hakem.players.auth;

import java.util.List;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface TokenRepository extends Repository<Token, String> {
    /** The account, the token, and its issuer's account or null. */
    @Query("""
            select a, t, i from Token t join Account a on a.id = t.playerId
            left join Account i on i.id = t.issuedBy where t.hash = :hash""")
    List<Object[]> holder(String hash);

    @Modifying
    @Query("delete from Token t where t.hash = :hash")
    void revoke(String hash);

    @Modifying
    @Query("delete from Token t where t.playerId = :player and t.hash <> :kept")
    void revokeAll(String player, String kept);
}
