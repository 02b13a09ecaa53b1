package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.sql.SqlTokenizer.Token;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Picks the tables and functions that one statement uses out of its tokens. */
final class QueryScanner {
    /** After these comes a table's name, in some statement or other. */
    private static final List<String> BEFORE_TABLE = List.of("FROM", "TABLE", "UPDATE", "MODEL", "APPLY");

    /** The table that a hint here belongs to. */
    String lastTable = "";

    boolean selects;

    private final SqlTokenizer tokens;
    private final ParsedScript script;

    /** For each open bracket, the word before it. */
    private final Deque<String> brackets = new ArrayDeque<>();

    private final BitSet selectDepths = new BitSet();
    private final BitSet commonTableDepths = new BitSet();
    private final Set<String> commonTables = new HashSet<>();
    private boolean usesTables;
    private boolean hasHole;

    /** In a FROM clause, a comma or a bracket may come before a table too. */
    private final BitSet fromDepths = new BitSet();

    QueryScanner(SqlTokenizer tokens, ParsedScript script) {
        this.tokens = tokens;
        this.script = script;
    }

    int depth() {
        return brackets.size();
    }

    void finish() {
        script.mayUseAnyName |= usesTables && hasHole;
    }

    /** Takes at least one token. */
    void readNext() {
        if (tokens.is('(')) {
            open("");
        } else if (tokens.take(')')) {
            close();
        } else if (tokens.take(',')) {
            readListed();
        } else if (!tokens.isName()) {
            hasHole |= tokens.type() == Token.HOLE;
            tokens.advance();
        } else if (!readKeyword()) {
            String word = tokens.value();
            tokens.advance();
            readAfter(word);
        }
    }

    /** What follows INSERT. */
    void readInsert() {
        usesTables = true;
        script.hasQuery = true;
        if (tokens.take("INTO") || tokens.take("OVERWRITE")) {
            tokens.take("TABLE");
            lastTable = readMention();
            script.written.add(lastTable);
        }
    }

    private boolean readKeyword() {
        if (tokens.take("SELECT")) {
            selects = true;
            usesTables = true;
            script.hasQuery = true;
            selectDepths.set(depth());
            fromDepths.clear(depth());
        } else if (tokens.take("WHERE")) {
            fromDepths.clear(depth());
        } else if (tokens.take("DISTINCT")) {
            tokens.take("FROM");
        } else if (tokens.take("JOIN")
                || (selectDepths.get(depth()) && tokens.take("FROM"))
                || (depth() > 0 && tokens.take("TABLE"))) {
            fromDepths.set(depth());
            readSource();
        } else if (tokens.isAny(BEFORE_TABLE)) {
            tokens.advance();
            usesTables = true;
            readCandidate();
        } else if (tokens.take("CALL")) {
            // A procedure takes its tables as strings.
            script.mayUseAnyName = true;
        } else {
            return false;
        }
        return true;
    }

    private void readSource() {
        if (tokens.is('(') || tokens.is("TABLE") || tokens.is("LATERAL")) {
            return;
        }
        lastTable = readMention();
        if (tokens.is('(')) {
            readAfter(lastTable);
        } else if (!commonTables.contains(lastTable)) {
            script.read.add(lastTable);
        }
    }

    private void readListed() {
        if (fromDepths.get(depth())) {
            readCandidate();
        }
    }

    /** A name that may be a table's, or anything else. */
    private void readCandidate() {
        boolean isKeyword = tokens.is("SELECT") || tokens.is("WITH") || tokens.is("DISTINCT");
        if (tokens.isName() && !isKeyword && !tokens.isAny(BEFORE_TABLE)) {
            readAfter(readMention());
        }
    }

    private String readMention() {
        String name = tokens.takeName();
        hasHole |= name.isEmpty();
        if (!commonTables.contains(name)) {
            script.mentioned.add(Names.simple(name));
        }
        return name;
    }

    /** A word before a bracket is a function's name, or that of a common table. */
    private void readAfter(String word) {
        if (tokens.is('(')) {
            script.called.add(Names.simple(word).toLowerCase(Locale.ROOT));
            open(word);
        } else if (tokens.take("AS") && tokens.is('(')) {
            commonTableDepths.set(depth() + 1);
            open(word);
        }
    }

    private void open(String word) {
        boolean holdsTables = word.isEmpty() && fromDepths.get(depth());
        tokens.advance();
        if (depth() < ParsedScript.MAX_NAMES) {
            brackets.push(word);
        }
        if (holdsTables) {
            fromDepths.set(depth());
            readCandidate();
        }
    }

    private void close() {
        boolean endsCommonTable = commonTableDepths.get(depth());
        selectDepths.clear(depth());
        fromDepths.clear(depth());
        commonTableDepths.clear(depth());
        String word = brackets.isEmpty() ? "" : brackets.pop();
        if (endsCommonTable) {
            commonTables.add(word);
        } else if (tokens.is("AS")) {
            // It may have been the columns of a common table.
            readAfter(word);
        }
    }
}
