package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.Reference;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.Tier;
import java.util.HashMap;
import java.util.Map;

/** What reached code says and asks of the JDK, besides what it links to. */
final class Sightings {
    final Map<String, Site> ownStrings = new HashMap<>();

    /** The cheapest way to each string that could name a file. */
    final Map<String, Site> fileNames = new HashMap<>();

    final Map<String, Site> jdkClasses = new HashMap<>();

    /** The jars whose code asks for the thread's loader, which is the job's. */
    final Map<ClassSource, Site> contextLoaderUsers = new HashMap<>();

    boolean usesTableApi;
    boolean replacesText;

    void note(Resolved caller, Tier tier, Reference reference, Site site) {
        if (reference.kind == Reference.Kind.STRING) {
            noteString(tier, reference.owner, site);
            return;
        }
        replacesText |= tier.isOwn() && reference.name.startsWith("replace");
        usesTableApi |= reference.name.equals("create") && reference.owner.endsWith("TableEnvironment");
        if (ClassPath.isJdk(reference.owner)) {
            site.improves(jdkClasses, reference.owner);
        }
        if (reference.name.equals("getContextClassLoader")) {
            site.improves(contextLoaderUsers, requireNonNull(caller.source));
        }
    }

    private void noteString(Tier tier, String text, Site site) {
        if (tier.isOwn()) {
            site.improves(ownStrings, text);
        }
        if (text.indexOf('.') > 0 && text.indexOf(' ') < 0) {
            site.improves(fileNames, text.startsWith("/") ? text.substring(1) : text);
        }
    }
}
