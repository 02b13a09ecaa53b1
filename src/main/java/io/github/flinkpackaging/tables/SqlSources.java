package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.archive.Archive;
import io.github.flinkpackaging.archive.Limit;
import io.github.flinkpackaging.archive.Listing;
import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.text.Escape;
import io.github.flinkpackaging.bytecode.text.StringFlow;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.deployment.DeployedFile;
import io.github.flinkpackaging.deployment.Yaml;
import io.github.flinkpackaging.deployment.image.Content;
import io.github.flinkpackaging.deployment.image.Repository;
import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.OwnCode;
import io.github.flinkpackaging.inventory.ReachedCode;
import io.github.flinkpackaging.inventory.UserFiles;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.model.Tier;
import io.github.flinkpackaging.request.Settings;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Gap;
import io.github.flinkpackaging.snapshot.Use;
import io.github.flinkpackaging.sql.Script;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the SQL of a job: from its code, from its resources and from sqlFiles. */
final class SqlSources {
    private static final String TABLE_API = FlinkModule.PACKAGE + "table/api/";
    private static final Set<String> READING_CALLS = Set.of("from", "scan");
    private static final Set<String> WRITING_CALLS = Set.of("executeInsert", "insertInto", "addInsert");
    private static final Map<String, String> STATEMENT_CALLS =
            Map.of("useCatalog", "USE ", "useDatabase", "USE ", "createTemporaryView", "CREATE VIEW ");
    private static final Set<String> PATH_CALLS = Set.of("<init>", "setCheckpointStorage", "readTextFile");

    /** A class whose constant pool has none of these builds no option list and hands nothing to Flink by name. */
    private static final String[] TELLTALES = {
        TABLE_API,
        "'connector'",
        "format'",
        "'type'",
        "'provider'",
        "MODULE",
        "load module",
        "withDriverName",
        "://",
        "sasl."
    };

    final List<SqlSource> sources = new ArrayList<>();

    private final Set<String> replacedWords = new HashSet<>();
    private final Demands.Builder demands;
    private final Workspace workspace;

    SqlSources(Demands.Builder demands, Workspace workspace) {
        this.demands = demands;
        this.workspace = workspace;
    }

    /**
     * A library's code counts only where the job reaches it, since one library may hold the DDL of many jobs.
     *
     * @param wholeModule whether the module's own code counts even where it is not reached
     */
    void addCode(OwnCode own, ReachedCode reached, ClassPath path, boolean wholeModule) {
        Set<Resolved> classes = new LinkedHashSet<>(wholeModule ? own.moduleClasses : List.of());
        Set<String> declarers = new HashSet<>();
        for (Resolved type : classes) {
            declarers.add(type.name);
        }
        classes.addAll(reached.classes);
        StringFlow flow = null;
        for (Resolved type : classes) {
            ClassFile file = type.file();
            Tier tier = own.tiers.getOrDefault(type.name, Tier.LIBRARY);
            if (file != null && tier.isOwn() && file.mentions(TELLTALES)) {
                flow = flow != null
                        ? flow
                        : new StringFlow(
                                name -> own.tiers.containsKey(name)
                                        ? path.resolve(name).file()
                                        : null,
                                declarers);
                flow.follow(file, signature -> (wholeModule && tier == Tier.MODULE) || reached.has(type, signature));
            }
        }
        if (flow != null) {
            replacedWords.addAll(flow.replacedWords());
            Set<String> seen = new HashSet<>();
            for (Escape escape : flow.escapes()) {
                add(escape, seen);
            }
            for (String name : flow.notFollowed()) {
                workspace.gaps.add(new Gap(Gap.Kind.UNFOLLOWED_CODE, Names.dotted(name), null, ""));
            }
        }
    }

    /** The module's scripts, and those of its libraries that reached code names. */
    void addResources(Inventory inventory, JobArchives job, OwnCode own, ReachedCode reached, boolean wholeModule) {
        for (ClassSource source : job.sources) {
            for (String entry : source.archive.listing().resources()) {
                if (!Listing.endsWithIgnoringCase(entry, ".sql")) {
                    continue;
                }
                ClassSource module = inventory.module.source;
                boolean modules = module != null && module.archive.has(entry);
                boolean libraries = module == null
                        || own.libraries.stream()
                                .anyMatch(part -> part.source != null && part.source.archive.has(entry));
                if ((modules && wholeModule) || ((modules || libraries) && isNamed(entry, reached))) {
                    addResource(source.archive, entry);
                }
            }
        }
    }

    /**
     * Whether a value is a word that the job's code replaces. Where the replacing cannot be followed, a word counts
     * that is no well-known identifier and that the code has by itself, apart from the SQL that holds it.
     */
    boolean isStandIn(String value, ReachedCode reached) {
        if (replacedWords.contains(value)) {
            return true;
        }
        return reached.replacesText
                && reached.ownStrings.contains(value)
                && Catalogue.entries(value.toLowerCase(Locale.ROOT), FactoryRole.FACTORY)
                        .isEmpty()
                && (sources.stream().anyMatch(SqlSource::isFile)
                        || reached.ownStrings.stream().anyMatch(text -> text.contains("'" + value + "'")));
    }

    void addFiles(Settings settings) {
        for (Path file : UserFiles.find(
                "sqlFiles",
                settings.sqlFiles,
                name -> Listing.endsWithIgnoringCase(name, ".sql") || Yaml.isYaml(name),
                settings)) {
            String text = UserFiles.read("sqlFiles", file, settings);
            String name = settings.display(file);
            if (Yaml.isYaml(name)) {
                addPipeline(text, name);
            } else {
                addScript(SqlSource.ofFile(text, name, true));
            }
        }
    }

    /** A file that was only found must not fail the check by being unreadable. */
    void addDeployed(DeployedFile script) {
        Content content = script.content;
        Settings settings = workspace.settings;
        String name =
                content.file == null ? content.place.path : new Repository(settings.baseFolder).nameOf(content.file);
        try {
            String text = UserFiles.read(script, settings);
            if (Yaml.isYaml(script.path)) {
                addPipeline(text, name);
            } else {
                addScript(SqlSource.ofFile(text, name, true));
            }
        } catch (InvalidInputException unreadable) {
            String reason = String.valueOf(unreadable.getMessage()).replaceFirst("\\.$", "");
            workspace.gaps.add(new Gap(Gap.Kind.UNREADABLE_SCRIPT, script.path, content.place, reason));
        }
    }

    private static boolean isNamed(String entry, ReachedCode reached) {
        String name = entry.substring(entry.lastIndexOf('/') + 1);
        return reached.ownStrings.stream().anyMatch(text -> text.equals(name) || text.endsWith("/" + name));
    }

    private void addResource(Archive archive, String entry) {
        byte[] content = workspace.damage.read(archive, entry, Limit.SCRIPT).orElse(null);
        try {
            if (content != null) {
                addScript(SqlSource.ofFile(UserFiles.decode(content), entry, false));
            }
        } catch (IOException notText) {
            workspace.gaps.add(new Gap(
                    Gap.Kind.UNREADABLE_SCRIPT, entry, Place.inFile(entry, 0), String.valueOf(notText.getMessage())));
        }
    }

    private void addScript(SqlSource source) {
        sources.add(source);
        for (Map.Entry<Integer, String> problem : source.script.problems.entrySet()) {
            workspace.gaps.add(new Gap(
                    Gap.Kind.UNREADABLE_SCRIPT, source.file, source.placeAt(problem.getKey()), problem.getValue()));
        }
    }

    private void addPipeline(String text, String file) {
        int before = demands.uses.size() + workspace.gaps.size();
        for (Yaml document : Yaml.documents(text, file, "source", "sink")) {
            addPipelineEnd(document.scalar("source", "type"), FactoryKind.PIPELINE_SOURCE);
            addPipelineEnd(document.scalar("sink", "type"), FactoryKind.PIPELINE_SINK);
        }
        if (demands.uses.size() + workspace.gaps.size() == before) {
            workspace.gaps.add(new Gap(Gap.Kind.NO_PIPELINE, file, Place.inFile(file, 0), ""));
        }
    }

    private void addPipelineEnd(@Nullable Stated<String> type, FactoryKind kind) {
        if (type != null && UseScan.isPlaceholder(type.value)) {
            UseScan.noteUnknown(FactoryRole.PIPELINE, type.place, workspace);
        } else if (type != null) {
            demands.uses.add(new Use(type.value, FactoryRole.PIPELINE, Set.of(kind), type.place, false));
        }
    }

    private void add(Escape escape, Set<String> seen) {
        String text = escape.text.toString();
        if (!seen.add(escape.place + escape.method + text)) {
            return;
        }
        boolean toTables = escape.receiver.startsWith(TABLE_API);
        String name = "descriptor at " + escape.place + " " + seen.size();
        String direction = !toTables
                ? ""
                : READING_CALLS.contains(escape.method)
                        ? "SELECT * FROM "
                        : WRITING_CALLS.contains(escape.method) ? "INSERT INTO " : "";
        if (escape.isDescriptor) {
            String registered = escape.method.startsWith("create") ? escape.firstArgument.constant() : null;
            addText(escape, text, true, registered != null ? registered.replace("`", "") : name);
        }
        if (toTables && STATEMENT_CALLS.containsKey(escape.method)) {
            addText(escape, STATEMENT_CALLS.get(escape.method) + text, true, "");
        } else if (!direction.isEmpty()) {
            addText(escape, direction + (escape.isDescriptor ? "`" + name + "`" : text), true, "");
        } else if (!escape.isDescriptor
                && (toTables
                        || text.indexOf('\'') >= 0
                        || text.toUpperCase(Locale.ROOT).contains("MODULE"))) {
            addText(escape, text, toTables, "");
        }
        if (escape.receiver.startsWith(FlinkModule.PACKAGE) && !toTables) {
            addArgument(escape, text);
        }
    }

    private void addText(Escape escape, String text, boolean goesToFlink, String tableName) {
        sources.add(new SqlSource(Script.ofString(text), escape.place.path, goesToFlink, tableName, offset -> {
            Place place = escape.text.placeAt(offset + 1);
            return place == null || place.line == 0 ? escape.place : place;
        }));
    }

    /** What the DataStream API takes as plain strings. */
    private void addArgument(Escape escape, String text) {
        if (escape.method.equals("withDriverName") && ServiceFile.isClassName(text)) {
            demands.drivers.add(new Demands.Driver(List.of(text), null, escape.place));
        } else if (escape.method.equals("setProperty")) {
            Values.addClasses(escape.firstArgument.toString(), text, escape.place, demands);
        } else if (PATH_CALLS.contains(escape.method)) {
            Values.addPath(text, escape.place, demands);
        }
    }
}
