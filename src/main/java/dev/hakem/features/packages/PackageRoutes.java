package dev.hakem.features.packages;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.workers.Workers;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** Publishing a package, and choosing among its versions. */
@RestController
record PackageRoutes(
        PackageStore store, Upgrades upgrades, GameTypes types, Workers workers, RateLimits rates, Settings settings) {
    record VersionRequest(@Nullable Integer rulesVersion) {}

    record Current(String id, @Nullable Integer rulesVersion) {}

    @PostMapping("/api/admin/game-types")
    @OpenToKeys
    ResponseEntity<PackageStore.Published> publish(
            Caller admin, @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key, HttpServletRequest request) {
        Receipt receipt = IdempotencyKeys.fromHeader(key, "package", Json.object());
        String creationKey =
                receipt == null ? null : receipt.ofCaller(admin.id()).key();
        rates.command(admin.id());
        Candidate candidate = Candidate.load(read(request, settings), workers);
        String id = candidate.type().id();
        if (types.installed().contains(id)) {
            throw PackageStore.taken(id);
        }
        PackageStore.Publication done = store.before(id, candidate.file().hash(), creationKey)
                .orElseGet(() -> store.publish(admin, tried(candidate), creationKey));
        return RouteReplies.replayable(
                        ResponseEntity.status(done.created() ? HttpStatus.CREATED : HttpStatus.OK), done.replayed())
                .body(done.version());
    }

    @GetMapping("/api/admin/game-types")
    @OpenToKeys
    Page<PackageStore.TypeView> list(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return store.types(Page.Request.of(limit, null), cursor == null ? "" : UserText.line("cursor", cursor, 64));
    }

    @GetMapping("/api/admin/game-types/{id}/versions")
    @OpenToKeys
    Page<PackageStore.VersionView> versions(
            @PathVariable String id, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return store.versions(store.idOf(id), Page.Request.of(limit, cursor));
    }

    @PostMapping("/api/admin/game-types/{id}/current")
    @OpenToKeys
    Current current(Caller admin, @PathVariable String id, @RequestBody ObjectNode body) {
        Integer number = Json.bind(body, VersionRequest.class).rulesVersion();
        // Elsewhere null means absent, but an empty body must not withdraw a game.
        if (!body.has("rulesVersion")) {
            throw new InvalidInput(
                    "rulesVersion",
                    new Text(
                            "a version is required, or null to withdraw the type",
                            "bir sürüm gerekli; türü kaldırmak için null gönderin"));
        }
        String type =
                number == null ? store.idOf(id) : store.version(id, number).id();
        store.makeCurrent(admin, type, number);
        return new Current(type, number);
    }

    @PostMapping("/api/admin/game-types/{id}/upgrade")
    @OpenToKeys
    Upgrades.Counts upgrade(Caller admin, @PathVariable String id, @RequestBody VersionRequest body) {
        InstalledType target = store.version(id, InvalidInput.required("rulesVersion", body.rulesVersion()));
        return upgrades.to(target, admin);
    }

    static PackageFile read(HttpServletRequest request, Settings settings) {
        return PackageFile.open(
                body(request, settings), settings.limits().packageSize().toBytes());
    }

    static byte[] body(HttpServletRequest request, Settings settings) {
        return RequestBodies.read(request, settings.limits().packageSize(), "hakem.limits.package-size");
    }

    private static Candidate tried(Candidate candidate) {
        List<PackageProblem> problems = new Trial(
                        candidate.game(),
                        Json.object(),
                        candidate.type().playerCounts(),
                        Trial.Extent.BEFORE_PUBLISHING)
                .run()
                .problems();
        if (!problems.isEmpty()) {
            throw problems.get(0).refusal();
        }
        return candidate;
    }
}
