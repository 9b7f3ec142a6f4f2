import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Lists the server's messages, which are the keys that a language file may translate: whatever the source passes to a
 * parameter named {@code english}. It fails the build on one that is joined with a variable, since that has no key.
 */
public final class ListMessages {
    /** Where {@code english} comes among the parameters: by method, then by class. */
    private final Map<String, Map<String, Integer>> places = new HashMap<>();

    private final Set<String> messages = new LinkedHashSet<>();

    /** Takes the folder of sources, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                Stream<Path> paths = Files.walk(Path.of(arguments[0]))) {
            List<Path> sources = paths.filter(path -> path.toString().endsWith(".java"))
                    .sorted()
                    .toList();
            Iterable<? extends CompilationUnitTree> units = ((JavacTask)
                            compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources)))
                    .parse();
            ListMessages list = new ListMessages();
            list.new Declarations().scan(units, "");
            list.new Calls().scan(units, "");
            Files.createDirectories(Path.of(arguments[1]).getParent());
            Files.write(Path.of(arguments[1]), list.messages);
        }
    }

    /** Hands down the name of the class that it is in. */
    private abstract static class Scanner extends TreeScanner<Void, String> {
        @Override
        public Void visitClass(ClassTree type, String outer) {
            return super.visitClass(type, type.getSimpleName().toString());
        }
    }

    private final class Declarations extends Scanner {
        @Override
        public Void visitMethod(MethodTree method, String owner) {
            int place = method.getParameters().stream()
                    .map(parameter -> parameter.getName().toString())
                    .toList()
                    .indexOf("english");
            if (place >= 0) {
                places.computeIfAbsent(method.getName().toString(), none -> new HashMap<>())
                        .put(owner, place);
            }
            return super.visitMethod(method, owner);
        }
    }

    private final class Calls extends Scanner {
        @Override
        public Void visitNewClass(NewClassTree call, String caller) {
            note("<init>", call.getIdentifier().toString(), call.getArguments(), caller);
            return super.visitNewClass(call, caller);
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, String caller) {
            if (call.getMethodSelect() instanceof MemberSelectTree select) {
                String method = select.getIdentifier().toString();
                String target = select.getExpression().toString();
                // Nothing is resolved, so a call on an object goes by the method's name alone.
                boolean isClass = target.matches("([\\w.]+\\.)?[A-Z]\\w*[a-z]\\w*");
                for (String owner : isClass
                        ? Set.of(target)
                        : places.getOrDefault(method, Map.of()).keySet()) {
                    note(method, owner, call.getArguments(), caller);
                }
            } else {
                note(call.getMethodSelect().toString(), caller, call.getArguments(), caller);
            }
            return super.visitMethodInvocation(call, caller);
        }
    }

    private void note(String method, String owner, List<? extends ExpressionTree> arguments, String caller) {
        Integer place = places.getOrDefault(method, Map.of()).get(owner);
        if (place != null && place + 1 < arguments.size()) {
            note(arguments.get(place), caller);
        }
    }

    private void note(ExpressionTree english, String caller) {
        if (english instanceof ConditionalExpressionTree choice) {
            note(choice.getTrueExpression(), caller);
            note(choice.getFalseExpression(), caller);
        } else if (english instanceof BinaryTree) {
            // The parser has already joined any that are all literals.
            throw new IllegalStateException(caller + " needs Text.of, with a pattern, for " + english);
        } else if (english instanceof LiteralTree literal
                && literal.getValue() instanceof String message
                && message.matches(".*[a-zA-Z]{2}.*")) {
            messages.add(message);
        }
    }
}
