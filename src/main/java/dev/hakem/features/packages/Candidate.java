package dev.hakem.features.packages;

import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.scripts.Script;
import dev.hakem.engine.scripts.ScriptOutline;
import dev.hakem.engine.scripts.ScriptedGame;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.workers.Workers;
import dev.hakem.features.boards.PluginBoard;
import dev.hakem.platform.text.UserText;
import dev.hakem.rules.InvalidInput;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/** A package that has been loaded, and is not yet published. */
record Candidate(PackageFile file, ScriptedGame game, InstalledType type) {
    private static final int LONGEST_NAME = 100;

    /** Throws a 422 with what is wrong. */
    static Candidate load(PackageFile file, Workers workers) {
        Workers.Code code = new Workers.Code(DigestUtils.sha256Hex(file.rules()), file::rules, true);
        Script script = new Script(workers, code, line -> {});
        Candidate loaded;
        try {
            ScriptOutline outline = ScriptOutline.of(script);
            UserText.line("name", outline.name(), LONGEST_NAME);
            ScriptedGame game = new ScriptedGame(
                    script,
                    outline,
                    1,
                    other -> {
                        throw new IllegalStateException("A package on trial has one version");
                    },
                    System::currentTimeMillis);
            loaded = new Candidate(file, game, InstalledType.checked(GameRules.of(game), "the package"));
        } catch (RuntimeException failure) {
            throw PackageProblem.of(failure, "load").refusal();
        }
        Map<String, PluginBoard.File> files = new HashMap<>();
        file.files().forEach((path, content) -> files.put(path, new PluginBoard.File("", () -> content)));
        try {
            PluginBoard.of(loaded.type, "", files);
        } catch (InvalidInput fault) {
            throw new PackageProblem("package", "board.json: " + fault.getMessage()).refusal();
        }
        return loaded;
    }
}
