package io.github.flinkpackaging.goals.fix.pom;

import static io.github.flinkpackaging.goals.fix.pom.FakeModule.dependency;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the editor to "nothing else changes", on poms in every layout and encoding. */
class EditorPropertiesTest {
    private static final String POM = """
            <project xmlns='urn:pom'  note="&quot;x&#33;" >~<name>Caf\u00e9 &amp; <![CDATA[<b>]]></name >~
            <properties>~<v>_1.1_</v>~<empty />~</properties>~<dependencies>~
            <dependency>~<groupId>a</groupId>~<artifactId>b</artifactId>~<version>${v}</version>~<scope>provided</scope>~</dependency>~
            <dependency>~<groupId>c</groupId>~<artifactId>_d_</artifactId>~<version>_3_</version>~</dependency>~</dependencies>~
            <build>~<plugins>~<plugin>~<artifactId>maven-shade-plugin</artifactId>~<configuration  combine.keys = 'a'>~
            <minimizeJar>true</minimizeJar>~<transformers>~<transformer implementation='M' />~</transformers>~
            </configuration>~</plugin>~</plugins>~</build>~</project>~""".replace("\n", "");
    private static final Packaging SHADE = Packaging.by(Packaging.Tool.SHADE, null);
    private static final Component PROVIDED = dependency(Scope.PROVIDED, "a:b:1.1");
    private static final Component PLAIN = dependency(Scope.COMPILE, "c:d:3");

    private record Case(Edit edit, String deleted, String inserted) {}

    private static final List<Case> CASES = List.of(
            new Case(new Edit.SetVersion(PROVIDED, "2-2"), "1.1", "2-2"),
            new Case(new Edit.SetVersion(PLAIN, "4"), "3", "4"),
            new Case(new Edit.SetScope(PROVIDED, Scope.COMPILE), "<scope>provided</scope>", ""),
            new Case(new Edit.SetScope(PLAIN, Scope.TEST), "", "<scope>test</scope>"),
            new Case(
                    new Edit.AddDependency(new Coordinates("e", "f", "5"), Scope.COMPILE),
                    "",
                    PomFixture.entry("e:f", "<version>5</version>")),
            new Case(
                    new Edit.SetVersion(dependency(Scope.COMPILE, "c:d:3", "e:f:5"), "6"),
                    "",
                    PomFixture.managed(PomFixture.entry("e:f", "<version>6</version>"))),
            new Case(
                    new Edit.Exclude(dependency(Scope.COMPILE, "c:d:3", "e:f:5")),
                    "",
                    "<exclusions><exclusion><groupId>e</groupId><artifactId>f</artifactId></exclusion></exclusions>"),
            new Case(new Edit.StopMinimizing(SHADE), "<minimizeJar>true</minimizeJar>", ""),
            new Case(new Edit.AddTransformer(SHADE, null), "", PomSnippets.transformer(null)),
            new Case(
                    new Edit.FilterOut(SHADE, "*:*", List.of("x")),
                    "",
                    "<filters>" + PomSnippets.filter("*:*", List.of("x")) + "</filters>"));

    @Property(tries = 400, seed = "11")
    void oneStretchChangesAndItIsTheEdit(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String lineEnd = pick(random, "\n", "\r\n", "\r");
        String[] encoding = pick(
                        random,
                        "UTF-8|",
                        "UTF-8|\uFEFF",
                        "ISO-8859-1|",
                        "windows-1252|",
                        "UTF-16LE|\uFEFF",
                        "UTF-16BE|\uFEFF")
                .split("\\|", -1);
        Charset charset = Charset.forName(encoding[0]);
        String before = encoding[1] + "<?xml version=\"1.0\" encoding='" + encoding[0].replaceAll("[LB]E", "") + "'?>"
                + layOut(random, lineEnd);
        Case tried = CASES.get(random.nextInt(CASES.size()));

        byte[] written = edit(before.getBytes(charset), tried.edit);

        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(written));
        String after = new String(written, charset);
        int start = Arrays.mismatch(before.toCharArray(), after.toCharArray());
        int end = 0;
        while (start + end < Math.min(before.length(), after.length())
                && before.charAt(before.length() - 1 - end) == after.charAt(after.length() - 1 - end)) {
            end++;
        }
        String deleted = before.substring(start, before.length() - end);
        String inserted = after.substring(start, after.length() - end);
        assertThat(letters(deleted)).as(after).isEqualTo(letters(tried.deleted));
        assertThat(letters(inserted)).as(after).isEqualTo(letters(tried.inserted));
        assertThat(tried.deleted.isEmpty() ? deleted : inserted.replace(tried.inserted, ""))
                .isEmpty();
        assertThat(after.replace(lineEnd, "")).doesNotContain("\r", "\n");
    }

    private static byte[] edit(byte[] content, Edit edit) throws IOException {
        Path pom = Files.write(Files.createTempFile("pom", ".xml"), content);
        try {
            PomDraft draft = new PomDraft();
            draft.apply(Fix.sure(edit), new FakeModule(pom), EditScope.BUILD);
            draft.write();
            return Files.readAllBytes(pom);
        } finally {
            Files.delete(pom);
        }
    }

    /** Fills each ~ with what may stand between elements, and each _ with what may stand around a value. */
    private static String layOut(Random random, String lineEnd) {
        String gaps = Pattern.compile("~")
                .matcher("~" + POM)
                .replaceAll(gap -> pick(
                        random,
                        "",
                        " ",
                        "\n",
                        "\n  ",
                        "\n\t\t",
                        "\n\n    ",
                        " <!-- <scope>x</scope> & -->\n  ",
                        "\n  <!-- a\n b -->\n  ",
                        " \n  <?m2e ignore?>\n"));
        return Pattern.compile("_")
                .matcher(gaps)
                .replaceAll(blank -> pick(random, "", "", " ", "\n "))
                .replace("\n", lineEnd);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Sorted, since a stretch that begins as its successor does may be seen a few characters late. */
    private static String letters(String text) {
        char[] letters = text.replaceAll("\\s", "").toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }
}
