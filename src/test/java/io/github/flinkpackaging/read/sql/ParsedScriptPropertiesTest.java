package io.github.flinkpackaging.read.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.flinkpackaging.model.SourceLocation;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ParsedScriptPropertiesTest {
    private static final List<String> TOKENS = List.of(
            "CREATE",
            "TABLE",
            "t",
            "(",
            "id",
            "INT",
            ")",
            "WITH",
            "(",
            "'connector'",
            "=",
            "'kafka'",
            ",",
            "'path'",
            "=");

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.of(
                        "'",
                        "''",
                        "`",
                        "\"",
                        "--",
                        "/*",
                        "/*+",
                        "*/",
                        "\n",
                        "(",
                        ")",
                        "=",
                        ",",
                        ";",
                        ".",
                        "${",
                        "{{",
                        "}",
                        "%s",
                        "#",
                        "\uFDD0",
                        " CREATE ",
                        " TABLE ",
                        " WITH ",
                        " OPTIONS ",
                        " LOAD MODULE ",
                        " SELECT ",
                        " FROM ",
                        " INSERT INTO ",
                        "'connector'",
                        "x")
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<List<String>> blanks() {
        return Arbitraries.of(
                        " ",
                        "\t",
                        "\r\n",
                        "\u00A0",
                        " -- it's 'connector'='x';\n",
                        " /* WITH ('connector'='y') \u6570 */ ")
                .list()
                .ofSize(TOKENS.size());
    }

    @Property(seed = "3", tries = 500)
    void blanksCommentsCaseAndStringContentChangeNothing(
            @ForAll("blanks") List<String> blanks, @ForAll("noise") String content, @ForAll boolean lowerCase) {
        StringBuilder sql = new StringBuilder();
        for (int i = 0; i < TOKENS.size(); i++) {
            sql.append(lowerCase ? TOKENS.get(i).toLowerCase(Locale.ROOT) : TOKENS.get(i))
                    .append(blanks.get(i));
        }
        ParsedScript script =
                ParsedScript.ofFile(sql + "'" + content.replace("'", "''") + "')", SourceLocation.inFile("job.sql", 0));
        assertThat(script.definitions)
                .singleElement()
                .satisfies(table -> assertThat(table.options)
                        .extracting(option -> option.key, option -> option.value)
                        .containsExactly(tuple("connector", "kafka"), tuple("path", content)));
    }

    @Property(seed = "4", tries = 5000)
    void anyTextEndsAndEveryOptionPointsAtItsValue(@ForAll("noise") String text) {
        for (ParsedScript script : List.of(
                ParsedScript.ofFile(text, SourceLocation.inFile("job.sql", 0)),
                ParsedScript.find(text, offset -> SourceLocation.inFile("Job.java", 1)))) {
            assertThat(script.definitions.stream().flatMap(definition -> definition.options.stream()))
                    .allSatisfy(option -> assertThat(option.offset).isBetween(0, text.length()));
        }
    }

    @Property(seed = "5", tries = 2000)
    void tokeniserAlwaysMovesForward(@ForAll("noise") String text) {
        int last = -1;
        for (SqlTokenizer tokens = new SqlTokenizer(text); tokens.type() != SqlTokenizer.Token.END; tokens.advance()) {
            assertThat(tokens.start()).isGreaterThan(last).isLessThan(text.length());
            last = tokens.start();
        }
    }
}
