package io.github.flinkpackaging.read.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** What the JDK makes of a jar's signature files. */
public final class SignatureStatus {
    public static final SignatureStatus NONE = new SignatureStatus(List.of(), false, null);

    private static final List<String> SUFFIXES = List.of(".SF", ".RSA", ".DSA", ".EC");

    public final List<String> files;
    public final boolean valid;

    /** The message with which the JDK refuses the jar's classes. */
    public final @Nullable String rejection;

    private SignatureStatus(List<String> files, boolean valid, @Nullable String rejection) {
        this.files = List.copyOf(files);
        this.valid = valid;
        this.rejection = rejection;
    }

    /** Verifies one class, which makes the JDK hold every signature file against the manifest. */
    public static SignatureStatus of(JarArchive jar) throws IOException {
        List<String> files = new ArrayList<>();
        for (String name : jar.index().resources()) {
            for (String suffix : SUFFIXES) {
                if (ArchiveIndex.endsWithIgnoringCase(name, suffix)) {
                    files.add(name);
                }
            }
        }
        List<String> classes = jar.index().sampleClasses();
        if (files.size() < 2 || classes.isEmpty()) {
            return NONE;
        }
        try (JarFile verifying = new JarFile(jar.file().toFile(), true)) {
            JarEntry entry = verifying.getJarEntry(classes.get(0) + ".class");
            try (InputStream in = verifying.getInputStream(entry)) {
                in.readNBytes((int) Math.min(entry.getSize() + 1, 1 << 24));
            }
            return new SignatureStatus(files, entry.getCodeSigners() != null, null);
        } catch (SecurityException rejected) {
            return new SignatureStatus(files, false, String.valueOf(rejected.getMessage()));
        }
    }
}
