package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.sql.SqlDefinition.Extent;
import io.github.flinkpackaging.read.sql.SqlDefinition.Kind;
import io.github.flinkpackaging.read.sql.SqlTokenizer.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what one statement declares. */
final class DeclarationParser {
    enum Verb {
        CREATE,
        ALTER
    }

    private static final List<String> MODIFIERS = List.of("OR", "REPLACE", "ALTER", "MATERIALIZED", "SYSTEM");

    private final SqlTokenizer tokens;
    private final ParsedScript script;

    /** Null until a head says what is declared. */
    private @Nullable Kind kind;

    private String name = "";
    private @Nullable SourceLocation location;
    private @Nullable OptionListParser list;
    private @Nullable String like;

    /** Whether its options name no factory, as those of a database do not. */
    private boolean ignoresOptions;

    /** The offset of the last hole that may hold the options; -1 if there is none. */
    private int openHole = -1;

    private boolean hasHoleInBrackets;

    DeclarationParser(SqlTokenizer tokens, ParsedScript script) {
        this.tokens = tokens;
        this.script = script;
    }

    void readHead(Verb verb) {
        location = tokens.location();
        boolean isTemporary = false;
        while (tokens.isAny(MODIFIERS) || tokens.is("TEMPORARY")) {
            isTemporary |= tokens.is("TEMPORARY");
            // A materialized table gets its connector from its catalog.
            ignoresOptions |= tokens.is("MATERIALIZED");
            tokens.advance();
        }
        if (tokens.take("TABLE")) {
            kind = verb == Verb.ALTER ? Kind.TABLE_OVERRIDE : Kind.TABLE;
        } else if (tokens.take("CATALOG")) {
            kind = verb == Verb.ALTER ? Kind.CATALOG_OVERRIDE : Kind.CATALOG;
        } else if (tokens.take("MODEL")) {
            kind = verb == Verb.ALTER ? Kind.MODEL_OVERRIDE : Kind.MODEL;
        } else if (tokens.type() != Token.HOLE) {
            ignoresOptions = true;
            readOtherHead(isTemporary ? Kind.TEMPORARY_FUNCTION : Kind.FUNCTION);
            return;
        }
        int start = tokens.start();
        name = readName();
        if (name.isEmpty() && (kind == null || !tokens.is('('))) {
            openHole = start;
        }
    }

    /** Reads the options or a LIKE clause, if that is what comes next. */
    boolean readClause(int depth) {
        boolean overrides = kind != null && kind.isOverride();
        if (tokens.type() == Token.HOLE) {
            hasHoleInBrackets |= depth > 0;
            openHole = depth == 0 ? tokens.start() : openHole;
            return false;
        }
        if (kind == Kind.TABLE && depth == 0 && tokens.take("LIKE")) {
            readLike();
        } else if (overrides && tokens.take("RENAME")) {
            script.mentioned.add(Names.simple(name));
        } else if (tokens.take("WITH") || (overrides && tokens.take("SET"))) {
            if (list == null && !ignoresOptions && tokens.take('(')) {
                list = new OptionListParser(tokens, script, kind == null ? Kind.TABLE : kind).readInBrackets();
            }
        } else {
            return false;
        }
        return true;
    }

    void readFragment() {
        list = new OptionListParser(tokens, script, Kind.TABLE).readFragment();
    }

    void readModule() {
        if (tokens.type() == Token.HOLE) {
            script.unknownStatements.add(tokens.start());
        } else if (tokens.take("MODULE")) {
            int offset = tokens.start();
            SourceLocation at = tokens.location();
            String module = tokens.takeName();
            if (tokens.type() == Token.END || tokens.is(';') || tokens.is("WITH")) {
                String value = module.isEmpty() ? String.valueOf(SymbolicString.HOLE) : module;
                add(Kind.MODULE, module, new SqlOption(SqlDefinition.SUBJECT, value, offset, at));
            }
            ignoresOptions = true;
        }
    }

    /** Reads a jar's path, or a setting's list of them. */
    void readJar() {
        SourceLocation at = tokens.location();
        String paths = tokens.type() == Token.HOLE ? tokens.takeHole() : tokens.takeString();
        if (paths != null) {
            for (String path : paths.split(";", -1)) {
                script.jars.add(new Located<>(path.strip(), at));
            }
        }
    }

    void finish(QueryScanner query) {
        if (kind == Kind.TABLE && query.selects) {
            script.written.add(name);
            script.mentioned.add(Names.simple(name));
        }
        if (list != null && (kind != null || !list.options.isEmpty())) {
            Extent extent = kind == null ? Extent.FRAGMENT : list.extent;
            script.definitions.add(new SqlDefinition(kind == null ? Kind.TABLE : kind, name, list, extent, like));
            return;
        }
        if (location == null || ignoresOptions) {
            return;
        }
        boolean mayHideOptions = openHole >= 0 || (hasHoleInBrackets && query.depth() > 0);
        if (kind == null && mayHideOptions) {
            script.unknownStatements.add(openHole);
        } else if (kind != null && !kind.isOverride() && (mayHideOptions || query.depth() == 0)) {
            Extent extent = mayHideOptions ? Extent.PARTLY_UNKNOWN : Extent.WHOLE;
            script.definitions.add(new SqlDefinition(kind, name, List.of(), extent, like, location));
        }
    }

    /** A view, a function or a database. */
    private void readOtherHead(Kind function) {
        if (tokens.take("VIEW")) {
            SourceLocation at = tokens.location();
            script.definitions.add(new SqlDefinition(Kind.VIEW, readName(), List.of(), Extent.WHOLE, null, at));
        } else if (tokens.take("FUNCTION")) {
            readFunction(function, readName());
        }
    }

    private void readFunction(Kind declared, String function) {
        if (!tokens.take("AS")) {
            return;
        }
        int offset = tokens.start();
        SourceLocation at = tokens.location();
        String className = tokens.type() == Token.HOLE ? tokens.takeHole() : tokens.takeString();
        boolean isJava = !tokens.take("LANGUAGE") || tokens.take("JAVA");
        boolean isScala = tokens.take("SCALA");
        if (className != null && (isJava || isScala)) {
            // Flink checks only a Java class when it is registered.
            add(
                    isJava ? declared : Kind.FUNCTION,
                    function,
                    new SqlOption(SqlDefinition.SUBJECT, className, offset, at));
        }
        if (tokens.take("USING")) {
            while (tokens.take("JAR") || tokens.take("ARTIFACT")) {
                readJar();
                tokens.take(',');
            }
        }
    }

    /** OPTIONS overrules ALL, as in (EXCLUDING ALL INCLUDING OPTIONS). */
    private void readLike() {
        like = tokens.takeName();
        String base = like;
        if (tokens.take('(')) {
            boolean excludes = false;
            boolean namesOptions = false;
            for (; tokens.type() == Token.WORD; tokens.advance()) {
                if (tokens.is("OPTIONS") || (tokens.is("ALL") && !namesOptions)) {
                    namesOptions = tokens.is("OPTIONS");
                    like = excludes ? null : base;
                }
                excludes = tokens.is("EXCLUDING");
            }
            tokens.take(')');
        }
    }

    private String readName() {
        if (tokens.take("IF")) {
            tokens.take("NOT");
            tokens.take("EXISTS");
        }
        return tokens.takeName();
    }

    private void add(Kind declared, String declaredName, SqlOption subject) {
        script.definitions.add(
                new SqlDefinition(declared, declaredName, List.of(subject), Extent.WHOLE, null, subject.location));
    }
}
