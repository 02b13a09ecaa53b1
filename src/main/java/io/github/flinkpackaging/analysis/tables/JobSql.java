package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.inventory.UserFiles;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.analysis.tables.SqlSource.Kind;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.strings.StringAnalysis;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.sql.ParsedScript;
import io.github.flinkpackaging.read.sql.SqlDefinition;
import io.github.flinkpackaging.read.sql.SqlOption;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All the SQL of a job: from its code, from its resources and from sqlFiles. */
final class JobSql {
    final List<SqlSource> sources = new ArrayList<>();

    /** The plain words that the job's code replaces in its SQL. */
    final Set<String> replacedWords = new HashSet<>();

    /** The factories that Flink CDC pipelines name, by kind. */
    final Map<Located<String>, FactoryKind> pipelineEnds = new LinkedHashMap<>();

    private final ScanContext scanContext;
    private Set<SourceLocation> unread = Set.of();
    private boolean isCodeRead;

    JobSql(ScanContext scanContext) {
        this.scanContext = scanContext;
    }

    void addCode(StringAnalysis flow, InterpretedCode code, ScriptResources resources, List<String> otherScripts) {
        CodeSql statements = new CodeSql(resources);
        statements.addCalls(flow);
        isCodeRead = statements.areAllRead() && flow.notFollowed().isEmpty();
        if (!isCodeRead) {
            statements.addStrayTexts(code::isLibrary);
            for (SymbolicString name : flow.resources()) {
                if (name.isConstant()) {
                    statements.addStrayScripts(resources.meantBy(name));
                }
            }
        }
        statements.addStrayScripts(otherScripts);
        sources.addAll(statements.sources);
        unread = statements.unread;
        replacedWords.addAll(flow.replacedWords());
        for (String name : flow.notFollowed()) {
            scanContext.notAnalyzed.add(
                    new NotAnalyzed(NotAnalyzed.Kind.UNFOLLOWED_CODE, Names.dotted(name), null, ""));
        }
    }

    /** Where the replacing cannot be followed, any word counts that the code has by itself and that is no identifier. */
    void addWordsThatMayBeReplaced(Set<String> strings) {
        for (SqlSource source : sources) {
            for (SqlDefinition definition : source.script.definitions()) {
                for (SqlOption option : definition.options) {
                    String lower = option.value.toLowerCase(Locale.ROOT);
                    if (strings.contains(option.value)
                            && !source.inserted.contains(option)
                            && ConnectorCatalog.entries(lower, FactoryRole.FACTORY)
                                    .isEmpty()) {
                        replacedWords.add(option.value);
                    }
                }
            }
        }
    }

    void addFiles() {
        CheckSettings settings = scanContext.settings;
        if (settings.sqlFiles.isEmpty()) {
            return;
        }
        for (Path file : UserFiles.find("sqlFiles", settings.sqlFiles, UserFiles::isScript, settings)) {
            addFile(settings.locationOf(file), file.toString(), UserFiles.read("sqlFiles", file, settings));
        }
    }

    /** A file that was only found must not fail the check by being unreadable. */
    void addDeployed(DeployedFile script) {
        ImageFile content = script.content;
        CheckSettings settings = scanContext.settings;
        try {
            addFile(UserFiles.locationOf(script, settings), script.path, UserFiles.read(script, settings));
        } catch (InvalidInputException unreadable) {
            String reason = String.valueOf(unreadable.getMessage()).replaceFirst("\\.$", "");
            scanContext.notAnalyzed.add(
                    new NotAnalyzed(NotAnalyzed.Kind.UNREADABLE_SCRIPT, script.path, content.location, reason));
        }
    }

    /** @param path tells a script from a Flink CDC pipeline */
    private void addFile(SourceLocation file, String path, String text) {
        if (YamlNode.isYaml(path)) {
            addPipeline(file, text);
            return;
        }
        if (text.isBlank()) {
            scanContext.notAnalyzed.add(
                    NotAnalyzed.at(file, NotAnalyzed.Kind.UNREADABLE_SCRIPT, "the script is empty"));
        }
        try {
            sources.add(SqlSource.ofScript(Kind.GIVEN_SCRIPT, ParsedScript.ofFile(text, file), file.path));
        } catch (ParsedScript.TooLarge tooLarge) {
            throw new InvalidInputException(file + " cannot be read: " + tooLarge.getMessage() + ".");
        }
    }

    /** Whether every statement that the job's code gives to Flink was read. */
    boolean isCodeRead() {
        return isCodeRead;
    }

    /** Whether a source counts. Where all statements were read, a script that none came from is not run. */
    boolean mayRun(SqlSource source) {
        return source.kind != Kind.STRAY_SCRIPT || !isCodeRead;
    }

    /** The places of the statements that were not read, and that no given script stands for. */
    Set<SourceLocation> unreadStatements() {
        Set<SourceLocation> locations = new LinkedHashSet<>();
        if (!hasGivenFiles()) {
            locations.addAll(unread);
        }
        for (SqlSource source : sources) {
            if (source.call == null
                    && source.kind.goesToFlink()
                    && !source.script.unknownStatements().isEmpty()) {
                locations.add(SourceLocation.inFile(source.file, 0));
            }
        }
        return locations;
    }

    /** Whether nothing can use a table or a function that no query available names. */
    boolean hasAllQueries() {
        boolean filesHaveQuery = false;
        for (SqlSource source : sources) {
            if (mayRun(source) && source.script.mayUseAnyName()) {
                return false;
            }
            filesHaveQuery |= source.kind == Kind.GIVEN_SCRIPT && source.script.hasQuery();
        }
        // Files that only declare are there for queries from elsewhere.
        return (hasGivenFiles() ? filesHaveQuery : isCodeRead)
                && unreadStatements().isEmpty();
    }

    boolean hasGivenFiles() {
        for (SqlSource source : sources) {
            if (source.kind == Kind.GIVEN_SCRIPT) {
                return true;
            }
        }
        return !pipelineEnds.isEmpty();
    }

    private void addPipeline(SourceLocation file, String text) {
        int before = pipelineEnds.size();
        for (YamlNode document : YamlNode.documents(text, file)) {
            addPipelineEnd(document.scalar("source", "type"), FactoryKind.PIPELINE_SOURCE);
            addPipelineEnd(document.scalar("sink", "type"), FactoryKind.PIPELINE_SINK);
        }
        if (pipelineEnds.size() == before) {
            scanContext.notAnalyzed.add(NotAnalyzed.at(file, NotAnalyzed.Kind.NO_PIPELINE, ""));
        }
    }

    private void addPipelineEnd(@Nullable Located<String> type, FactoryKind kind) {
        if (type != null) {
            pipelineEnds.put(type, kind);
        }
    }
}
