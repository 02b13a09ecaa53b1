package io.github.flinkpackaging.adapter.http;

import io.github.flinkpackaging.model.HeapLimitException;
import java.util.concurrent.Semaphore;
import java.util.function.LongFunction;

/** Has checks take turns where the heap cannot hold them together, since one that ran out of memory would take all with it. */
final class HeapShares {
    private static final long SMALLEST_SHARE = 120L << 20;

    private final long heap;
    private final int shares;
    private final Semaphore free;

    HeapShares(long heap, int checks) {
        this.heap = heap;
        this.shares = (int) Math.max(1, Math.min(checks, heap / SMALLEST_SHARE));
        this.free = new Semaphore(shares, true);
    }

    /** Gives a check the bytes of one share. One that needs more runs again, alone and with all of them. */
    String run(LongFunction<String> check) throws InterruptedException {
        try {
            return run(check, 1);
        } catch (HeapLimitException tooLarge) {
            if (shares == 1) {
                throw tooLarge;
            }
            return run(check, shares);
        }
    }

    private String run(LongFunction<String> check, int taken) throws InterruptedException {
        free.acquire(taken);
        try {
            return check.apply(heap / shares * taken);
        } finally {
            free.release(taken);
        }
    }
}
