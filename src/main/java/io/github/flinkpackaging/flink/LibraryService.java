package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a library uses the providers of a service; see library-services.tsv. */
public final class LibraryService {
    private static final String ANY = "*";
    private static final String KEY = "{key}";
    private static final String WORD = "{word}";
    private static final LibraryService USUAL =
            new LibraryService(new String[] {"", "-", KEY, "-", "throws", "-", "-", "-"});
    private static final Map<String, LibraryService> BY_NAME = new LinkedHashMap<>();
    private static final Map<String, LibraryService> BY_JDK_LOADER = new HashMap<>();

    static {
        for (String[] row : DataFile.rows("library-services.tsv")) {
            LibraryService service = new LibraryService(row);
            BY_NAME.put(service.name, service);
            if (service.jdkLoader != null) {
                BY_JDK_LOADER.put(Names.internal(service.jdkLoader), service);
            }
        }
    }

    public final String name;

    /** The JDK's code is not walked, so a call to this class stands for loading the service. */
    public final @Nullable String jdkLoader;

    /** Whether the library goes on after a line that names no usable class. */
    public final boolean skipsBadLines;

    public final @Nullable String error;

    /** Their makers register these, so a jar with such a class and no line for it has lost one. */
    public final List<String> usualProviders;

    private final @Nullable String request;
    private final @Nullable String needed;
    private final List<String> creatingMethods;

    private LibraryService(String[] row) {
        name = row[0];
        usualProviders = DataFile.words(row[6]);
        jdkLoader = DataFile.optional(row[1]);
        request = DataFile.optional(row[2]);
        needed = DataFile.optional(row[3]);
        skipsBadLines = row[4].equals("skipped");
        error = DataFile.optional(row[5]);
        creatingMethods = DataFile.words(row[7]);
    }

    /** One that is not in the data is taken to pick a provider by a name that the provider returns. */
    public static LibraryService named(String service) {
        return BY_NAME.getOrDefault(service, USUAL);
    }

    /** The service whose providers a method of the JDK creates, if there is one. Takes the class's internal name. */
    public static @Nullable LibraryService createdBy(String className, String method) {
        LibraryService service = BY_JDK_LOADER.get(className);
        return service != null && service.creatingMethods.contains(method) ? service : null;
    }

    public boolean isCreatedByJdk() {
        return !creatingMethods.isEmpty();
    }

    /** Whether the JDK may bring a provider itself, as Java 11 does a script engine. Its row then has no error. */
    public boolean mayHaveBuiltInProvider() {
        return jdkLoader != null && error == null;
    }

    public static Collection<LibraryService> all() {
        return Collections.unmodifiableCollection(BY_NAME.values());
    }

    public boolean isKnown() {
        return this != USUAL;
    }

    public boolean isDefault(String provider) {
        return provider.equals(needed);
    }

    public boolean needsAnyProvider() {
        return ANY.equals(needed);
    }

    /** The strings, as wildcards, with which a job asks for a provider that returns these constants. */
    public List<String> requestsFor(String provider, Collection<String> constants) {
        List<String> requests = new ArrayList<>();
        if (request != null) {
            Collection<String> keys = request.contains(WORD) ? List.of(provider.split("\\.", -1)) : constants;
            for (String key : keys) {
                requests.add(request.replace(KEY, key).replace(WORD, key));
            }
        }
        return requests;
    }
}
