package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.bytecode.text.Handover;
import io.github.flinkpackaging.bytecode.text.StringFlow;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.TableCall;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.model.Text;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Need;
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
    static void add(StringFlow flow, JobCode code, Demands.Builder demands) {
        // A map may then be for that client, and not for a connector.
        Need ofMaps = code.hasOwnKafkaClient() ? Need.POSSIBLE : Need.SURE;
        for (Handover call : flow.handovers()) {
            add(call, isToFlink(call) ? Need.SURE : ofMaps, demands);
        }
        for (Handover call : flow.uncalledHandovers()) {
            add(call, Need.POSSIBLE, demands);
        }
    }

    private static boolean isToFlink(Handover call) {
        return call.receiver.startsWith(FlinkModule.PACKAGE) && !call.receiver.startsWith(TableCall.PACKAGE);
    }

    private static void add(Handover call, Need need, Demands.Builder demands) {
        boolean toFlink = isToFlink(call);
        String key = call.argument(0).toString();
        if (SETTERS.contains(call.method) && call.arguments.size() == 2) {
            List<Text> values = call.argument(1).variants();
            for (Text value : values) {
                addClasses(key, value.toString(), call.place, values.size() == 1 ? need : Need.POSSIBLE, demands);
            }
        } else if (toFlink && call.method.equals("withDriverName") && isClassName(key)) {
            demands.drivers.add(new Demands.Driver(List.of(key), null, call.place));
        } else if (toFlink && PATH_CALLS.contains(call.method)) {
            for (Text argument : call.arguments) {
                for (Text path : argument.variants()) {
                    addPath(path.toString(), call.place, demands);
                }
            }
        }
    }

    static void addPath(String path, Place place, Demands.Builder demands) {
        Matcher scheme = SCHEME.matcher(path);
        if (scheme.lookingAt()) {
            demands.pathSchemes.add(new Stated<>(scheme.group(1), place));
        }
    }

    /** A value may be a class name, a list of them, or a JAAS line that starts with one. */
    static void addClasses(String key, String value, Place place, Need need, Demands.Builder demands) {
        if (!TableOptions.namesClass(key)) {
            return;
        }
        boolean isSure = need == Need.SURE && TableOptions.alwaysLoadsClass(key);
        String names = value.strip().replace(", ", ",").split("\\s", 2)[0];
        for (String name : names.split(",", -1)) {
            if (isClassName(name)) {
                demands.namedClasses.add(new Demands.NamedClass(name, key, place, isSure));
            }
        }
    }

    static boolean isClassName(String word) {
        return word.indexOf('.') > 0 && !word.startsWith("$") && ServiceFile.isClassName(word);
    }
}
