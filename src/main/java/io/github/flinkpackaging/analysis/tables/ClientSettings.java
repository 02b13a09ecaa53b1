package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.TableCall;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.SinkCall;
import io.github.flinkpackaging.read.bytecode.strings.StringAnalysis;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the classes and file systems that are named to a connector, in its options or in calls of its builder. */
final class ClientSettings {
    private static final Pattern SCHEME = Pattern.compile("([a-z][a-z0-9]{1,9})://");
    private static final Set<String> PATH_CALLS = Set.of("<init>", "setCheckpointStorage", "readTextFile");
    private static final Set<String> SETTERS = Set.of("setProperty", "put");

    private ClientSettings() {}

    /** What the DataStream API takes as plain strings, and what the job puts into maps for it. */
    static void add(StringAnalysis flow, InterpretedCode code, SqlRequirements.Builder requirements) {
        // A map may then be for that client, and not for a connector.
        Necessity ofMaps = code.hasOwnKafkaClient() ? Necessity.POSSIBLE : Necessity.SURE;
        for (SinkCall call : flow.sinkCalls()) {
            add(call, isToFlink(call) ? Necessity.SURE : ofMaps, requirements);
        }
        for (SinkCall call : flow.uncalledSinkCalls()) {
            add(call, Necessity.POSSIBLE, requirements);
        }
    }

    private static boolean isToFlink(SinkCall call) {
        return call.receiver.startsWith(FlinkModule.PACKAGE) && !call.receiver.startsWith(TableCall.PACKAGE);
    }

    private static void add(SinkCall call, Necessity necessity, SqlRequirements.Builder requirements) {
        boolean toFlink = isToFlink(call);
        String key = call.argument(0).toString();
        if (SETTERS.contains(call.method) && call.arguments.size() == 2) {
            List<SymbolicString> values = call.argument(1).variants();
            for (SymbolicString value : values) {
                addClasses(
                        key,
                        value.toString(),
                        call.location,
                        values.size() == 1 ? necessity : Necessity.POSSIBLE,
                        requirements);
            }
        } else if (toFlink && call.method.equals("withDriverName") && isClassName(key)) {
            requirements.drivers.add(new SqlRequirements.Driver(List.of(key), null, call.location));
        } else if (toFlink && PATH_CALLS.contains(call.method)) {
            for (SymbolicString argument : call.arguments) {
                for (SymbolicString path : argument.variants()) {
                    addPath(path.toString(), call.location, requirements);
                }
            }
        }
    }

    static void addPath(String path, SourceLocation location, SqlRequirements.Builder requirements) {
        Matcher scheme = SCHEME.matcher(path);
        if (scheme.lookingAt()) {
            requirements.pathSchemes.add(new Located<>(scheme.group(1), location));
        }
    }

    /** A value may be a class name, a list of them, or a JAAS line that starts with one. */
    static void addClasses(
            String key,
            String value,
            SourceLocation location,
            Necessity necessity,
            SqlRequirements.Builder requirements) {
        if (!TableOptions.namesClass(key)) {
            return;
        }
        boolean isSure = necessity == Necessity.SURE && TableOptions.alwaysLoadsClass(key);
        String names = value.strip().replace(", ", ",").split("\\s", 2)[0];
        for (String name : names.split(",", -1)) {
            if (isClassName(name)) {
                requirements.namedClasses.add(new SqlRequirements.NamedClass(name, location, isSure));
            }
        }
    }

    static boolean isClassName(String word) {
        return word.indexOf('.') > 0 && !word.startsWith("$") && ServiceFile.isClassName(word);
    }
}
