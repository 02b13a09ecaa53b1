package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.sql.SqlDefinition.Extent;
import io.github.flinkpackaging.read.sql.SqlDefinition.Kind;
import io.github.flinkpackaging.read.sql.SqlTokenizer.Token;
import java.util.List;
import java.util.function.IntFunction;

/** Splits a text into statements and finds what they declare. It knows no more grammar than that takes. */
final class ScriptParser {
    /** These may stand before any statement. */
    private static final List<String> PREFIXES = List.of("EXECUTE", "EXPLAIN", "STATEMENT", "BEGIN");

    private static final List<String> USING_WORDS = List.of(
            "CREATE",
            "REPLACE",
            "ALTER",
            "LOAD",
            "INSERT",
            "SELECT",
            "WITH",
            "UPDATE",
            "DELETE",
            "TRUNCATE",
            "ANALYZE",
            "CALL",
            "COMPILE");

    /** Statements that make Flink look up no factory, whatever they name. */
    private static final List<String> INERT_WORDS =
            List.of("DROP", "DESCRIBE", "DESC", "SHOW", "USE", "SET", "RESET", "UNLOAD", "ADD", "REMOVE");

    private static final List<String> OTHER_WORDS = List.of("VALUES", "TABLE", "END", "STOP", "QUIT", "EXIT");

    /** What a piece of a statement may start with. */
    private static final List<String> CLAUSES =
            List.of("PARTITIONED", "DISTRIBUTED", "COMMENT", "PRIMARY", "WATERMARK", "OPTIONS");

    private static final List<String> JAR_SETTINGS = List.of("pipeline.jars", "pipeline.classpaths");

    private final SqlTokenizer tokens;
    private final ParsedScript script = new ParsedScript();
    private QueryScanner query;
    private DeclarationParser declaration;

    ScriptParser(String text, IntFunction<SourceLocation> locations) {
        this.tokens = new SqlTokenizer(text, locations);
        this.query = new QueryScanner(tokens, script);
        this.declaration = new DeclarationParser(tokens, script);
    }

    static boolean startsAsSql(String text) {
        SqlTokenizer tokens = new SqlTokenizer(text);
        boolean isKeyword = isKeyword(tokens);
        int end = tokens.end();
        tokens.advance();
        return isKeyword && tokens.start() > end && (tokens.type() != Token.SYMBOL || tokens.is('*') || tokens.is('('));
    }

    ParsedScript parseStatements() {
        while (tokens.type() != Token.END && !tokens.isQuit()) {
            if (!startsStatement()) {
                script.note(ParsedScript.Problem.UNKNOWN_START, tokens.location());
                script.mayUseAnyName = true;
            }
            readPrefixes();
            if (tokens.isAny(INERT_WORDS)) {
                readInert();
            }
            readStatement();
        }
        if (tokens.curlyQuote() != null) {
            script.problem = new Located<>(ParsedScript.Problem.CURLY_QUOTE, tokens.curlyQuote());
        } else if (tokens.unterminated() != null) {
            script.note(ParsedScript.Problem.UNTERMINATED, tokens.unterminated());
        }
        return script;
    }

    /** A string from code counts only if it starts as SQL or as a piece of an option list does. */
    ParsedScript findStatements() {
        while (tokens.type() != Token.END) {
            boolean isPunctuated = false;
            while (tokens.type() == Token.HOLE || tokens.is(',') || tokens.is('(') || tokens.is(')')) {
                isPunctuated |= tokens.type() != Token.HOLE;
                tokens.advance();
            }
            if (tokens.type() == Token.STRING) {
                declaration.readFragment();
            }
            boolean isSql = tokens.isAny(PREFIXES) || tokens.isAny(USING_WORDS) || tokens.isAny(CLAUSES);
            if (!isPunctuated && !isSql) {
                skipProse();
            }
            readStatement();
        }
        return script;
    }

    private boolean startsStatement() {
        return isKeyword(tokens) || tokens.type() == Token.HOLE || tokens.is(';') || tokens.is('(');
    }

    private static boolean isKeyword(SqlTokenizer tokens) {
        return tokens.isAny(PREFIXES)
                || tokens.isAny(USING_WORDS)
                || tokens.isAny(INERT_WORDS)
                || tokens.isAny(OTHER_WORDS);
    }

    private void readPrefixes() {
        while (tokens.type() == Token.HOLE || tokens.isAny(PREFIXES)) {
            if (tokens.type() == Token.HOLE) {
                script.unknownStatements.add(tokens.start());
                script.checkSize();
            }
            boolean startsSet = tokens.is("STATEMENT");
            tokens.advance();
            if (startsSet) {
                tokens.take("SET");
            } else if (tokens.is("PLAN")) {
                int offset = tokens.start();
                tokens.advance();
                if (tokens.type() == Token.STRING) {
                    // A compiled plan in a file, which has tables of its own.
                    script.unknownStatements.add(offset);
                }
            }
        }
    }

    private void readInert() {
        script.changesNamespace |= tokens.is("USE");
        if (tokens.take("SHOW")) {
            tokens.take("CREATE");
        } else if (tokens.take("ADD") && tokens.take("JAR")) {
            declaration.readJar();
        } else if (tokens.take("SET") && tokens.type() == Token.STRING && JAR_SETTINGS.contains(tokens.value())) {
            tokens.advance();
            tokens.take('=');
            declaration.readJar();
        }
        // Scripts leave their semicolons out.
        while (!isAtEnd() && !tokens.isAny(USING_WORDS)) {
            tokens.advance();
        }
    }

    /** Stops only at the end of a column list, after which even a fragment is plainly SQL. */
    private void skipProse() {
        int depth = 0;
        boolean quotesStatement = false;
        while (!isAtEnd()) {
            quotesStatement |= tokens.is("CREATE") || tokens.is("INSERT") || tokens.is("SELECT");
            if (tokens.take(')')) {
                depth = Math.max(0, depth - 1);
                if (depth == 0 && tokens.is("WITH") && !quotesStatement) {
                    return;
                }
            } else {
                depth += tokens.is('(') ? 1 : 0;
                tokens.advance();
            }
        }
    }

    private void readStatement() {
        while (!isAtEnd()) {
            readNext();
            script.checkSize();
        }
        tokens.take(';');
        finishStatement();
    }

    private void readNext() {
        if (tokens.is("CREATE") || tokens.is("REPLACE") || tokens.is("ALTER")) {
            boolean alters = tokens.is("ALTER");
            tokens.advance();
            // With a bracket, it is the function REPLACE.
            if (!tokens.is('(')) {
                finishStatement();
                declaration.readHead(alters ? DeclarationParser.Verb.ALTER : DeclarationParser.Verb.CREATE);
            }
        } else if (tokens.take("INSERT")) {
            finishStatement();
            query.readInsert();
        } else if (tokens.take("LOAD")) {
            declaration.readModule();
        } else if (tokens.take("OPTIONS")) {
            if (tokens.take('(')) {
                OptionListParser hint = new OptionListParser(tokens, script, Kind.TABLE_OVERRIDE).readHint();
                script.definitions.add(
                        new SqlDefinition(Kind.TABLE_OVERRIDE, query.lastTable, hint, Extent.WHOLE, null));
            }
        } else if (query.selects || !declaration.readClause(query.depth())) {
            query.readNext();
        }
    }

    private void finishStatement() {
        declaration.finish(query);
        query.finish();
        query = new QueryScanner(tokens, script);
        declaration = new DeclarationParser(tokens, script);
    }

    private boolean isAtEnd() {
        return tokens.type() == Token.END || tokens.is(';');
    }
}
