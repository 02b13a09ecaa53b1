package io.github.flinkpackaging.adapter.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.model.HeapLimitException;
import org.junit.jupiter.api.Test;

class HeapSharesTest {
    private static final long HEAP = 256L << 20;

    @Test
    void aCheckThatOutgrowsItsShareRunsAgainWithTheWholeHeap() throws InterruptedException {
        HeapShares shares = new HeapShares(HEAP, 8);
        assertThat(shares.run(String::valueOf)).isEqualTo(String.valueOf(HEAP / 2));
        assertThat(shares.run(heap -> needing(HEAP, heap))).isEqualTo("fits");
        assertThatThrownBy(() -> shares.run(heap -> needing(2 * HEAP, heap))).hasMessageContaining("256 MiB");
        assertThat(shares.run(heap -> needing(HEAP, heap))).isEqualTo("fits");
    }

    private static String needing(long needed, long heap) {
        if (needed > heap) {
            throw new HeapLimitException(1, heap);
        }
        return "fits";
    }
}
