package dev.hakem.players.names;

import dev.hakem.players.names.BlockedWords.Word;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** The blocked words at one moment. */
public final class WordList {
    public static final Text NOT_ALLOWED =
            new Text("has a word that is not allowed here", "burada izin verilmeyen bir sözcük içeriyor");

    static final WordList EMPTY = new WordList(List.of());

    private record WordWithSkeleton(Word word, String skeleton) {}

    private final List<WordWithSkeleton> entries;
    private final NavigableSet<String> asWords = new TreeSet<>();
    private final NavigableSet<String> anywhere = new TreeSet<>();

    private WordList(List<WordWithSkeleton> entries) {
        this.entries = entries;
        entries.forEach(entry -> asWords.add(entry.skeleton));
        entries.stream().filter(entry -> entry.word.anywhere()).forEach(entry -> anywhere.add(entry.skeleton));
    }

    /** Only the new words' skeletons are made, or filling a list word by word would take minutes. */
    WordList changedTo(List<Word> words) {
        Map<String, String> skeletons = new HashMap<>();
        entries.forEach(entry -> skeletons.put(entry.word.word(), entry.skeleton));
        return new WordList(words.stream()
                .map(word ->
                        new WordWithSkeleton(word, skeletons.computeIfAbsent(word.word(), NameLetters::skeletonOf)))
                .filter(entry -> !entry.skeleton.isEmpty())
                .toList());
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public boolean isIn(String text) {
        if (isEmpty()) {
            return false;
        }
        NameLetters letters = new NameLetters(text);
        return letters.hasWord(asWords) || letters.contains(anywhere);
    }

    public void refuse(String field, String text) {
        if (isIn(text)) {
            throw new InvalidInput(field, NOT_ALLOWED);
        }
    }

    Optional<Word> withSkeleton(String skeleton) {
        return entries.stream()
                .filter(entry -> entry.skeleton.equals(skeleton))
                .map(WordWithSkeleton::word)
                .findFirst();
    }
}
