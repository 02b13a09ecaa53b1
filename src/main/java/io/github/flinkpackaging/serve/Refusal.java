package io.github.flinkpackaging.serve;

import com.google.gson.JsonObject;
import io.github.flinkpackaging.model.HeapLimitException;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailure;

/** A request that gets a status and a reason instead of a report. */
final class Refusal extends RuntimeException {
    static final int BAD_REQUEST = 400;
    static final int NOT_FOUND = 404;
    static final int WRONG_METHOD = 405;
    static final int TOO_LARGE = 413;
    static final int FAILED = 500;
    static final int UNAVAILABLE = 503;

    private static final long serialVersionUID = 1L;

    final int status;

    Refusal(int status, String reason) {
        super(reason);
        this.status = status;
    }

    static Refusal of(Throwable failure) {
        if (failure instanceof Refusal) {
            return (Refusal) failure;
        }
        if (failure instanceof InterruptedException) {
            return new Refusal(UNAVAILABLE, "The service is stopping.");
        }
        if (failure instanceof HeapLimitException) {
            return new Refusal(TOO_LARGE, String.valueOf(failure.getMessage()));
        }
        return failure instanceof InvalidInputException
                ? new Refusal(BAD_REQUEST, String.valueOf(failure.getMessage()))
                : new Refusal(FAILED, String.valueOf(ToolFailure.of(failure).getMessage()));
    }

    String toJson() {
        JsonObject json = new JsonObject();
        json.addProperty("error", getMessage());
        return json + "\n";
    }
}
