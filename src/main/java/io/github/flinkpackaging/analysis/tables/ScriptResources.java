package io.github.flinkpackaging.analysis.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OwnCode;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.inventory.UserFiles;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.sql.ParsedScript;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The scripts in a job's jar, each of which is read at most once. */
final class ScriptResources {
    private static final Pattern ROOT = Pattern.compile("^(classpath\\*?:)?(\\./|/)?");

    private final JobArchives job;
    private final ScanContext scanContext;
    private final SortedSet<String> sqlEntries = new TreeSet<>();

    /** Empty for an entry that is absent, or that is not SQL. */
    private final Map<String, Optional<ParsedScript>> scripts = new HashMap<>();

    private final @Nullable ClassSource module;
    private final OwnCode own;

    ScriptResources(JobArchives job, @Nullable ClassSource module, OwnCode own, ScanContext scanContext) {
        this.job = job;
        this.module = module;
        this.own = own;
        this.scanContext = scanContext;
        for (ClassSource source : job.sources) {
            for (String entry : source.archive.index().resources()) {
                if (isSql(entry)) {
                    sqlEntries.add(entry);
                }
            }
        }
    }

    /** The module's .sql files. */
    List<String> ofModule() {
        List<String> entries = new ArrayList<>();
        for (String entry : sqlEntries) {
            if (module != null && module.archive.has(entry)) {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** The .sql files of the job's own whose name is the end of one of its strings. */
    List<String> namedAmong(Set<String> strings) {
        Set<String> fileNames = new HashSet<>();
        for (String string : strings) {
            fileNames.add(fileName(string));
        }
        List<String> entries = new ArrayList<>();
        for (String entry : sqlEntries) {
            if (fileNames.contains(fileName(entry)) && isOwn(entry)) {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** The entries that a name in the job's code can mean. One with holes, or a folder, can mean several .sql files. */
    List<String> meantBy(SymbolicString name) {
        String path = ROOT.matcher(name.toString()).replaceFirst("");
        if (!name.isConstant()) {
            return matching(
                    path.substring(0, path.indexOf(SymbolicString.HOLE)),
                    path.substring(path.lastIndexOf(SymbolicString.HOLE) + 1));
        }
        if (path.endsWith("/")) {
            return matching(path, "");
        }
        // Class.getResource looks in the package of its class, which is mostly the one that names the resource.
        SourceLocation written = name.pieces().get(0).location();
        String beside = written == null ? path : Names.packageOf(written.path) + "/" + path;
        for (String entry : List.of(path, beside)) {
            if (archiveOf(entry) != null) {
                return List.of(entry);
            }
        }
        return matching(path + "/", "");
    }

    /** Nothing where the entry is not SQL, or cannot be read. */
    Optional<ParsedScript> script(String entry) {
        Optional<ParsedScript> script = scripts.get(entry);
        if (script == null) {
            script = read(entry);
            scripts.put(entry, script);
        }
        return script;
    }

    static boolean isSql(String entry) {
        return ArchiveIndex.endsWithIgnoringCase(entry, ".sql");
    }

    private List<String> matching(String start, String end) {
        List<String> entries = new ArrayList<>();
        for (String entry : sqlEntries.subSet(start, start + Character.MAX_VALUE)) {
            if (entry.endsWith(end) && (module == null || module.archive.has(entry))) {
                entries.add(entry);
            }
        }
        return entries;
    }

    private Optional<ParsedScript> read(String entry) {
        try {
            String text = UserFiles.decode(requireNonNull(archiveOf(entry))
                    .read(entry, SizeLimit.SCRIPT)
                    .orElseThrow());
            boolean isScript = isSql(entry) || ParsedScript.startsAsSql(text);
            return isScript
                    ? Optional.of(ParsedScript.ofFile(text, SourceLocation.inFile(entry, 0)))
                    : Optional.empty();
        } catch (IOException | ParsedScript.TooLarge unreadable) {
            if (isSql(entry)) {
                String why = String.valueOf(unreadable.getMessage());
                scanContext.notAnalyzed.add(new NotAnalyzed(
                        NotAnalyzed.Kind.UNREADABLE_SCRIPT, entry, SourceLocation.inFile(entry, 0), why));
            }
            return Optional.empty();
        }
    }

    private @Nullable Archive archiveOf(String entry) {
        for (ClassSource source : job.sources) {
            if (source.archive.has(entry)) {
                return source.archive;
            }
        }
        return null;
    }

    private boolean isOwn(String entry) {
        return module == null
                || module.archive.has(entry)
                || own.libraries.stream()
                        .anyMatch(artifact -> artifact.source != null && artifact.source.archive.has(entry));
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
