package dev.hakem.web;

import dev.hakem.testing.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where an author works, outside the checkout. */
record AuthorsFolder(Path path) {

    /** Nim, with an id and any further members. Those of the same name replace its own, and start on line 7. */
    static String nim(String id, String members) {
        return """
                const nim = {
                  setUp: () => ({ stones: 7, last: null }),
                  legalMoves: ({ board }: any) => [1, 2, 3].filter((take) => take <= board.stones).map((take) => ({ take })),
                  play: ({ board, seat, move }: any) => ({ ...board, stones: board.stones - move.take, last: seat }),
                  ending: ({ board }: any) => (board.stones ? null : { winner: board.last, reason: 'last_stone' }) };
                export default { id: '%s', name: 'Nim', playerCounts: [2], ...nim,
                %s};
                """.formatted(id, members);
    }

    AuthorsFolder write(String name, String text) throws IOException {
        Files.createDirectories(path.resolve(name).getParent());
        Files.writeString(path.resolve(name), text);
        return this;
    }

    /** The command, which finds no key of the developer's own. */
    ProcessBuilder hakem(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = HakemCommand.in(path, arguments);
        command.environment().put("XDG_CONFIG_HOME", path.resolve(".config").toString());
        return command;
    }

    /** The same with a server, and a key for it. */
    ProcessBuilder hakem(Node server, String key, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = hakem(Stream.concat(Stream.of(arguments), Stream.of("--server", server.url()))
                .toArray(String[]::new));
        command.environment().put("HAKEM_KEY", key);
        return command;
    }
}
