package io.github.flinkpackaging.adapter.http;

import com.google.gson.JsonObject;
import io.github.flinkpackaging.model.HeapLimitException;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailureException;

/** A request that gets a status and a reason instead of a report. */
final class RequestRefusedException extends RuntimeException {
    static final int BAD_REQUEST = 400;
    static final int NOT_FOUND = 404;
    static final int WRONG_METHOD = 405;
    static final int TOO_LARGE = 413;
    static final int FAILED = 500;
    static final int UNAVAILABLE = 503;

    private static final long serialVersionUID = 1L;

    final int status;

    RequestRefusedException(int status, String reason) {
        super(reason);
        this.status = status;
    }

    static RequestRefusedException of(Throwable failure) {
        if (failure instanceof RequestRefusedException) {
            return (RequestRefusedException) failure;
        }
        if (failure instanceof InterruptedException) {
            return new RequestRefusedException(UNAVAILABLE, "The service is stopping.");
        }
        if (failure instanceof HeapLimitException) {
            return new RequestRefusedException(TOO_LARGE, String.valueOf(failure.getMessage()));
        }
        return failure instanceof InvalidInputException
                ? new RequestRefusedException(BAD_REQUEST, String.valueOf(failure.getMessage()))
                : new RequestRefusedException(
                        FAILED, String.valueOf(ToolFailureException.of(failure).getMessage()));
    }

    String toJson() {
        JsonObject json = new JsonObject();
        json.addProperty("error", getMessage());
        return json + "\n";
    }
}
