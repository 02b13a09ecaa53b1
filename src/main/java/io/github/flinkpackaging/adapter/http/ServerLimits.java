package io.github.flinkpackaging.adapter.http;

import java.time.Duration;

/** What the service allows one request, and how many it checks at once. */
public final class ServerLimits {

    final int mebibytes;
    final Duration time;
    final int checks;

    final HeapShares heap;

    public ServerLimits(int mebibytes, Duration time, int checks) {
        this.mebibytes = mebibytes;
        this.time = time;
        this.checks = checks;
        this.heap = new HeapShares(Runtime.getRuntime().maxMemory(), checks);
    }

    void checkSize(long bytes) {
        if (bytes > (long) mebibytes << 20) {
            throw new RequestRefusedException(
                    RequestRefusedException.TOO_LARGE, "The jar is larger than the limit of " + mebibytes + " MiB.");
        }
    }
}
