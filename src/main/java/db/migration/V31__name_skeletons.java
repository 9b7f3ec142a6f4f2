package db.migration;

import dev.hakem.players.names.Skeletons;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;

/** Makes every registered name's skeletons, which SQL can't. */
public class V31__name_skeletons extends BaseJavaMigration {
    private static final int PAGE = 1000;

    @Override
    public void migrate(Context context) throws SQLException {
        try (Statement read = context.getConnection().createStatement();
                PreparedStatement write = context.getConnection()
                        .prepareStatement("update players set name_skeletons = ? where id = ?")) {
            read.execute("drop index players_without_skeletons");
            read.setFetchSize(PAGE);
            ResultSet row = read.executeQuery("select id, name from players where name_key is not null");
            while (row.next()) {
                write.setObject(1, Skeletons.of(row.getString("name")));
                write.setString(2, row.getString("id"));
                write.addBatch();
                if (row.getRow() % PAGE == 0) {
                    write.executeBatch();
                }
            }
            write.executeBatch();
        }
    }
}
