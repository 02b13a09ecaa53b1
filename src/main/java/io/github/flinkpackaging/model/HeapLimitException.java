package io.github.flinkpackaging.model;

/** A job with more classes to read than the heap holds. */
public final class HeapLimitException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    public HeapLimitException(int classes, long heap) {
        super("The job needs more than " + classes + " classes to be read, which is the limit for a heap of "
                + (heap >> 20) + " MiB. Nothing was checked. Give Java more with -Xmx.");
    }
}
