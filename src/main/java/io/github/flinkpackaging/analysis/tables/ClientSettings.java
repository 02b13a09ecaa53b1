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
    static void add(StringAnalysis flow, InterpretedCode code, SqlRequirements.Builder demands) {
        // A map may then be for that client, and not for a connector.
        Necessity ofMaps = code.hasOwnKafkaClient() ? Necessity.POSSIBLE : Necessity.SURE;
        for (SinkCall call : flow.handovers()) {
            add(call, isToFlink(call) ? Necessity.SURE : ofMaps, demands);
        }
        for (SinkCall call : flow.uncalledHandovers()) {
            add(call, Necessity.POSSIBLE, demands);
        }
    }

    private static boolean isToFlink(SinkCall call) {
        return call.receiver.startsWith(FlinkModule.PACKAGE) && !call.receiver.startsWith(TableCall.PACKAGE);
    }

    private static void add(SinkCall call, Necessity need, SqlRequirements.Builder demands) {
        boolean toFlink = isToFlink(call);
        String key = call.argument(0).toString();
        if (SETTERS.contains(call.method) && call.arguments.size() == 2) {
            List<SymbolicString> values = call.argument(1).variants();
            for (SymbolicString value : values) {
                addClasses(key, value.toString(), call.place, values.size() == 1 ? need : Necessity.POSSIBLE, demands);
            }
        } else if (toFlink && call.method.equals("withDriverName") && isClassName(key)) {
            demands.drivers.add(new SqlRequirements.Driver(List.of(key), null, call.place));
        } else if (toFlink && PATH_CALLS.contains(call.method)) {
            for (SymbolicString argument : call.arguments) {
                for (SymbolicString path : argument.variants()) {
                    addPath(path.toString(), call.place, demands);
                }
            }
        }
    }

    static void addPath(String path, SourceLocation place, SqlRequirements.Builder demands) {
        Matcher scheme = SCHEME.matcher(path);
        if (scheme.lookingAt()) {
            demands.pathSchemes.add(new Located<>(scheme.group(1), place));
        }
    }

    /** A value may be a class name, a list of them, or a JAAS line that starts with one. */
    static void addClasses(
            String key, String value, SourceLocation place, Necessity need, SqlRequirements.Builder demands) {
        if (!TableOptions.namesClass(key)) {
            return;
        }
        boolean isSure = need == Necessity.SURE && TableOptions.alwaysLoadsClass(key);
        String names = value.strip().replace(", ", ",").split("\\s", 2)[0];
        for (String name : names.split(",", -1)) {
            if (isClassName(name)) {
                demands.namedClasses.add(new SqlRequirements.NamedClass(name, key, place, isSure));
            }
        }
    }

    static boolean isClassName(String word) {
        return word.indexOf('.') > 0 && !word.startsWith("$") && ServiceFile.isClassName(word);
    }
}
