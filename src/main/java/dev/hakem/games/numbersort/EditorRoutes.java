package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Generator;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.Problem;
import dev.hakem.games.numbersort.rules.level.Recipe;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.limits.SlowTaskPool;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.Chance;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Checking, reading and generating levels, for anyone, out of their share of solver time. */
@RestController
record EditorRoutes(SlowTaskPool slowTasks, Settings settings, Languages languages) {
    /** A lane of its own, so that typing delays no deal and no hint. */
    private static final String LANE = "level-editor";

    /** Keeps the reply to a file of nonsense small. */
    private static final int PROBLEMS_PER_LEVEL = 10;

    record GenerateRequest(@Nullable Difficulty difficulty) {}

    record Fault(@Nullable String field, String message) {}

    /** One of a file's levels: null, with its problems, if it is not well-formed. */
    record LevelInFile(Object reference, @Nullable Level level, List<Fault> problems) {}

    record Contents(List<LevelInFile> items) {}

    @PostMapping("/api/levels/check")
    @OpenToKeys
    LevelVerdict check(@Nullable Caller caller, @RequestBody ObjectNode level, HttpServletRequest request) {
        LevelDraft draft = LevelDraft.readUnfinished(level, 1);
        if (draft.level() == null) {
            throw Problem.refusal("", draft.problems());
        }
        Language language = languages.of(request);
        return run(caller, request, "checking a level", () -> LevelVerdict.on(draft, language::say));
    }

    /** One faulty level doesn't keep its author from the others. */
    @PostMapping("/api/levels/read")
    @OpenToKeys
    Contents read(@Nullable Caller caller, HttpServletRequest request) {
        Settings.Limits limits = settings.limits();
        byte[] file = RequestBodies.read(request, limits.editorFileSize(), "hakem.limits.editor-file-size");
        String contentType = request.getContentType();
        Language language = languages.of(request);
        return run(caller, request, "reading a level file", () -> {
            List<JsonNode> entries = Uploads.entries(file, contentType, limits);
            return new Contents(IntStream.range(0, entries.size())
                    .mapToObj(i -> entry(LevelDraft.readUnfinished(entries.get(i), i + 1), language))
                    .toList());
        });
    }

    @PostMapping("/api/levels/generate")
    @OpenToKeys
    Level generate(@Nullable Caller caller, @RequestBody GenerateRequest body, HttpServletRequest request) {
        Recipe recipe = Recipe.of(requireNonNullElse(body.difficulty(), Difficulty.EASY));
        return run(
                caller,
                request,
                "generating a level",
                () -> Generator.generate(recipe, new Chance(Ids.secret())).level());
    }

    private <T> T run(@Nullable Caller caller, HttpServletRequest request, String about, Supplier<T> work) {
        return slowTasks.run(new SlowTaskPool.Job(LANE, Caller.idOrAddress(caller, request), about), work);
    }

    private static LevelInFile entry(LevelDraft draft, Language language) {
        List<Fault> faults = draft.problems().stream()
                .limit(PROBLEMS_PER_LEVEL)
                .map(problem -> new Fault(problem.field(), language.say(problem.message())))
                .toList();
        return new LevelInFile(draft.reference(), draft.level(), faults);
    }
}
