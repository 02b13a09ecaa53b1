package io.github.flinkpackaging.analysis.classpath;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.testing.JobFixture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeapBudgetTest extends JobFixture {
    @Test
    void aJobWithMoreClassesThanTheHeapHoldsIsRefused() {
        job.members(IntStream.range(0, 500)
                .mapToObj("static class C%d {}"::formatted)
                .collect(Collectors.joining()));
        job.settings.heap(16 << 20);
        job.check().isClean();
        job.settings.heap(1 << 20);
        assertThatThrownBy(job::check)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("limit", "heap of 1 MiB", "-Xmx");
    }
}
