package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.sql.SqlDefinition.Extent;
import io.github.flinkpackaging.read.sql.SqlDefinition.Kind;
import io.github.flinkpackaging.read.sql.SqlTokenizer.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the options between a pair of brackets, or those of a fragment that has none. */
final class OptionListParser {
    final List<SqlOption> options = new ArrayList<>();
    final Map<String, SourceLocation> keys = new HashMap<>();
    final SourceLocation location;
    Extent extent = Extent.WHOLE;

    private final SqlTokenizer tokens;
    private final ParsedScript script;
    private final Kind kind;
    private final int start;
    private boolean isGarbled;

    OptionListParser(SqlTokenizer tokens, ParsedScript script, Kind kind) {
        this.tokens = tokens;
        this.script = script;
        this.kind = kind;
        this.start = tokens.start();
        this.location = tokens.location();
    }

    /** Reads up to the closing bracket, and takes that. */
    OptionListParser readInBrackets() {
        while (!isAtEnd()) {
            if (!readItem()) {
                noteStray();
                tokens.advance();
            }
        }
        if (isGarbled) {
            options.clear();
        }
        if (!tokens.take(')') && extent == Extent.WHOLE) {
            extent = Extent.FRAGMENT;
        }
        return this;
    }

    /** In a hint a key needs no quotes. */
    OptionListParser readHint() {
        while (!isAtEnd()) {
            if (tokens.isName()) {
                readOption();
            } else if (!readItem()) {
                tokens.advance();
            }
        }
        tokens.take(')');
        return this;
    }

    /** Without an opening bracket, any word shows the text to be prose. */
    OptionListParser readFragment() {
        while (!isAtEnd()) {
            if (!readItem()) {
                options.clear();
                break;
            }
        }
        extent = Extent.FRAGMENT;
        return this;
    }

    private boolean isAtEnd() {
        return tokens.type() == Token.END || tokens.is(')') || tokens.is(';');
    }

    private boolean readItem() {
        if (tokens.type() == Token.STRING) {
            readOption();
        } else if (tokens.type() == Token.HOLE) {
            extent = Extent.PARTLY_UNKNOWN;
            tokens.advance();
        } else {
            return tokens.take(',');
        }
        return true;
    }

    private void readOption() {
        String key = tokens.value();
        SourceLocation keyAt = tokens.location();
        tokens.advance();
        if (!tokens.take('=')) {
            noteStray();
            return;
        }
        keys.put(key, keyAt);
        if (Placeholders.isMarked(key)) {
            extent = Extent.PARTLY_UNKNOWN;
        }
        boolean matters = TableOptions.matters(key) || SqlDefinition.isMistake(key, kind);
        int offset = tokens.start();
        SourceLocation at = matters ? tokens.location() : location;
        String value = tokens.type() == Token.HOLE ? tokens.takeHole() : tokens.takeString();
        if (tokens.is('=')) {
            // Without a comma, the next key has become part of the value.
            noteStray();
        } else if (matters && value != null) {
            options.add(new SqlOption(key, value, offset, at));
            script.countOption();
        } else if (matters && tokens.isName() && key.equals(kind.namingKey)) {
            garble(ParsedScript.Problem.UNQUOTED_OPTION);
        }
    }

    private void noteStray() {
        extent = Extent.PARTLY_UNKNOWN;
        if (isGarbled) {
            return;
        }
        // Beside a plain quote, a curly one ends up inside a string.
        if (tokens.hasCurlyQuoteSince(start)) {
            garble(ParsedScript.Problem.CURLY_QUOTE);
        } else if (tokens.isName() && tokens.value().equals(kind.namingKey)) {
            garble(ParsedScript.Problem.UNQUOTED_OPTION);
        }
    }

    private void garble(ParsedScript.Problem problem) {
        script.note(problem, tokens.location());
        isGarbled = true;
    }
}
