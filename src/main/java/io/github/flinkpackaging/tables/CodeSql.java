package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.bytecode.text.Handover;
import io.github.flinkpackaging.bytecode.text.StringFlow;
import io.github.flinkpackaging.flink.TableCall;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import io.github.flinkpackaging.sql.Script;
import io.github.flinkpackaging.tables.SqlSource.Kind;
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
    final Set<Place> unread = new LinkedHashSet<>();

    private final Resources resources;
    private final Set<String> addedScripts = new HashSet<>();
    private final Set<List<Object>> addedTexts = new HashSet<>();
    private final Set<Text> followedSources = new HashSet<>();
    private final List<Handover> others = new ArrayList<>();
    private boolean givesAny;
    private Kind statementKind = Kind.STATEMENT;

    CodeSql(Resources resources) {
        this.resources = resources;
    }

    /** Whether the job is seen to give Flink statements, all of which were read. */
    boolean areAllRead() {
        return givesAny && unread.isEmpty();
    }

    void addCalls(StringFlow flow) {
        for (Handover call : flow.handovers()) {
            add(call);
        }
        // Where a framework starts all of the job's code, nothing is seen to call it.
        statementKind = givesAny ? Kind.UNCALLED_STATEMENT : Kind.STATEMENT;
        for (Handover call : flow.uncalledHandovers()) {
            add(call);
        }
    }

    private void add(Handover call) {
        String template = call.receiver.startsWith(TableCall.PACKAGE)
                ? TableCall.sqlOf(call.receiver, call.method, call.types)
                : null;
        if (template == null) {
            others.add(call);
        } else if (!call.arguments.contains(Text.NEVER_PASSED)) {
            givesAny = true;
            try {
                addStatement(fill(template, call), call);
            } catch (Script.TooLarge tooLarge) {
                unread.add(call.place);
            }
        }
    }

    /**
     * Adds the texts that may be the statements that could not be traced.
     *
     * @param isLibrary whether a class builds its constants for other jobs too
     */
    void addStrayTexts(Predicate<String> isLibrary) {
        for (Handover call : others) {
            if (call.initialising.isEmpty() || !isLibrary.test(call.initialising)) {
                for (Text argument : call.arguments) {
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

    private void addStatement(Text statement, Handover call) {
        for (Text variant : statement.variants()) {
            BuiltText text = new BuiltText(variant, call.place);
            SqlSource source = SqlSource.ofCode(statementKind, text, call);
            if (addedTexts.add(Arrays.asList(call.place, call.survivingTry, text.string))) {
                sources.add(source);
            }
            for (int offset : source.script.unknownStatements()) {
                trace(text.pieceAt(offset), call);
            }
        }
    }

    /** Finds what a hole that stands for a statement was made of. */
    private void trace(Text hole, Handover call) {
        if (hole.kind != Text.Kind.RESOURCE && hole.kind != Text.Kind.ALTERED) {
            if (hole.kind != Text.Kind.NEVER_PASSED) {
                unread.add(call.place);
            }
            return;
        }
        if (!followedSources.add(hole.source())) {
            return;
        }
        for (Text source : hole.source().variants()) {
            boolean isRead = hole.kind == Text.Kind.RESOURCE ? addLoaded(source) : addAltered(source, call);
            if (!isRead) {
                unread.add(call.place);
            }
        }
    }

    private boolean addLoaded(Text name) {
        List<String> entries = resources.meantBy(name);
        boolean isRead = !entries.isEmpty();
        for (String entry : entries) {
            // Of several that a name can mean, any one may be for another database.
            boolean isNamed = name.isConstant() && entries.size() == 1;
            isRead &= addScript(entry, isNamed ? Kind.LOADED_SCRIPT : Kind.CANDIDATE_SCRIPT);
        }
        return isRead;
    }

    private boolean addAltered(Text original, Handover call) {
        String text = original.toString().strip();
        boolean isSql = text.isEmpty() || text.charAt(0) == Text.HOLE || Script.startsAsSql(text);
        if (isSql) {
            addStatement(original, call);
        }
        return isSql;
    }

    private boolean addScript(String entry, Kind kind) {
        Script script = resources.script(entry).orElse(null);
        if (script != null && addedScripts.add(entry)) {
            sources.add(SqlSource.ofScript(kind, script, entry));
        }
        return script != null;
    }

    private void addStrayText(Text text, Handover call) {
        for (Text variant : text.variants()) {
            String string = variant.toString();
            boolean mayDeclare =
                    string.indexOf('\'') >= 0 || string.toUpperCase(Locale.ROOT).contains("MODULE");
            if (mayDeclare && addedTexts.add(Arrays.asList(call.place, null, string))) {
                sources.add(SqlSource.ofCode(Kind.STRAY_TEXT, new BuiltText(variant, call.place), call));
            }
        }
    }

    private Text fill(String template, Handover call) {
        Text statement = Text.EMPTY;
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

    private Text valueOf(String slot, Handover call) {
        switch (slot) {
            case "?":
                return Text.UNKNOWN;
            case "table":
                return Text.of("`descriptor " + sources.size() + "`", null);
            default:
                return call.argument(Integer.parseInt(slot));
        }
    }
}
