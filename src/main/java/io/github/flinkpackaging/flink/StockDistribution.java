package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the lib/ folder of a stock distribution holds, from the data in stock/. For a minor that is not recorded, or no
 * version at all, it has the jars and service files of the nearest release and says only which classes may be there.
 */
public final class StockDistribution {
    private static final String SHADED = FlinkModule.PACKAGE + "shaded/";
    private static final String PLANNER = FlinkModule.PACKAGE + "table/planner/";

    private final @Nullable FlinkVersion version;
    private final long releases;
    private final List<String> unrecorded;
    private final Map<String, Optional<StockClass>> classes = new ConcurrentHashMap<>();
    private final Map<String, List<String[]>> tables = new ConcurrentHashMap<>();

    private @Nullable List<StockClass> allClasses;

    public StockDistribution(@Nullable FlinkVersion version) {
        this.version = version;
        this.unrecorded = unrecordedIn(version);
        if (version == null || FlinkVersion.NEWEST_KNOWN.isOlderMinorThan(version)) {
            releases = StockReleases.NEWEST;
        } else if (version.isOlderMinorThan(FlinkVersion.OLDEST_KNOWN)) {
            releases = StockReleases.OLDEST;
        } else {
            // No release stands for a minor that never was, such as 1.21.
            long own = StockReleases.standingFor(version);
            releases = own != 0 ? own : StockReleases.NEWEST;
        }
    }

    /** Whether the classes of this minor are recorded. */
    public boolean knowsClasses() {
        return version != null && StockReleases.newestOf(releases).startsWith(version.minorName() + ".");
    }

    /** Whether it may have API that no recorded release has: it is another minor, a later patch or a vendor's build. */
    public boolean mayHaveUnrecordedApi() {
        return version == null
                || !knowsClasses()
                || version.hasSuffix()
                || version.patch > StockReleases.patchOf(StockReleases.newestOf(releases));
    }

    public boolean holds(FlinkModule module) {
        return module.inStockLib.appliesTo(version);
    }

    public boolean holds(Coordinates artifact) {
        FlinkModule module = FlinkModule.of(artifact);
        return module != null && holds(module);
    }

    /** The jars of lib/, in no order. */
    public List<Coordinates> jars() {
        Map<String, Coordinates> jars = new LinkedHashMap<>();
        String flinks = version == null ? "" : version.toString();
        for (String[] row : rows("jars.tsv")) {
            jars.put(
                    row[1],
                    row[2].equals("-")
                            ? new Coordinates(FlinkModule.GROUP, row[1], flinks)
                            : new Coordinates("", row[1], row[2]));
        }
        return List.copyOf(jars.values());
    }

    /** The providers in each service file of a jar, by the service. */
    public Map<String, List<String>> servicesOf(Coordinates jar) {
        Map<String, List<String>> services = new HashMap<>();
        for (String[] row : rows("services.tsv")) {
            if (row[1].equals(jar.artifact)) {
                services.putIfAbsent(row[2], new ArrayList<>());
                services.get(row[2]).add(row[3]);
            }
        }
        return services;
    }

    /** The class with this internal name; null where lib/ lacks it, or {@link #mayHoldUnrecorded} it. */
    public @Nullable StockClass find(String className) {
        Optional<StockClass> known = classes.get(className);
        if (known == null) {
            known = Optional.ofNullable(knowsClasses() ? StockClasses.find(className, releases) : null);
            classes.put(className, known);
        }
        return known.orElse(null);
    }

    /** Every recorded class. This is slow. */
    public synchronized List<StockClass> classes() {
        if (allClasses == null) {
            allClasses = knowsClasses() ? List.copyOf(StockClasses.all(releases)) : List.of();
        }
        return allClasses;
    }

    public boolean mayHold(String className) {
        return find(className) != null || mayHoldUnrecorded(className);
    }

    /** Whether lib/ may have a class of which the data says nothing. */
    public boolean mayHoldUnrecorded(String className) {
        if (Names.startsWithAny(className, unrecorded)) {
            return true;
        }
        return !knowsClasses()
                && (isShadedByFlink(className) || isBelowStockPackage(className))
                && !wasRemoved(className);
    }

    /** What the newest known Flink has dropped does not come back in a newer one. */
    private boolean wasRemoved(String className) {
        return version != null
                && FlinkVersion.NEWEST_KNOWN.isOlderMinorThan(version)
                && StockClasses.find(className, StockReleases.NEWEST) == null
                && StockClasses.find(className, StockReleases.ALL) != null;
    }

    private static boolean isBelowStockPackage(String className) {
        String name = Names.packageOf(className);
        while (!FlinkModule.PACKAGE.startsWith(name)) {
            if (StockClasses.hasPackage(name)) {
                return true;
            }
            name = Names.packageOf(name);
        }
        return false;
    }

    /** Other projects' libraries that lib/ holds under their own package names, such as Scala and Commons IO. */
    public List<Coordinates> libraries() {
        Map<String, Coordinates> libraries = new LinkedHashMap<>();
        for (String[] row : rows("libraries.tsv")) {
            libraries.put(row[2], new Coordinates(row[1], row[2], row[3]));
        }
        return List.copyOf(libraries.values());
    }

    /** The one of {@link #libraries} whose packages a class is in, whether or not this version of it has the class. */
    public @Nullable Coordinates libraryOf(String className) {
        Coordinates library = null;
        int longest = 0;
        for (String[] row : rows("libraries.tsv")) {
            for (String prefix : DataFile.words(row[4])) {
                if (prefix.length() >= longest && className.startsWith(prefix)) {
                    library = new Coordinates(row[1], row[2], row[3]);
                    longest = prefix.length();
                }
            }
        }
        return library;
    }

    /** The widest package of the library that a class is of; null where it is of none of {@link #libraries}. */
    public @Nullable String packageOfLibrary(String className) {
        return rows("libraries.tsv").stream()
                .flatMap(row -> DataFile.words(row[4]).stream())
                .filter(className::startsWith)
                .min(Comparator.comparing(String::length))
                .map(Names::packageOf)
                .orElse(null);
    }

    /** What Flink's own code needs of its libraries, in every release that this one may be. */
    public List<LibraryCall> libraryCalls() {
        List<LibraryCall> calls = new ArrayList<>();
        for (String[] row : rows("calls.tsv.gz")) {
            if (knowsClasses() && (StockReleases.parse(row[0]) & releases) == releases) {
                calls.add(new LibraryCall(row));
            }
        }
        return calls;
    }

    /** Whether a class is one that some Flink release supplies: its own, or one of its shaded libraries'. */
    public static boolean isFlinks(String className) {
        String name = Names.packageOf(className);
        return isShadedByFlink(className)
                || isPlanners(className)
                || (name.startsWith(FlinkModule.PACKAGE) && StockClasses.hasPackage(name));
    }

    public static boolean isShadedByFlink(String className) {
        return className.startsWith(SHADED);
    }

    /** Whether a class is the table planner's, which Flink hides behind a loader since 1.15. */
    public static boolean isPlanners(String className) {
        return className.startsWith(PLANNER);
    }

    static List<String> unrecordedIn(@Nullable FlinkVersion version) {
        List<String> prefixes = new ArrayList<>();
        for (String[] row : DataFile.rows("stock-unrecorded.tsv")) {
            if (new MinorRange(row[0]).appliesTo(version)) {
                prefixes.addAll(DataFile.words(row[1]));
            }
        }
        return prefixes;
    }

    private List<String[]> rows(String table) {
        List<String[]> rows = tables.get(table);
        if (rows == null) {
            rows = new ArrayList<>();
            for (String[] row : DataFile.rows("stock/" + table)) {
                if ((StockReleases.parse(row[0]) & releases) != 0) {
                    rows.add(row);
                }
            }
            tables.put(table, rows);
        }
        return rows;
    }
}
