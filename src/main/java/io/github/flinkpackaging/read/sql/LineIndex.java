package io.github.flinkpackaging.read.sql;

/** Turns offsets into line numbers. Offsets that come in rising order cost one pass in all. */
public final class LineIndex {
    private final String text;
    private int position;
    private int line = 1;

    public LineIndex(String text) {
        this.text = text;
    }

    public int at(int offset) {
        for (; position < offset; position++) {
            line += endsLine(position) ? 1 : 0;
        }
        while (position > offset) {
            line -= endsLine(--position) ? 1 : 0;
        }
        return line;
    }

    private boolean endsLine(int offset) {
        char character = text.charAt(offset);
        return character == '\n' || (character == '\r' && !text.startsWith("\n", offset + 1));
    }
}
