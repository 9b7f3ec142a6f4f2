package dev.hakem.players.auth;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.names.Names;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which account an outside id stands for, and what is remembered of erased ones. Two issuers' users never share one. */
@Component
class Subjects implements SmartInitializingSingleton {
    private static final String NO_ISSUER = "";

    /** Who names a user. */
    enum Source {
        PROVIDER("external_issuer in (:issuer, '')", "external_issuer desc"),
        /** It shares the provider's accounts, and keeps those that it has named when the provider changes. */
        BACK_END("(vouched or external_issuer in (:issuer, '') or :issuer = '')", "vouched desc, seq desc");

        /** A condition on {@code players} or {@code erased_subjects}. */
        private final String reaches;

        private final String preferring;

        Source(String reaches, String preferring) {
            this.reaches = reaches;
            this.preferring = preferring;
        }
    }

    record Erasure(Instant at, boolean banned) {}

    private record SubjectAccount(String id, boolean vouched) {}

    private final JdbcClient jdbc;
    private final String issuer;
    private final @Nullable String formerIssuer;

    Subjects(JdbcClient jdbc, Settings settings) {
        this.jdbc = jdbc;
        String configured = requireNonNullElse(settings.auth().issuer(), NO_ISSUER);
        this.issuer = configured.isBlank() ? NO_ISSUER : configured;
        this.formerIssuer = settings.auth().formerIssuer();
    }

    /** Now and not at each one's next token, or a later issuer's users would get the accounts of those who stayed away. */
    @Override
    public void afterSingletonsInstantiated() {
        if (formerIssuer != null) {
            takeOver(formerIssuer);
        }
        takeOver(NO_ISSUER);
    }

    /** The id of the subject's account. */
    Optional<String> find(Source source, String subject) {
        Optional<SubjectAccount> found = about(
                        subject,
                        "select id, vouched from players where external_id = :subject and " + source.reaches
                                + " order by " + source.preferring + " limit 1")
                .query(SubjectAccount.class)
                .optional();
        found.filter(account -> source == Source.BACK_END && !account.vouched)
                .ifPresent(account -> jdbc.sql(
                                "update players set vouched = true where id = ? and external_id is not null")
                        .param(account.id)
                        .update());
        return found.map(SubjectAccount::id);
    }

    /** Does nothing if the subject has an account by now. The new one takes over the ban of an erased one. */
    void create(Source source, String subject, String name, @Nullable Boolean anonymous) {
        about(subject, """
                        with ban as (update erased_subjects set banned = false where hash = :hash and banned and %s returning 1)
                        insert into players
                            (id, name, shared_key, role, external_id, external_issuer, external_anonymous, vouched, banned)
                        values (:id, :name, :key, 'player', :subject, :issuer, :anonymous, :vouched, exists (table ban))
                        on conflict do nothing""".formatted(source.reaches))
                .param("id", Ids.id())
                .param("name", name)
                .param("key", Names.key(name))
                .param("anonymous", anonymous)
                .param("vouched", source == Source.BACK_END)
                .update();
    }

    Optional<Erasure> erasure(Source source, String subject) {
        return about(
                        subject,
                        "select to_millis(at), banned from erased_subjects where hash = :hash and " + source.reaches
                                + " order by banned desc, at desc limit 1")
                .query((row, number) -> new Erasure(Instant.ofEpochMilli(row.getLong(1)), row.getBoolean(2)))
                .optional();
    }

    /** Within the transaction that erases the account, and before it does. */
    void rememberErased(String accountId, String subject) {
        about(subject, """
                        insert into erased_subjects (hash, external_issuer, vouched, banned)
                        select :hash, external_issuer, vouched, banned from players where id = :id
                        on conflict (hash, external_issuer) do update
                        set at = now(), vouched = excluded.vouched, banned = excluded.banned""").param("id", accountId).update();
    }

    private void takeOver(String former) {
        if (issuer.equals(NO_ISSUER) || issuer.equals(former)) {
            return;
        }
        for (List<String> tableAndKey :
                List.of(List.of("players", "external_id"), List.of("erased_subjects", "hash"))) {
            jdbc.sql("""
                            update %1$s t set external_issuer = :issuer
                            where %2$s is not null and external_issuer = :former
                                and not exists (select from %1$s where %2$s = t.%2$s and external_issuer = :issuer)""".formatted(tableAndKey.get(0), tableAndKey.get(1)))
                    .param("issuer", issuer)
                    .param("former", former)
                    .update();
        }
    }

    private JdbcClient.StatementSpec about(String subject, String sql) {
        return jdbc.sql(sql).param("issuer", issuer).param("subject", subject).param("hash", Tokens.hash(subject));
    }
}
