package dev.hakem.platform.database;

import dev.hakem.platform.json.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sends a list of rows as one array per column, so that a whole batch is one prepared statement. */
public final class ArrayColumns<T> {
    private final List<String> names = new ArrayList<>();
    private final List<String> types = new ArrayList<>();
    private final List<Function<List<T>, Object>> arrays = new ArrayList<>();

    public ArrayColumns<T> text(String name, Function<T, @Nullable String> value) {
        return add(name, "text", rows -> fill(new String[rows.size()], rows, value));
    }

    public ArrayColumns<T> word(String name, Function<T, @Nullable Enum<?>> value) {
        return text(name, row -> {
            Enum<?> constant = value.apply(row);
            return constant == null ? null : Words.of(constant);
        });
    }

    /** Numbers or ids, as an array's text for the statement to cast, since the rows' arrays differ in length. An empty one is null. */
    public ArrayColumns<T> array(String name, Function<T, @Nullable List<?>> value) {
        return text(name, row -> {
            List<?> items = value.apply(row);
            return items == null || items.isEmpty()
                    ? null
                    : items.toString().replace('[', '{').replace(']', '}');
        });
    }

    public ArrayColumns<T> integer(String name, ToIntFunction<T> value) {
        return add(name, "int4", rows -> rows.stream().mapToInt(value).toArray());
    }

    public ArrayColumns<T> bigint(String name, Function<T, @Nullable Long> value) {
        return add(name, "int8", rows -> fill(new Long[rows.size()], rows, value));
    }

    public ArrayColumns<T> decimal(String name, Function<T, @Nullable Double> value) {
        return add(name, "float8", rows -> fill(new Double[rows.size()], rows, value));
    }

    public ArrayColumns<T> flag(String name, Function<T, Boolean> value) {
        return add(name, "bool", rows -> fill(new Boolean[rows.size()], rows, value));
    }

    /** The SQL of a table with these columns. In a FROM clause, unnest would first copy each array into a store. */
    public String table(String alias) {
        String columns = types.stream().map(type -> "unnest(?::" + type + "[])").collect(Collectors.joining(", "));
        return "(select " + columns + ") as " + alias + " (" + String.join(", ", names) + ")";
    }

    /** The parameters of {@link #table}. */
    public Object[] of(List<T> rows) {
        return arrays.stream().map(array -> array.apply(rows)).toArray();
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
