package io.github.flinkpackaging.read.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into lines in bounded memory. */
final class LogLines {
    /** The rest of a longer line is dropped. A trace inside JSON is one line. */
    static final int LONGEST_LINE = 1 << 20;

    private final Reader in;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private String chunk = "";
    private int at;
    private boolean isFirst = true;
    private char lineEnd = '\n';

    LogLines(InputStream stream) {
        this.in = new InputStreamReader(stream, UTF_8);
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        line.setLength(0);
        while (at < chunk.length() || fill()) {
            int end = chunk.indexOf(lineEnd, at);
            int start = at;
            at = end < 0 ? chunk.length() : end + 1;
            if (end >= 0 && line.length() == 0) {
                return chunk.substring(start, end);
            }
            line.append(chunk, start, Math.min(end < 0 ? at : end, start + LONGEST_LINE - line.length()));
            if (end >= 0) {
                return line.toString();
            }
        }
        return line.length() == 0 ? null : line.toString();
    }

    /** A crash can leave zeros in a log, so only its start tells that it is no text. */
    private boolean fill() throws IOException {
        Cancellation.stopIfInterrupted();
        int count = in.read(buffer);
        chunk = count < 0 ? "" : new String(buffer, 0, count);
        at = isFirst && chunk.startsWith("\uFEFF") ? 1 : 0;
        if (isFirst && chunk.indexOf('\n') < 0 && chunk.indexOf('\r') >= 0) {
            lineEnd = '\r';
        }
        if (isFirst && chunk.lastIndexOf('\0', 255) >= 0) {
            throw new IOException(
                    "it is not UTF-8 text. Unpack it if it is compressed, or save it as UTF-8 if it is UTF-16");
        }
        isFirst = false;
        return count >= 0;
    }
}
