package dev.hakem.engine.storage;

import dev.hakem.platform.json.Words;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sends a list of rows as one array per column, so that a whole batch is one prepared statement. */
final class ArrayColumns<T> {
    private final List<String> names = new ArrayList<>();
    private final List<String> types = new ArrayList<>();
    private final List<Function<List<T>, Object>> arrays = new ArrayList<>();

    ArrayColumns<T> text(String name, Function<T, @Nullable String> value) {
        return add(name, "text", rows -> fill(new String[rows.size()], rows, value));
    }

    ArrayColumns<T> word(String name, Function<T, @Nullable Enum<?>> value) {
        return text(name, row -> {
            Enum<?> constant = value.apply(row);
            return constant == null ? null : Words.of(constant);
        });
    }

    /** Numbers or ids, as an array's text for the statement to cast, since the rows' arrays differ in length. An empty one is null. */
    ArrayColumns<T> array(String name, Function<T, @Nullable List<?>> value) {
        return text(name, row -> {
            List<?> items = value.apply(row);
            return items == null || items.isEmpty()
                    ? null
                    : items.toString().replace('[', '{').replace(']', '}');
        });
    }

    ArrayColumns<T> integer(String name, ToIntFunction<T> value) {
        return add(name, "int4", rows -> rows.stream().mapToInt(value).toArray());
    }

    ArrayColumns<T> bigint(String name, Function<T, @Nullable Long> value) {
        return add(name, "int8", rows -> fill(new Long[rows.size()], rows, value));
    }

    /** The SQL of a table with these columns. In a FROM clause, unnest would first copy each array into a store. */
    String table(String alias) {
        String columns = types.stream().map(type -> "unnest(?::" + type + "[])").collect(Collectors.joining(", "));
        return "(select " + columns + ") as " + alias + " (" + String.join(", ", names) + ")";
    }

    /** Sets this table's parameters, and returns the index of the next one. */
    int bind(PreparedStatement statement, int first, List<T> rows) throws SQLException {
        for (int i = 0; i < arrays.size(); i++) {
            statement.setObject(first + i, arrays.get(i).apply(rows));
        }
        return first + arrays.size();
    }

    private ArrayColumns<T> add(String name, String type, Function<List<T>, Object> array) {
        names.add(name);
        types.add(type);
        arrays.add(array);
        return this;
    }

    private static <T, V> Object fill(@Nullable V[] array, List<T> rows, Function<T, @Nullable V> value) {
        for (int i = 0; i < array.length; i++) {
            array[i] = value.apply(rows.get(i));
        }
        return array;
    }
}
