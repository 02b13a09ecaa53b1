package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.HashMap;
import java.util.Map;

/** What reached code says and asks of the JDK, besides what it links to. */
final class ObservedConstants {
    final Map<String, CallSite> ownStrings = new HashMap<>();

    /** The best way to each string that could name a file. */
    final Map<String, CallSite> fileNames = new HashMap<>();

    final Map<String, CallSite> jdkClasses = new HashMap<>();

    /** The best call of each method of the JDK's XML factories, such as {@code javax/xml/A.b(text} with the last string before it. */
    final Map<String, CallSite> xmlCalls = new HashMap<>();

    /** The jars whose code asks for the thread's loader, which is the job's. */
    final Map<ClassSource, CallSite> contextLoaderUsers = new HashMap<>();

    boolean usesTableApi;
    boolean replacesText;
    private String lastString = "";

    void note(ResolvedClass caller, CodeOwner codeOwner, SymbolReference reference, CallSite site) {
        if (reference.kind == SymbolReference.Kind.STRING) {
            lastString = reference.owner;
            noteString(codeOwner, reference.owner, site);
            return;
        }
        replacesText |= codeOwner.isOwn() && reference.name.startsWith("replace");
        usesTableApi |= reference.name.equals("create") && reference.owner.endsWith("TableEnvironment");
        if (ClassPath.isJdk(reference.owner)) {
            site.improves(jdkClasses, reference.owner);
        }
        if (reference.owner.startsWith("javax/xml/")) {
            site.improves(xmlCalls, reference.owner + "." + reference.name + "(" + lastString);
        }
        lastString = "";
        if (reference.name.equals("getContextClassLoader")) {
            site.improves(contextLoaderUsers, requireNonNull(caller.source));
        }
    }

    private void noteString(CodeOwner codeOwner, String text, CallSite site) {
        if (codeOwner.isOwn()) {
            site.improves(ownStrings, text);
        }
        if (text.indexOf('.') > 0 && text.indexOf(' ') < 0) {
            site.improves(fileNames, text.startsWith("/") ? text.substring(1) : text);
        }
    }
}
