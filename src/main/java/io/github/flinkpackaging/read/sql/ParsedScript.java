package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a text of SQL declares and uses. Its parser fills it in. */
public final class ParsedScript {
    /** Bounds the memory that a script takes, at about 60 MB. */
    static final int MAX_NAMES = 400_000;

    public enum Problem {
        CURLY_QUOTE,
        /** An option in double quotes, in back ticks or in none. */
        UNQUOTED_OPTION,
        /** A statement that starts with no keyword. */
        UNKNOWN_START,
        /** A string or comment that never ends. */
        UNTERMINATED
    }

    final List<SqlDefinition> definitions = new ArrayList<>();
    final List<Located<String>> jars = new ArrayList<>();
    final List<Integer> unknownStatements = new ArrayList<>();
    final Set<String> read = new HashSet<>();
    final Set<String> written = new HashSet<>();
    final Set<String> mentioned = new HashSet<>();
    final Set<String> called = new HashSet<>();

    @Nullable
    Located<Problem> problem;

    boolean hasQuery;
    boolean mayUseAnyName;
    boolean changesNamespace;

    private int optionCount;

    ParsedScript() {}

    /** Reads a file, all of which is SQL. */
    public static ParsedScript ofFile(String text, SourceLocation file) {
        LineIndex lines = new LineIndex(text);
        return parse(text, offset -> file.atLine(lines.at(offset)));
    }

    /** Reads a text, all of which is SQL. */
    public static ParsedScript parse(String text, IntFunction<SourceLocation> locations) {
        return new ScriptParser(text, locations).parseStatements();
    }

    /** Reads a string from code, which may be a statement, a fragment of one, or no SQL at all. */
    public static ParsedScript find(String text, IntFunction<SourceLocation> locations) {
        return new ScriptParser(text, locations).findStatements();
    }

    /** Whether a text starts as a statement does, and not as a file's name or a setting's key. */
    public static boolean startsAsSql(String text) {
        return ScriptParser.startsAsSql(text);
    }

    public List<SqlDefinition> definitions() {
        return Collections.unmodifiableList(definitions);
    }

    /** The paths of the jars that it puts on the class path. */
    public List<Located<String>> jars() {
        return Collections.unmodifiableList(jars);
    }

    /** The offsets of the holes that stand where a statement starts. */
    public List<Integer> unknownStatements() {
        return Collections.unmodifiableList(unknownStatements);
    }

    /** The tables that it plainly reads, with their qualifiers. */
    public Set<String> read() {
        return Collections.unmodifiableSet(read);
    }

    public Set<String> written() {
        return Collections.unmodifiableSet(written);
    }

    /** Every name that a query may use as a table or a model, without its qualifiers. */
    public Set<String> mentioned() {
        return Collections.unmodifiableSet(mentioned);
    }

    /** Every name that it may call as a function, in lower case. */
    public Set<String> called() {
        return Collections.unmodifiableSet(called);
    }

    /** The first thing that Flink's parser would reject. */
    public @Nullable Located<Problem> problem() {
        return problem;
    }

    public boolean hasQuery() {
        return hasQuery;
    }

    /** Whether a query has a part that is not known. */
    public boolean mayUseAnyName() {
        return mayUseAnyName;
    }

    /** Whether it has a USE statement, after which one name can mean another table. */
    public boolean changesNamespace() {
        return changesNamespace;
    }

    void note(Problem found, SourceLocation location) {
        if (problem == null) {
            problem = new Located<>(found, location);
        }
    }

    void countOption() {
        optionCount++;
        checkSize();
    }

    void checkSize() {
        int names = optionCount + definitions.size() + jars.size() + unknownStatements.size();
        if (names + read.size() + written.size() + mentioned.size() + called.size() > MAX_NAMES) {
            throw new TooLarge();
        }
    }

    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;

        private TooLarge() {
            super("it has more than the limit of " + MAX_NAMES + " declarations, options and names");
        }
    }
}
