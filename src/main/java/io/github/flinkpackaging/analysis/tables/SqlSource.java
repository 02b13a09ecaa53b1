package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.read.bytecode.strings.SinkCall;
import io.github.flinkpackaging.read.sql.ParsedScript;
import io.github.flinkpackaging.read.sql.SqlDefinition;
import io.github.flinkpackaging.read.sql.SqlOption;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A piece of SQL that the job has, parsed. */
final class SqlSource {
    enum Kind {
        /** A text that the job's code gives to Flink. */
        STATEMENT,
        /** The same in a method that the job, which gives Flink others, is not seen to call. */
        UNCALLED_STATEMENT,
        /** A resource whose text the job's code gives to Flink. */
        LOADED_SCRIPT,
        /** One of the resources that a name can mean whose text the job's code gives to Flink. */
        CANDIDATE_SCRIPT,
        /** A script that the configuration or the deployment says is run. */
        GIVEN_SCRIPT,
        /** A text that the job's code builds, and is not seen to give to Flink. */
        STRAY_TEXT,
        /** A resource that the job is not seen to load. It may be another database's. */
        STRAY_SCRIPT;

        boolean goesToFlink() {
            return this == STATEMENT || this == UNCALLED_STATEMENT || this == LOADED_SCRIPT || this == GIVEN_SCRIPT;
        }
    }

    final Kind kind;
    final ParsedScript script;

    /** The file that it is in. Table names are matched within a file first. */
    final String file;

    /** Null for a script. */
    final @Nullable SinkCall call;

    /** The options whose value a condition has picked. */
    final Set<SqlOption> chosen = new HashSet<>();

    /** The options whose value the code has put in, as opposed to having it written in the statement. */
    final Set<SqlOption> inserted = new HashSet<>();

    private SqlSource(Kind kind, ParsedScript script, String file, @Nullable SinkCall call) {
        this.kind = kind;
        this.script = script;
        this.file = file;
        this.call = call;
    }

    static SqlSource ofScript(Kind kind, ParsedScript script, String file) {
        return new SqlSource(kind, script, file, null);
    }

    static SqlSource ofCode(Kind kind, FlatString text, SinkCall call) {
        ParsedScript script =
                kind.goesToFlink() ? ParsedScript.parse(text.string, text) : ParsedScript.find(text.string, text);
        SqlSource source = new SqlSource(kind, script, call.location.path, call);
        for (SqlDefinition definition : script.definitions()) {
            for (SqlOption option : definition.options) {
                if (text.hasChosenWord(option.offset, option.offset + option.value.length() + 1)) {
                    source.chosen.add(option);
                }
                if (text.pieceAt(option.offset) != text.pieceAt(option.offset + 1)) {
                    source.inserted.add(option);
                }
            }
        }
        return source;
    }

    /** Whether it is one of several texts that its call may be given, some of which may never come about. */
    boolean hasRivals() {
        return call != null
                && call.arguments.stream()
                        .anyMatch(argument -> argument.variants().size() > 1);
    }

    /** Stands for the try block that goes on if Flink rejects it. */
    @Nullable
    Object survivingTry() {
        return call == null || !kind.goesToFlink() ? null : call.survivingTry;
    }
}
