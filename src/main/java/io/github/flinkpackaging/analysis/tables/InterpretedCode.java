package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.inventory.OwnCode;
import io.github.flinkpackaging.analysis.inventory.ReachedCode;
import io.github.flinkpackaging.flink.TableCall;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.strings.StringAnalysis;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the code whose strings are followed: the module's, and what the job reaches of its libraries. One library may
 * hold the DDL of many jobs.
 */
final class InterpretedCode {
    private static final String TABLE_API = TableCall.PACKAGE + "api/";

    /** A class whose constant pool has none of these builds no option list and hands nothing to Flink by name. */
    private static final String[] TELLTALES = telltales();

    /** Far more than the SQL of a job takes. It is used up by code that has nothing to do with SQL. */
    private static final int MAX_STEPS_WITH_TABLES = 1_000_000;

    private static final int MAX_STEPS_FOR_SETTINGS = 50_000;

    private final OwnCode own;
    private final ReachedCode reached;
    private final List<ResolvedClass> module;
    private final ClassPath path;

    /** By name, the module's first. */
    private final Map<String, ResolvedClass> classes = new LinkedHashMap<>();

    /** @param module the classes that count even where they are not reached */
    InterpretedCode(OwnCode own, ReachedCode reached, List<ResolvedClass> module, ClassPath path) {
        this.own = own;
        this.reached = reached;
        this.module = module;
        this.path = path;
        for (ResolvedClass type : module) {
            classes.put(type.name, type);
        }
        for (ResolvedClass type : reached.classes) {
            if (own.codeOwners.containsKey(type.name) || runsSql(type)) {
                classes.put(type.name, type);
            }
        }
    }

    boolean isLibrary(String className) {
        return own.codeOwners.get(className) != CodeOwner.MODULE;
    }

    boolean usesTableApi() {
        if (reached.usesTableApi) {
            return true;
        }
        for (ResolvedClass type : module) {
            ClassFile file = type.file();
            if (file != null && file.mentions(TABLE_API) && file.mentions("TableEnvironment")) {
                return true;
            }
        }
        return false;
    }

    boolean hasOwnKafkaClient() {
        for (ResolvedClass type : classes.values()) {
            ClassFile file = type.file();
            if (file != null && file.mentions("producer/KafkaProducer", "consumer/KafkaConsumer", "clients/admin/")) {
                return true;
            }
        }
        return false;
    }

    StringAnalysis follow() {
        List<ClassFile> files = new ArrayList<>();
        Set<ClassFile> telling = new LinkedHashSet<>();
        for (ResolvedClass type : classes.values()) {
            ClassFile file = type.file();
            if (file != null) {
                files.add(file);
                if (file.mentions(TELLTALES)) {
                    telling.add(file);
                }
            }
        }
        StringAnalysis flow = new StringAnalysis(
                this::fileOf,
                files,
                telling::contains,
                usesTableApi() ? MAX_STEPS_WITH_TABLES : MAX_STEPS_FOR_SETTINGS);
        for (ClassFile file : files) {
            if (!telling.isEmpty() && reached.has(path.resolve(file.name), OwnCode.MAIN)) {
                flow.followCalled(file, OwnCode.MAIN::equals);
            }
        }
        for (ClassFile file : telling) {
            ResolvedClass type = path.resolve(file.name);
            flow.followCalled(file, signature -> reached.has(type, signature));
        }
        for (ResolvedClass type : module) {
            ClassFile file = type.file();
            if (file != null && telling.contains(file)) {
                flow.followUncalled(file);
            }
        }
        return flow;
    }

    private static String[] telltales() {
        List<String> telltales = new ArrayList<>(TableOptions.classSettings());
        telltales.addAll(List.of(TABLE_API, "/FactoryUtil", "'connector'", "withDriverName", "://"));
        return telltales.toArray(new String[0]);
    }

    private @Nullable ClassFile fileOf(String name) {
        return own.codeOwners.containsKey(name) || classes.containsKey(name)
                ? path.resolve(name).file()
                : null;
    }

    /** Someone else's library, which the job may give its statements to. */
    private static boolean runsSql(ResolvedClass type) {
        ClassFile file = type.file();
        return file != null
                && !type.name.startsWith(TableCall.PACKAGE)
                && file.mentions(TABLE_API + "TableEnvironment", "/StreamTableEnvironment", "StatementSet");
    }
}
