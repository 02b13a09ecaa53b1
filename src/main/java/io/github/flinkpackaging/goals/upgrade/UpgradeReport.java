package io.github.flinkpackaging.goals.upgrade;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.VersionSource;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.OfficialImages;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.report.MarkdownReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words an upgrade, for the console and as upgrade.md. */
public final class UpgradeReport {
    public static final String FILE = "upgrade.md";

    private final UpgradePlan upgrade;
    private final FlinkVersion compared;
    private final String flink;

    public UpgradeReport(UpgradePlan upgrade) {
        this.upgrade = upgrade;
        this.compared = upgrade.to.nearestKnown();
        this.flink = "Flink " + compared;
    }

    /**
     * Leaves to the file the references of a connector that is replaced anyway, and those that another module has shown.
     *
     * @param firstModuleWith takes what a section shows, and gives the first module of the build that showed it
     */
    public List<String> lines(String file, UnaryOperator<String> firstModuleWith) {
        String module = upgrade.module.artifact;
        List<String> lines = new ArrayList<>(List.of(module + ": " + title()));
        for (Section section : sections()) {
            lines.add("");
            lines.add(section.title + (section.subject.isEmpty() ? "" : " " + section.subject) + section.remark);
            if (section.isDetail || section.lines.isEmpty()) {
                continue;
            }
            String first =
                    section.artifact == null ? module : firstModuleWith.apply(section.artifact + " " + section.lines);
            if (first.equals(module)) {
                section.lines.forEach(line -> lines.add("  " + line));
            } else {
                lines.add("  They are listed above, for " + first + ".");
            }
        }
        lines.add("");
        lines.add("Nothing was changed. The whole report is in " + file);
        return lines.stream().map(Printable::of).collect(Collectors.toList());
    }

    public void write(Path file) throws IOException {
        StringBuilder page = new StringBuilder("# " + code(upgrade.module.artifact) + ": " + title() + "\n");
        for (Section section : sections()) {
            page.append("\n## ")
                    .append((section.title + " " + code(section.subject)).strip())
                    .append(section.remark)
                    .append("\n\n");
            section.lines.forEach(
                    line -> page.append("    ").append(Printable.of(line)).append('\n'));
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.writeString(file, page);
    }

    private static String code(String text) {
        return MarkdownReport.code(Printable.of(text));
    }

    private String title() {
        return "from Flink " + upgrade.from.version.release() + " to " + compared.minorName();
    }

    private List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        sections.add(new Section("Dependencies", dependencies()));
        sections.add(new Section("Java", java()));
        for (UpgradePlan.Code code : upgrade.code) {
            if (code.artifact.kind != Component.Kind.JOB || upgrade.isCompiled) {
                sections.add(references(code));
            }
        }
        List<String> gaps = gaps();
        if (!gaps.isEmpty()) {
            sections.add(new Section("Not checked", gaps));
        }
        return sections;
    }

    private List<String> dependencies() {
        List<String> lines = new ArrayList<>();
        lines.add("Flink " + upgrade.from.version + SourceLocation.at(upgrade.from.location));
        lines.add("  move to " + compared.release());
        for (VersionSource<FlinkVersion> stated : upgrade.cluster.flinkVersions) {
            if (stated != upgrade.from && stated.location != null) {
                lines.add("Flink " + stated.version + " in " + stated.origin());
                lines.add("  move to " + stated.spell(compared));
            }
        }
        for (DependencyUpgrade change : upgrade.changes) {
            List<Coordinates> via = change.artifact.via();
            lines.add(change.artifact.coordinates
                    + (via.isEmpty() ? "" : ", through " + via.get(0).artifact)
                    + SourceLocation.at(change.artifact.versionAt()));
            lines.add("  " + advice(change));
        }
        return lines;
    }

    private String advice(DependencyUpgrade change) {
        switch (change.kind) {
            case STAYS:
                return "stays: this build serves " + flink;
            case NEW_BUILD:
                return "move to " + requireNonNull(change.build).coordinates;
            case SUCCESSOR:
                Coordinates successor = requireNonNull(change.build).coordinates;
                return "move to its successor, " + successor
                        + (successor.artifact.equals(JdbcDialect.CORE) ? ", and add the module for your database" : "");
            case NONE:
                return "none: no build for " + flink + " is known to this plugin"
                        + (change.build == null ? "" : "; the newest is " + change.build.coordinates);
            case DROPPED:
                return "none: " + flink + " no longer has this module";
            default:
                return "none known: the plugin has no data on this connector, so ask its makers";
        }
    }

    private List<String> java() {
        List<String> reasons = new ArrayList<>(List.of(flink + " needs Java " + compared.oldestJava() + "."));
        int needed = compared.oldestJava();
        for (DependencyUpgrade change : upgrade.changes) {
            if (change.kind != DependencyUpgrade.Kind.NONE
                    && change.build != null
                    && change.build.java > compared.oldestJava()) {
                reasons.add(change.build.coordinates + " needs Java " + change.build.java + ".");
                needed = Math.max(needed, change.build.java);
            }
        }
        if (reasons.size() > 1) {
            reasons.add("So the cluster needs Java " + needed + " or later.");
        }
        for (VersionSource<Integer> stated : upgrade.cluster.javaVersions) {
            if (stated.version < needed) {
                reasons.add(
                        "Today the cluster runs Java " + stated.version + ", according to " + stated.origin() + ".");
            }
        }
        Integer ofImage = OfficialImages.defaultJava(compared);
        if (ofImage != null) {
            reasons.add("The official image runs Java " + ofImage + ", unless its tag names another.");
        }
        return reasons;
    }

    private Section references(UpgradePlan.Code code) {
        String count = code.missingApis.isEmpty() ? "no reference" : Words.count(code.references(), "reference");
        String remark =
                ": " + count + " that " + flink + " lacks" + (code.isReplaced ? "; a newer build is named above" : "");
        List<String> lines = code.missingApis.stream()
                .flatMap(missing -> MissingApiText.lines(missing).stream())
                .collect(Collectors.toList());
        return code.artifact.kind == Component.Kind.JOB
                ? new Section("The module's own code", "", remark, lines, false, code.artifact.coordinates)
                : new Section(
                        "Library", code.artifact.toString(), remark, lines, code.isReplaced, code.artifact.coordinates);
    }

    private List<String> gaps() {
        List<String> lines = new ArrayList<>();
        if (!compared.sameMinor(upgrade.to)) {
            lines.add("What changed after " + flink + ": " + upgrade.to + " is newer than this plugin knows.");
        }
        if (!upgrade.isCompiled) {
            lines.add("The module's own code, since it has no compiled classes. Run mvn compile before this goal.");
        }
        for (Coordinates api : upgrade.uncheckedApis) {
            lines.add("The module's calls into " + api.artifact + ", whose new build is not available and may differ.");
        }
        for (NotAnalyzed skipped : upgrade.notAnalyzed) {
            lines.add(skipped.subject + ", because " + skipped.detail + ".");
        }
        return lines;
    }

    private static final class Section {
        final String title;

        /** Text from the user's build. */
        final String subject;

        final String remark;
        final List<String> lines;
        final boolean isDetail;
        /** The artifact whose references it lists. */
        final @Nullable Coordinates artifact;

        Section(String title, List<String> lines) {
            this(title, "", "", lines, false, null);
        }

        Section(
                String title,
                String subject,
                String remark,
                List<String> lines,
                boolean isDetail,
                @Nullable Coordinates artifact) {
            this.title = title;
            this.subject = subject;
            this.remark = remark;
            this.lines = lines;
            this.isDetail = isDetail;
            this.artifact = artifact;
        }
    }
}
