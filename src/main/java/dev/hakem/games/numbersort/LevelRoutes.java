package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.LevelFile;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.names.BlockedWords;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** Reading the catalogue, importing into it, and changing its levels' names and listing. */
@RestController
record LevelRoutes(Catalogue catalogue, Importer importer, BlockedWords blocked, Settings settings) {
    record Edit(@Nullable String name, @Nullable Boolean listed) {}

    @GetMapping("/api/levels")
    @OpenToKeys
    Page<LevelView> list(
            @RequestParam @Nullable String difficulty,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        return catalogue.list(difficulties(difficulty), List.of(true), Page.Request.of(limit, cursor));
    }

    @GetMapping("/api/levels/{id}")
    @OpenToKeys
    LevelView one(@Nullable Caller caller, @PathVariable String id) {
        return LevelView.of(catalogue
                .find(id)
                .filter(level -> level.listed() || (caller != null && caller.isAdmin()))
                .orElseThrow(Catalogue::noSuchLevel));
    }

    @GetMapping("/api/admin/levels")
    @OpenToKeys
    Page<LevelView> listAll(
            Caller admin,
            @RequestParam @Nullable String difficulty,
            @RequestParam @Nullable String listed,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        Boolean only = Page.flag("listed", listed);
        List<Boolean> wanted = only == null ? List.of(true, false) : List.of(only);
        return catalogue.list(difficulties(difficulty), wanted, Page.Request.of(limit, cursor));
    }

    @PatchMapping("/api/admin/levels/{id}")
    LevelView edit(Caller admin, @PathVariable String id, @RequestBody Edit body) {
        String name =
                body.name() == null ? null : UserText.line("name", body.name().strip(), Level.MAX_TEXT);
        if (name != null) {
            blocked.current().refuse("name", name);
        }
        return LevelView.of(catalogue.edit(id, name, body.listed(), admin));
    }

    @PostMapping("/api/admin/levels")
    @ResponseStatus(HttpStatus.CREATED)
    Importer.Imported importFile(Caller admin, @RequestParam @Nullable String listed, HttpServletRequest request) {
        Settings.Limits limits = settings.limits();
        byte[] file = RequestBodies.read(request, limits.levelFileSize(), "hakem.limits.level-file-size");
        List<JsonNode> entries = Uploads.entries(file, request.getContentType(), limits);
        return importer.importAll(
                LevelFile.drafts(entries), requireNonNullElse(Page.flag("listed", listed), true), admin);
    }

    private static List<Difficulty> difficulties(@Nullable String word) {
        return word == null ? List.of(Difficulty.values()) : List.of(Words.parse("difficulty", word, Difficulty.class));
    }
}
