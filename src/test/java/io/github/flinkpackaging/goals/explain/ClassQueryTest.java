package io.github.flinkpackaging.goals.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.InvalidInputException;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassQueryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            com.acme.Job | com/acme/Job |
            com/acme/Job.class | com/acme/Job |
            Job | Job |
            Lcom/acme/Job; | com/acme/Job |
            com.acme.Job$1 | com/acme/Job$1 |
            com.acme.Job.Step | com/acme/Job$Step |
            com.acme.Job#run | com/acme/Job | run
            scala.package$ | scala/package$ |
            com.acme.BadError | com/acme/BadError |
            Caused by: java.lang.NoClassDefFoundError: com/acme/Job | com/acme/Job |
            java.lang.NoClassDefFoundError: Could not initialize class com.acme.Job | com/acme/Job |
            java.lang.NoSuchMethodError: 'java.util.List com.acme.Job.run(java.lang.String)' | com/acme/Job | run
            NoSuchMethodError: com.acme.Job.<init>(Ljava/lang/String;)V | com/acme/Job | <init>
            java.lang.ClassCastException: class com.acme.Order cannot be cast to class org.apache.avro.specific.SpecificRecord (com.acme.Order is in unnamed module of loader 'app') | com/acme/Order |
            at com.acme.Job.main(Job.java:5) | com/acme/Job | main
            """)
    void classAsPeopleGiveIt(String text, String className, String member) {
        ClassQuery query = ClassQuery.parse(text);
        assertThat(query.className).isEqualTo(className);
        assertThat(query.member).isEqualTo(Objects.toString(member, ""));
    }

    @Property(seed = "1", tries = 500)
    void anyTextGivesAClassOrAMessage(
            @ForAll @Chars({'a', 'B', 'L', '.', '/', '$', '(', ';', ' ', '#', '<'}) @StringLength(max = 12)
                    String text) {
        try {
            assertThat(ClassQuery.parse(text).readings())
                    .allSatisfy(reading -> assertThat(reading.className).matches("[\\w$]+(/[\\w$]+)*"));
        } catch (InvalidInputException refused) {
            assertThat(text).doesNotContainPattern("^[^(]*[aB$]");
        }
    }
}
