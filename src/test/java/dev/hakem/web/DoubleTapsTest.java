package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Double-taps every control that it can find on the main pages, in their dialogs and on a plugin's board. */
class DoubleTapsTest {
    /** Notes what gets through to the page's own listeners, and what the page then asks of the server. */
    private static final String WITNESS = """
            Object.assign(window, { heard: [], writes: [], loading: 0 });
            for (const type of ['pointerdown', 'pointerup']) document.addEventListener(type, () => heard.push(type), true);
            document.addEventListener('click', ({ isTrusted, target }) => {
              // A label passes its click on.
              if (isTrusted && !(target.labels?.length && heard.includes('click'))) heard.push('click');
            }, true);
            const plainFetch = fetch;
            window.fetch = (url, init) => {
              if (init?.method !== 'GET') writes.push(`${init.method} ${new URL(url).pathname}`);
              loading++;
              return plainFetch(url, init).finally(() => loading--);
            };
            const plainSend = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
              if (JSON.parse(text).type === 'move') writes.push('move');
              plainSend.call(this, text);
            };""";

    /** Marks the first control that is not among those done, and names it. One stands for a row of its like. */
    private static final String NEXT = """
            done => {
              document.querySelector('[data-next]')?.removeAttribute('data-next');
              const dialog = document.querySelector('dialog[open]');
              const controls = (dialog ?? document).querySelectorAll(
                'button, a[href]:not([target], .skip), summary, [role=button], label:has([type=radio], [type=checkbox])');
              for (const control of controls) {
                if (!control.checkVisibility() || control.matches(':disabled, [aria-disabled=true], [data-repeat="0"]')) continue;
                const like = control.querySelector('input')?.name ?? (control.matches('.button, .icon-button, nav a')
                  ? control.ariaLabel ?? control.textContent.trim() : control.classList[0] ?? control.parentElement.className);
                const name = `${dialog ? 'dialog' : window === top ? 'page' : 'board'}: ${like}`.replace(/\\d+/g, 'N');
                if (done.includes(name)) continue;
                control.dataset.next = '';
                control.scrollIntoView({ block: 'center' });
                return name;
              }
              return '';
            }""";

    private record Scene(User user, String address) {}

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Examples.server();
    private final Set<String> done = new LinkedHashSet<>();
    private final List<String> doneTwice = new ArrayList<>();
    private BrowserUser ada;

    @Test
    void everyControlOfTheMainPagesActsOnce() {
        ada = browsers.phone(server);
        ada.page.addInitScript(WITNESS);
        ada.open("/leaderboards");

        tapAll(() -> {
            // A lobby of its own, where no other test's games come and go.
            String lobby = Ids.id();
            server.guest("Ece").create(Map.of("gameType", "chess", "lobby", lobby));
            return new Scene(server.guest("Ada"), "/?lobby=" + lobby);
        });
        for (String address : List.of("/solo", "/tournaments", "/leaderboards", "/account", "/editor")) {
            tapAll(() -> new Scene(server.guest("Ada"), address));
        }
        tapAll(() -> of(Duel.waiting(server), ""));
        tapAll(() -> {
            Table room = Table.waiting(server, 2, 5);
            return new Scene(room.seat(1), "/games/" + room.id());
        });
        tapAll(() -> {
            Duel duel = Duel.active(server);
            duel.host().move(duel.id(), Duel.THERE).expect(200);
            return of(duel, "");
        });
        for (String type : List.of("chess", "score-duel", "trip-draft", "tic-tac-toe")) {
            tapAll(() -> {
                User host = server.guest("Ada");
                String id = host.create(Map.of("gameType", type, "visibility", "public"));
                server.guest("Ece").join(id).expect(200);
                return new Scene(host, "/games/" + id);
            });
        }
        tapAll(() -> of(Duel.finished(server), ""));
        tapAll(() -> of(Duel.finished(server), "/replay"));
        tapAll(() -> {
            User owner = server.register("Owner " + Ids.id(), "a long password");
            return new Scene(
                    owner,
                    "/tournaments/" + Cup.waiting(owner, 3, "format", "swiss").id());
        });
        tapAll(() -> new Scene(
                server.admin(), "/admin/players?name=" + server.guest("Can").id()));

        assertThat(doneTwice).isEmpty();
        assertThat(done)
                .contains("page: Add a bot", "page: Restart", "page: reflex", "page: Rematch", "dialog: Resign")
                .anyMatch(name -> name.startsWith("board: "));
    }

    private static Scene of(Duel duel, String page) {
        return new Scene(duel.host(), "/games/" + duel.id() + page);
    }

    /** A control that has changed something on the server leaves the next one a new scene. */
    private void tapAll(Supplier<Scene> scenes) {
        Scene scene = enter(scenes.get());
        for (String name = tapNext(); !name.isEmpty(); name = tapNext()) {
            boolean wrote = !list(ada.page.mainFrame(), "writes").isEmpty();
            String opener = name;
            while (!wrote && ada.find("dialog[open]").count() > 0) {
                if (tapNext().isEmpty()) {
                    ada.page.keyboard().press("Escape");
                    ada.sees("dialog[open]").hasCount(0);
                    done.add(opener);
                } else {
                    // The dialog may have more to tap.
                    done.remove(opener);
                    wrote = !list(ada.page.mainFrame(), "writes").isEmpty();
                }
            }
            if (wrote) {
                scene = enter(scenes.get());
            } else if (!ada.page.url().equals(server.url() + scene.address())) {
                ada.page.evaluate(
                        "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')); }",
                        scene.address());
                settle();
            } else if ("\"tr\"".equals(ada.page.evaluate("localStorage['hakem.language']"))) {
                ada.press("EN: English");
            }
        }
    }

    private Scene enter(Scene scene) {
        User user = scene.user();
        Object session = Map.of(
                "token", user.token(), "player", user.get("/api/me").json(), "keptAt", System.currentTimeMillis());
        ada.page.evaluate(
                "session => { localStorage.clear(); sessionStorage.clear(); localStorage['hakem.session'] = session; }",
                Json.write(session));
        ada.open(scene.address()).sees(".connection").hasAttribute("data-state", "open");
        settle();
        return scene;
    }

    /** Empty when there is none left. */
    private String tapNext() {
        for (Frame frame : ada.page.frames()) {
            String name = (String) frame.evaluate(NEXT, new ArrayList<>(done));
            if (!name.isEmpty()) {
                done.add(name);
                tapTwice(name, frame.locator("[data-next]"), frame);
                return name;
            }
        }
        return "";
    }

    private void tapTwice(String name, Locator control, Frame frame) {
        ada.page.frames().forEach(each -> each.evaluate("heard.length = writes.length = 0"));
        // The second comes when the first has been answered, as it does on a good connection.
        ada.tapTwice(control, this::settle);
        settle();
        List<String> heard = list(frame, "heard");
        List<String> writes = list(ada.page.mainFrame(), "writes");
        assertThat(heard).as(name).contains("click");
        if (heard.size() > 3 || Set.copyOf(writes).size() < writes.size()) {
            doneTwice.add(name + " " + heard + " " + writes);
        }
    }

    private void settle() {
        ada.page.waitForFunction("""
                () => {
                  const quiet = !loading && !document.querySelector('.state[role=status], [aria-busy=true]');
                  window.quietFrames = quiet ? (window.quietFrames ?? 0) + 1 : 0;
                  if (quietFrames < 3) return false;
                  document.getAnimations().filter(each => each.effect.getTiming().iterations === 1).forEach(each => each.finish());
                  return delete window.quietFrames;
                }""");
    }

    @SuppressWarnings("unchecked")
    private static List<String> list(Frame frame, String name) {
        return (List<String>) frame.evaluate(name);
    }
}
