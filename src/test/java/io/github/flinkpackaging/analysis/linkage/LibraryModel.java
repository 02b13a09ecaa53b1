package io.github.flinkpackaging.analysis.linkage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A small library, the ways in which a later version can differ, and the things that a client can do with it. */
final class LibraryModel {
    /** Each type is a file. */
    private static final List<String> TYPES = List.of(
            """
            public class Box {
                public static int count;
                public int size;
                public Box() {}
                public Box(int size) {}
                public static Box empty() { return new Box(); }
                public int weight() { return 1; }
                public Object label() { return "box"; }
                int code() { return 2; }
            }""",
            "public class Crate extends Box {}",
            "public class Part { public Part() {} }",
            "public class Fault extends RuntimeException {}",
            "public interface Listener { void opened(); }",
            "public interface Scale { int read(); static Scale kitchen() { return new Kitchen(); } }",
            "class Kitchen implements Scale { public int read() { return 3; } }",
            "public class Base { public Base() { } public void hook() {} }",
            "public class Door { public static void open(Listener listener) { listener.opened(); } }");

    /** Replaces pieces of the source, given in pairs. */
    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    enum Change {
        METHOD_ADDED("public int size;", "public int size; public void shake() {}"),
        METHOD_REMOVED("public int weight()", "public int mass()"),
        METHOD_MADE_PRIVATE("public static Box empty()", "private static Box empty()"),
        METHOD_MADE_STATIC("public Object label()", "public static Object label()"),
        RETURN_TYPE_NARROWED("Object label()", "String label()"),
        METHOD_MADE_FINAL("public void hook()", "public final void hook()"),
        CONSTRUCTOR_REMOVED("public Box(int size) {}", ""),
        FIELD_WIDENED("public int size;", "public long size;"),
        FIELD_MADE_INSTANCE("public static int count", "public int count"),
        CLASS_REMOVED("class Fault", "class Mishap"),
        CLASS_MADE_PACKAGE_PRIVATE("public class Part", "class Part"),
        CLASS_MADE_ABSTRACT("class Part", "abstract class Part"),
        CLASS_MADE_FINAL("class Base", "final class Base"),
        SUPERCLASS_DROPPED("Crate extends Box", "Crate"),
        INTERFACE_MADE_CLASS(
                "interface Scale { int",
                "abstract class Scale { public abstract int",
                "static Scale",
                "public static Scale",
                "implements Scale",
                "extends Scale"),
        CALLBACK_ADDED(
                "void opened();",
                "void opened(); void closed();",
                "listener.opened();",
                "listener.opened(); listener.closed();");

        private final List<String> pairs;

        Change(String... pairs) {
            this.pairs = List.of(pairs);
        }

        String applyTo(String source) {
            for (int i = 0; i < pairs.size(); i += 2) {
                source = source.replace(pairs.get(i), pairs.get(i + 1));
            }
            return source;
        }
    }

    enum Use {
        CALL("new Box().weight();"),
        CALL_STATIC("Box.empty();"),
        CALL_INHERITED("new Crate().label();"),
        CALL_PACKAGE_PRIVATE("new Box().code();"),
        CALL_INTERFACE("Scale.kitchen().read();"),
        CALL_BY_REFERENCE("java.util.function.IntSupplier weight = new Box()::weight; weight.getAsInt();"),
        CONSTRUCT("new Box(1);"),
        CONSTRUCT_OTHER("new Part();"),
        WRITE_FIELD("new Box().size = 1;"),
        WRITE_STATIC_FIELD("Box.count++;"),
        CATCH("try { System.nanoTime(); } catch (Fault fault) {}"),
        OVERRIDE("new Base() { public void hook() {} }.hook();"),
        IMPLEMENT("Door.open(new Listener() { public void opened() {} });");

        final String statements;

        Use(String statements) {
            this.statements = statements;
        }
    }

    private LibraryModel() {}

    static String[] sources(String packageName, Set<Change> changes) {
        List<String> sources = new ArrayList<>();
        for (String type : TYPES) {
            String source = type;
            for (Change change : new TreeSet<>(changes)) {
                source = change.applyTo(source);
            }
            sources.add("package " + packageName + "; " + source);
        }
        return sources.toArray(String[]::new);
    }
}
