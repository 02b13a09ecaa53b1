package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.read.archive.ClassFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether sources would still compile with other dependencies. The compiler judges Java. The compiled classes stand in
 * for other languages, and for Java that needs an annotation processor.
 */
final class CompileCheck {
    private final SourceSet code;
    private final List<Path> javaFiles = new ArrayList<>();
    private final Map<List<Path>, SortedMap<String, String>> errorsByClassPath = new HashMap<>();

    CompileCheck(SourceSet code) throws IOException {
        this.code = code;
        for (Path folder : code.sourceFolders) {
            javaFiles.addAll(ClassFolder.filesIn(folder));
        }
        javaFiles.removeIf(file -> !file.toString().endsWith(".java") || file.endsWith("module-info.java"));
    }

    /** What only the first of two sets of dependencies compiles, as a phrase; null if there is nothing. */
    @Nullable
    String obstacle(List<Dependency> before, List<Dependency> after) throws IOException {
        List<Path> old = code.classPath(before);
        List<Path> edited = code.classPath(after);
        if (old.equals(edited)) {
            return null;
        }
        boolean isCompiled = !javaFiles.isEmpty() && JavaCompilation.isAvailable();
        if (isCompiled && !errors(edited).isEmpty()) {
            for (Map.Entry<String, String> error : errors(edited).entrySet()) {
                if (!errors(old).containsKey(error.getKey())) {
                    return "at " + error.getValue();
                }
            }
            isCompiled = false;
        }
        UsedApi used = new UsedApi(code.classFolders.get(0), !isCompiled);
        NavigableSet<String> lost = used.suppliedBy(old);
        lost.removeAll(used.suppliedBy(edited));
        return lost.isEmpty() ? null : "as it uses " + lost.first();
    }

    private SortedMap<String, String> errors(List<Path> classPath) throws IOException {
        SortedMap<String, String> errors = errorsByClassPath.get(classPath);
        if (errors == null) {
            errors = JavaCompilation.errors(javaFiles, classPath, code.encoding);
            errorsByClassPath.put(classPath, errors);
        }
        return errors;
    }
}
