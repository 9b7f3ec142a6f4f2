package dev.hakem.players.names;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.text.UserText;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The words that nobody may type for others to see. Each check asks the table, so a change holds on every node at once. */
@Component
public class BlockedWords {
    private static final int MAX_WORDS = 5000;
    private static final int MAX_LENGTH = 32;

    /** With {@code anywhere}, it is refused inside a longer word too. */
    public record Word(String id, String word, boolean anywhere) {}

    /** {@code changed} is false when the list had it already. */
    public record Added(Word word, boolean changed) {}

    private record StoredWord(String id, long seq, String word, boolean anywhere) {
        Word shown() {
            return new Word(id, word, anywhere);
        }
    }

    /** Every change alters one of these: a word is only added, removed, or widened to anywhere. */
    private record TableVersion(long words, long newest, long anywhere) {}

    private record CachedList(TableVersion stamp, WordList list) {}

    private final JdbcClient jdbc;
    private volatile CachedList loaded = new CachedList(new TableVersion(0, 0, 0), WordList.EMPTY);

    BlockedWords(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public WordList current() {
        TableVersion stamp = jdbc.sql("""
                        select count(*) as words, coalesce(max(seq), 0) as newest, count(*) filter (where anywhere) as anywhere
                        from blocked_words""").query(TableVersion.class).single();
        CachedList known = loaded;
        if (!known.stamp.equals(stamp)) {
            List<StoredWord> rows = jdbc.sql("select * from blocked_words order by seq")
                    .query(StoredWord.class)
                    .list();
            // Of these rows, since the table may have changed again.
            TableVersion read = new TableVersion(
                    rows.size(),
                    rows.stream().mapToLong(StoredWord::seq).max().orElse(0),
                    rows.stream().filter(StoredWord::anywhere).count());
            known = new CachedList(
                    read,
                    known.list.changedTo(rows.stream().map(StoredWord::shown).toList()));
            loaded = known;
        }
        return known.list;
    }

    /** Within a transaction. Another spelling of a listed word is that word. */
    public Added add(String written, boolean anywhere) {
        String word = UserText.line("word", written.strip(), MAX_LENGTH);
        String skeleton = NameLetters.skeletonOf(word);
        if (skeleton.isEmpty()) {
            throw new InvalidInput(
                    "word",
                    new Text(
                            "must have more than spaces and punctuation, or else four marks that are not all alike",
                            "yalnızca boşluk ve noktalamaysa, hepsi aynı olmayan en az dört işaret içermeli"));
        }
        jdbc.sql("lock table blocked_words in exclusive mode").update();
        Word listed = current().withSkeleton(skeleton).orElse(null);
        if (listed != null) {
            boolean widened = anywhere && !listed.anywhere;
            if (widened) {
                jdbc.sql("update blocked_words set anywhere = true where id = ?")
                        .param(listed.id)
                        .update();
            }
            return new Added(new Word(listed.id, listed.word, anywhere || listed.anywhere), widened);
        }
        Word added = new Word(Ids.id(), word, anywhere);
        jdbc.sql("insert into blocked_words (id, word, anywhere) values (?, ?, ?)")
                .params(added.id, word, anywhere)
                .update();
        if (jdbc.sql("select count(*) from blocked_words").query(Long.class).single() > MAX_WORDS) {
            throw new Refused(Refusal.of(
                    409,
                    "too_many_words",
                    "The list holds at most %d words: remove one first",
                    "Listede en çok %d sözcük olabilir: önce birini çıkarın",
                    MAX_WORDS));
        }
        return new Added(added, true);
    }

    public Word remove(String id) {
        return jdbc.sql("delete from blocked_words where id = ? returning *")
                .param(Ids.plausible(id) ? id : "")
                .query(StoredWord.class)
                .optional()
                .orElseThrow(() -> Refused.notFound("There is no such word", "Böyle bir sözcük yok"))
                .shown();
    }

    /** Newest first. */
    public Page<Word> list(Page.Request request) {
        List<StoredWord> rows = jdbc.sql("select * from blocked_words where seq < ? order by seq desc limit ?")
                .params(request.cursorOr(Long.MAX_VALUE), request.fetch())
                .query(StoredWord.class)
                .list();
        return request.page(rows, StoredWord::seq, StoredWord::shown);
    }
}
