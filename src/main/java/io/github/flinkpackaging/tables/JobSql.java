package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.bytecode.text.StringFlow;
import io.github.flinkpackaging.deployment.DeployedFile;
import io.github.flinkpackaging.deployment.Yaml;
import io.github.flinkpackaging.deployment.image.Content;
import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.inventory.UserFiles;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.model.Text;
import io.github.flinkpackaging.request.Settings;
import io.github.flinkpackaging.snapshot.Gap;
import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Option;
import io.github.flinkpackaging.sql.Script;
import io.github.flinkpackaging.tables.SqlSource.Kind;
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
    final Map<Stated<String>, FactoryKind> pipelineEnds = new LinkedHashMap<>();

    private final Workspace workspace;
    private Set<Place> unread = Set.of();
    private boolean isCodeRead;

    JobSql(Workspace workspace) {
        this.workspace = workspace;
    }

    void addCode(StringFlow flow, JobCode code, Resources resources, List<String> otherScripts) {
        CodeSql statements = new CodeSql(resources);
        statements.addCalls(flow);
        isCodeRead = statements.areAllRead() && flow.notFollowed().isEmpty();
        if (!isCodeRead) {
            statements.addStrayTexts(code::isLibrary);
            for (Text name : flow.resources()) {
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
            workspace.gaps.add(new Gap(Gap.Kind.UNFOLLOWED_CODE, Names.dotted(name), null, ""));
        }
    }

    /** Where the replacing cannot be followed, any word counts that the code has by itself and that is no identifier. */
    void addWordsThatMayBeReplaced(Set<String> strings) {
        for (SqlSource source : sources) {
            for (Definition definition : source.script.definitions()) {
                for (Option option : definition.options) {
                    String lower = option.value.toLowerCase(Locale.ROOT);
                    if (strings.contains(option.value)
                            && !source.inserted.contains(option)
                            && Catalogue.entries(lower, FactoryRole.FACTORY).isEmpty()) {
                        replacedWords.add(option.value);
                    }
                }
            }
        }
    }

    void addFiles() {
        Settings settings = workspace.settings;
        if (settings.sqlFiles.isEmpty()) {
            return;
        }
        for (Path file : UserFiles.find("sqlFiles", settings.sqlFiles, UserFiles::isScript, settings)) {
            String name = settings.display(file);
            addFile(name, name, UserFiles.read("sqlFiles", file, settings));
        }
    }

    /** A file that was only found must not fail the check by being unreadable. */
    void addDeployed(DeployedFile script) {
        Content content = script.content;
        Settings settings = workspace.settings;
        try {
            addFile(UserFiles.nameOf(script, settings), script.path, UserFiles.read(script, settings));
        } catch (InvalidInputException unreadable) {
            String reason = String.valueOf(unreadable.getMessage()).replaceFirst("\\.$", "");
            workspace.gaps.add(new Gap(Gap.Kind.UNREADABLE_SCRIPT, script.path, content.place, reason));
        }
    }

    /** @param path tells a script from a Flink CDC pipeline */
    private void addFile(String name, String path, String text) {
        if (Yaml.isYaml(path)) {
            addPipeline(name, text);
            return;
        }
        if (text.isBlank()) {
            workspace.gaps.add(new Gap(Gap.Kind.UNREADABLE_SCRIPT, name, Place.inFile(name, 0), "the script is empty"));
        }
        try {
            sources.add(SqlSource.ofScript(Kind.GIVEN_SCRIPT, Script.ofFile(text, name), name));
        } catch (Script.TooLarge tooLarge) {
            throw new InvalidInputException(name + " cannot be read: " + tooLarge.getMessage() + ".");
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
    Set<Place> unreadStatements() {
        Set<Place> places = new LinkedHashSet<>();
        if (!hasGivenFiles()) {
            places.addAll(unread);
        }
        for (SqlSource source : sources) {
            if (source.call == null
                    && source.kind.goesToFlink()
                    && !source.script.unknownStatements().isEmpty()) {
                places.add(Place.inFile(source.file, 0));
            }
        }
        return places;
    }

    /** Whether nothing can use a table or a function that no query at hand names. */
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

    private void addPipeline(String name, String text) {
        int before = pipelineEnds.size();
        for (Yaml document : Yaml.documents(text, name, "source", "sink")) {
            addPipelineEnd(document.scalar("source", "type"), FactoryKind.PIPELINE_SOURCE);
            addPipelineEnd(document.scalar("sink", "type"), FactoryKind.PIPELINE_SINK);
        }
        if (pipelineEnds.size() == before) {
            workspace.gaps.add(new Gap(Gap.Kind.NO_PIPELINE, name, Place.inFile(name, 0), ""));
        }
    }

    private void addPipelineEnd(@Nullable Stated<String> type, FactoryKind kind) {
        if (type != null) {
            pipelineEnds.put(type, kind);
        }
    }
}
