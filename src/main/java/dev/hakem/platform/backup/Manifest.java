package dev.hakem.platform.backup;

import dev.hakem.rules.InvalidInput;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a backup file holds. Every later release reads this, so it may only gain fields.
 *
 * @param format the layout of the file
 * @param schemaVersion the last migration that the database had had
 * @param sequences the last value of each sequence that has given one
 */
record Manifest(
        int format, int schemaVersion, String takenAt, List<Manifest.Table> tables, Map<String, Long> sequences) {
    static final int FORMAT = 1;
    static final String ENTRY = "manifest.json";

    Manifest {
        InvalidInput.required("takenAt", takenAt);
        tables = List.copyOf(InvalidInput.required("tables", tables));
        sequences = new TreeMap<>(InvalidInput.required("sequences", sequences));
    }

    /** Its rows are an entry of the file, in the text format of PostgreSQL's COPY. */
    record Table(String name, List<String> columns, long rows) {
        Table {
            InvalidInput.required("name", name);
            columns = List.copyOf(InvalidInput.required("columns", columns));
        }

        String entry() {
            return "tables/" + name + ".tsv";
        }

        /** As COPY takes it. */
        String withColumns() {
            return SchemaTables.quote(name)
                    + columns.stream().map(SchemaTables::quote).collect(Collectors.joining(", ", " (", ")"));
        }
    }

    long rows() {
        return tables.stream().mapToLong(Table::rows).sum();
    }
}
