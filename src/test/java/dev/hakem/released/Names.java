package dev.hakem.released;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.hakem.features.boards.BoardInfo;
import dev.hakem.platform.settings.Settings;
import dev.hakem.testing.OpenApi;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.context.properties.bind.DefaultValue;
import tools.jackson.databind.JsonNode;

/** Lists, a line each, what programs and operators can name: the interfaces of game types and boards, the settings and the library. */
final class Names {
    private Names() {}

    static Set<String> ofInterface() {
        return new ClassFileImporter()
                .importPaths("target/classes/dev/hakem/rules", "target/classes/dev/hakem/contract").stream()
                        .map(JavaClass::reflect)
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .flatMap(Names::signatures)
                        .map(line -> line.replaceAll("(dev\\.hakem|java)\\.([a-z]+\\.)+", ""))
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Routes, with their parameters; the fields of every schema; and the words of every fixed set. */
    static Set<String> ofApi(JsonNode document) {
        Set<String> names = new TreeSet<>();
        document.get("paths")
                .forEachEntry((path, route) -> route.forEachEntry((method, operation) -> {
                    names.add(method + " " + path);
                    operation
                            .path("parameters")
                            .forEach(each -> names.add(path + " parameter "
                                    + OpenApi.follow(document, each).get("name").asString()));
                    addParts(path, operation, names);
                }));
        document.get("components").forEach(group -> group.forEachEntry((name, part) -> addParts(name, part, names)));
        return names;
    }

    private static void addParts(String owner, JsonNode node, Set<String> names) {
        node.path("properties").propertyNames().forEach(field -> names.add(owner + "." + field));
        node.path("enum").forEach(word -> names.add(owner + " " + word));
        node.forEach(child -> addParts(owner, child, names));
    }

    static Set<String> ofSettings() {
        return settings("hakem", Settings.class).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Its exports, and the public members of {@code Hakem}, of its {@code admin} and of its {@code tournaments}. */
    static Set<String> ofLibrary() throws IOException {
        String call = "^    ([a-z]\\w+): \\(";
        Set<String> names = new TreeSet<>();
        found("src/main/js/hakem.js", "^export class (\\w+)").forEach(names::add);
        found("src/main/js/errors.js", "^export class (\\w+)").forEach(names::add);
        for (String part : List.of("client", "accounts", "hakem")) {
            found("src/main/js/" + part + ".js", "^  (?:async |get )?\\*?([a-z]\\w+)(?: = |\\()")
                    .forEach(names::add);
        }
        found("src/main/js/admin.js", call).forEach(name -> names.add("admin." + name));
        found("src/main/js/tournaments.js", call).forEach(name -> names.add("tournaments." + name));
        return names;
    }

    /** What a plugin's board is given, its CSS variables, and what the page reads of its {@code board.json}. */
    static Set<String> ofBoard() throws IOException {
        String plugin = "src/main/client/features/boards/plugin/";
        Set<String> names = new TreeSet<>();
        found("src/main/npm/board.d.ts", "^ *(?!import)(\\w.*);$").forEach(names::add);
        found(plugin + "frame.css", "^ +(--[\\w-]+):").forEach(names::add);
        found(plugin + "frame.js", "'(--[\\w-]+)'").forEach(names::add);
        found(plugin + "board.js", "\\bwords(?:\\.|\\[`)(?!js)(\\w+)").forEach(key -> names.add("words " + key));
        Stream.of(BoardInfo.class, BoardInfo.Option.class)
                .flatMap(type -> Stream.of(type.getRecordComponents()))
                .forEach(field -> names.add("board.json " + field.getName()));
        return names;
    }

    private static Stream<String> found(String file, String pattern) throws IOException {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(Files.readString(Path.of(file)))
                .results()
                .map(match -> match.group(1));
    }

    private static Stream<String> signatures(Class<?> type) {
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !List.of("equals", "hashCode", "toString", "values", "valueOf")
                        .contains(member.getName()))
                .map(member -> member instanceof Executable call
                        ? call.toGenericString()
                        : ((Field) member).toGenericString());
        // Newer JDKs add "sealed".
        return Stream.concat(Stream.of(type.toGenericString().replace("sealed ", "")), members);
    }

    private static Stream<String> settings(String prefix, Class<?> group) {
        return Stream.of(group.getDeclaredConstructors()[0].getParameters()).flatMap(setting -> {
            String name = prefix + "." + DataObjectPropertyName.toDashedForm(setting.getName());
            DefaultValue fallback = setting.getAnnotation(DefaultValue.class);
            return setting.getType().isRecord()
                    ? settings(name, setting.getType())
                    : Stream.of(name + "=" + (fallback == null ? "" : String.join(",", fallback.value())));
        });
    }
}
