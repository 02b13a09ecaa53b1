package io.github.flinkpackaging.serve;

import java.time.Duration;

/** What the service allows one request, and how many it checks at once. */
public final class Limits {

    final int mebibytes;
    final Duration time;
    final int checks;

    final HeapShares heap;

    public Limits(int mebibytes, Duration time, int checks) {
        this.mebibytes = mebibytes;
        this.time = time;
        this.checks = checks;
        this.heap = new HeapShares(Runtime.getRuntime().maxMemory(), checks);
    }

    void checkSize(long bytes) {
        if (bytes > (long) mebibytes << 20) {
            throw new Refusal(Refusal.TOO_LARGE, "The jar is larger than the limit of " + mebibytes + " MiB.");
        }
    }
}
