package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.sql.SqlTokenizer.Token;
import java.util.SortedMap;
import java.util.TreeMap;

/** Cuts a script at its semicolons, as the SQL client does. */
public final class StatementSplitter {
    private StatementSplitter() {}

    /** Each statement by its offset, up to a QUIT. A STATEMENT SET BEGIN ... END is one statement. */
    public static SortedMap<Integer, String> of(String script) {
        SortedMap<Integer, String> statements = new TreeMap<>();
        SqlTokenizer tokens = new SqlTokenizer(script, offset -> SourceLocation.inFile("", 0), false);
        while (tokens.type() != Token.END && !tokens.isQuit()) {
            if (!tokens.take(';')) {
                int start = tokens.start();
                skipStatement(tokens);
                int end = tokens.type() == Token.END ? script.length() : tokens.start();
                statements.put(start, script.substring(start, end).strip());
            }
        }
        return statements;
    }

    private static void skipStatement(SqlTokenizer tokens) {
        boolean inSet = false;
        while (tokens.type() != Token.END && (inSet || !tokens.is(';'))) {
            if (tokens.take(';')) {
                inSet = !tokens.take("END");
            } else if (tokens.take("STATEMENT")) {
                inSet |= tokens.take("SET") && tokens.take("BEGIN");
            } else {
                tokens.advance();
            }
        }
    }
}
