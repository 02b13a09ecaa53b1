package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.analysis.tables.SqlSource.Kind;
import io.github.flinkpackaging.flink.TableCall;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.SinkCall;
import io.github.flinkpackaging.read.bytecode.strings.StringAnalysis;
import io.github.flinkpackaging.read.sql.ParsedScript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Collects the SQL that a job's code gives to Flink, and the places where it gives what cannot be read. */
final class CodeSql {
    final List<SqlSource> sources = new ArrayList<>();
    final Set<SourceLocation> unread = new LinkedHashSet<>();

    private final ScriptResources resources;
    private final Set<String> addedScripts = new HashSet<>();
    private final Set<List<Object>> addedTexts = new HashSet<>();
    private final Set<SymbolicString> followedSources = new HashSet<>();
    private final List<SinkCall> others = new ArrayList<>();
    private boolean givesAny;
    private Kind statementKind = Kind.STATEMENT;

    CodeSql(ScriptResources resources) {
        this.resources = resources;
    }

    /** Whether the job is seen to give Flink statements, all of which were read. */
    boolean areAllRead() {
        return givesAny && unread.isEmpty();
    }

    void addCalls(StringAnalysis flow) {
        for (SinkCall call : flow.sinkCalls()) {
            add(call);
        }
        // Where a framework starts all of the job's code, nothing is seen to call it.
        statementKind = givesAny ? Kind.UNCALLED_STATEMENT : Kind.STATEMENT;
        for (SinkCall call : flow.uncalledSinkCalls()) {
            add(call);
        }
    }

    private void add(SinkCall call) {
        String template = call.receiver.startsWith(TableCall.PACKAGE)
                ? TableCall.sqlOf(call.receiver, call.method, call.types)
                : null;
        if (template == null) {
            others.add(call);
        } else if (!call.arguments.contains(SymbolicString.NEVER_PASSED)) {
            givesAny = true;
            try {
                addStatement(fill(template, call), call);
            } catch (ParsedScript.TooLarge tooLarge) {
                unread.add(call.location);
            }
        }
    }

    /**
     * Adds the texts that may be the statements that could not be traced.
     *
     * @param isLibrary whether a class builds its constants for other jobs too
     */
    void addStrayTexts(Predicate<String> isLibrary) {
        for (SinkCall call : others) {
            if (call.initialising.isEmpty() || !isLibrary.test(call.initialising)) {
                for (SymbolicString argument : call.arguments) {
                    addStrayText(argument, call);
                }
            }
        }
    }

    void addStrayScripts(List<String> entries) {
        for (String entry : entries) {
            addScript(entry, Kind.STRAY_SCRIPT);
        }
    }

    private void addStatement(SymbolicString statement, SinkCall call) {
        for (SymbolicString variant : statement.variants()) {
            FlatString text = new FlatString(variant, call.location);
            SqlSource source = SqlSource.ofCode(statementKind, text, call);
            if (addedTexts.add(Arrays.asList(call.location, call.survivingTry, text.string))) {
                sources.add(source);
            }
            for (int offset : source.script.unknownStatements()) {
                trace(text.pieceAt(offset), call);
            }
        }
    }

    /** Finds what a hole that stands for a statement was made of. */
    private void trace(SymbolicString hole, SinkCall call) {
        if (hole.kind != SymbolicString.Kind.RESOURCE && hole.kind != SymbolicString.Kind.ALTERED) {
            if (hole.kind != SymbolicString.Kind.NEVER_PASSED) {
                unread.add(call.location);
            }
            return;
        }
        if (!followedSources.add(hole.source())) {
            return;
        }
        for (SymbolicString source : hole.source().variants()) {
            boolean isRead = hole.kind == SymbolicString.Kind.RESOURCE ? addLoaded(source) : addAltered(source, call);
            if (!isRead) {
                unread.add(call.location);
            }
        }
    }

    private boolean addLoaded(SymbolicString name) {
        List<String> entries = resources.meantBy(name);
        boolean isRead = !entries.isEmpty();
        for (String entry : entries) {
            // Of several that a name can mean, any one may be for another database.
            boolean isNamed = name.isConstant() && entries.size() == 1;
            isRead &= addScript(entry, isNamed ? Kind.LOADED_SCRIPT : Kind.CANDIDATE_SCRIPT);
        }
        return isRead;
    }

    private boolean addAltered(SymbolicString original, SinkCall call) {
        String text = original.toString().strip();
        boolean isSql = text.isEmpty() || text.charAt(0) == SymbolicString.HOLE || ParsedScript.startsAsSql(text);
        if (isSql) {
            addStatement(original, call);
        }
        return isSql;
    }

    private boolean addScript(String entry, Kind kind) {
        ParsedScript script = resources.script(entry).orElse(null);
        if (script != null && addedScripts.add(entry)) {
            sources.add(SqlSource.ofScript(kind, script, entry));
        }
        return script != null;
    }

    private void addStrayText(SymbolicString text, SinkCall call) {
        for (SymbolicString variant : text.variants()) {
            String string = variant.toString();
            boolean mayDeclare =
                    string.indexOf('\'') >= 0 || string.toUpperCase(Locale.ROOT).contains("MODULE");
            if (mayDeclare && addedTexts.add(Arrays.asList(call.location, null, string))) {
                sources.add(SqlSource.ofCode(Kind.STRAY_TEXT, new FlatString(variant, call.location), call));
            }
        }
    }

    private SymbolicString fill(String template, SinkCall call) {
        SymbolicString statement = SymbolicString.EMPTY;
        int done = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', done)) {
            int close = template.indexOf('}', open);
            statement = statement
                    .plus(template.substring(done, open))
                    .plus(valueOf(template.substring(open + 1, close), call));
            done = close + 1;
        }
        return statement.plus(template.substring(done));
    }

    private SymbolicString valueOf(String slot, SinkCall call) {
        switch (slot) {
            case "?":
                return SymbolicString.UNKNOWN;
            case "table":
                return SymbolicString.of("`descriptor " + sources.size() + "`", null);
            default:
                return call.argument(Integer.parseInt(slot));
        }
    }
}
