package io.github.flinkpackaging.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class BaselineJsonPropertiesTest {
    @Provide
    Arbitrary<List<BaselineEntry>> entries() {
        Arbitrary<String> text =
                Arbitraries.strings().withChars("ab:<=>\"\\\n é\u2028").ofMaxLength(12);
        Arbitrary<SymptomOccurrence> occurrence =
                Combinators.combine(text, text, Arbitraries.of(Certainty.class)).as(SymptomOccurrence::new);
        return Combinators.combine(
                        text,
                        Arbitraries.of(Severity.ERROR, Severity.WARNING),
                        text.list().ofMaxSize(3),
                        text.list().ofMaxSize(2),
                        occurrence.list().ofMaxSize(3).injectNull(0.3))
                .as(BaselineEntry::new)
                .list()
                .ofMaxSize(5);
    }

    @Property(seed = "1", tries = 200)
    void readsWhatItWroteInAnyOrder(@ForAll("entries") List<BaselineEntry> entries) throws IOException {
        Baseline baseline = new Baseline(entries);
        String text = BaselineJson.format(baseline);
        assertThat(List.copyOf(BaselineJson.parse(text).entries))
                .usingRecursiveComparison()
                .isEqualTo(List.copyOf(baseline.entries));

        List<BaselineEntry> reversed = new ArrayList<>(entries);
        Collections.reverse(reversed);
        assertThat(BaselineJson.format(new Baseline(reversed))).isEqualTo(text);
    }

    @Property(seed = "1", tries = 200)
    void refusesAFileThatIsCutShortOrDoubled(
            @ForAll("entries") List<BaselineEntry> entries, @ForAll @IntRange(max = 99) int percent) {
        String text = BaselineJson.format(new Baseline(entries)).strip();
        assertThatThrownBy(() -> BaselineJson.parse(text.substring(0, text.length() * percent / 100)))
                .isInstanceOf(IOException.class);
        assertThatThrownBy(() -> BaselineJson.parse(text + text)).isInstanceOf(IOException.class);
    }
}
