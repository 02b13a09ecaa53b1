package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.read.archive.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler for its errors alone. It runs no annotation processor and no plugin, which are a user's code. */
final class JavaCompilation {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");

    private JavaCompilation() {}

    static boolean isAvailable() {
        return ToolProvider.getSystemJavaCompiler() != null;
    }

    /** The file's name and the line of each error, by a key that is the same under another class path. */
    static SortedMap<String, String> errors(List<Path> sources, List<Path> classPath, Charset encoding)
            throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (TemporaryFolder output = new TemporaryFolder(TemporaryFolder.systemFolder());
                StandardJavaFileManager files = compiler.getStandardFileManager(diagnostics, null, encoding)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output.path));
            compiler.getTask(
                            Writer.nullWriter(),
                            files,
                            diagnostics,
                            OPTIONS,
                            null,
                            files.getJavaFileObjects(sources.toArray(new Path[0])))
                    .call();
        }
        SortedMap<String, String> errors = new TreeMap<>();
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                String file = error.getSource() == null
                        ? "a dependency"
                        : error.getSource().getName();
                errors.put(
                        file + ":" + error.getPosition() + ":" + error.getCode(),
                        new File(file).getName() + ":" + error.getLineNumber());
            }
        }
        return errors;
    }
}
