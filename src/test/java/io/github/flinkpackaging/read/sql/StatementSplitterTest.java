package io.github.flinkpackaging.read.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class StatementSplitterTest {
    @Property(seed = "1", tries = 200)
    void givesBackTheStatementsThatWereJoined(
            @ForAll("statements") List<String> statements, @ForAll("gaps") String gap) {
        String script = gap + String.join(";" + gap, statements);

        assertThat(StatementSplitter.of(script).values()).containsExactlyElementsOf(statements);
        assertThat(StatementSplitter.of(script))
                .allSatisfy(
                        (offset, text) -> assertThat(script.substring(offset)).startsWith(text));
    }

    @Provide
    Arbitrary<List<String>> statements() {
        return Arbitraries.of(
                        "SELECT ';', `a;b`, 'it''s;' FROM t",
                        "SELECT /* ; */ 1 -- ;\nFROM t /*+ OPTIONS('a' = ';') */",
                        "EXECUTE STATEMENT SET BEGIN INSERT INTO t SELECT CASE WHEN a THEN 1 END; INSERT INTO u VALUES (1); end",
                        "BEGIN STATEMENT SET",
                        "END",
                        "SET 'a' = 'b'")
                .list()
                .ofMaxSize(6);
    }

    @Provide
    Arbitrary<String> gaps() {
        return Arbitraries.of("", "\r\n", ";;", "-- it's; a comment\n", "/* ; */");
    }
}
