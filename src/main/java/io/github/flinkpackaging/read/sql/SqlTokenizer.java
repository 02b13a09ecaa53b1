package io.github.flinkpackaging.read.sql;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Splits Flink SQL into tokens, one at a time and in linear time. Comments are dropped and hints are opened. */
final class SqlTokenizer {
    enum Token {
        WORD,
        /** In back ticks or double quotes. */
        QUOTED_NAME,
        STRING,
        SYMBOL,
        /** Text that only run time knows, or a template's placeholder. */
        HOLE,
        END
    }

    private static final String CURLY_QUOTES = "\u2018\u2019\u201A\u201C\u201D\u201E";

    private final String text;
    private final IntFunction<SourceLocation> locations;
    private final boolean skipsHashComments;
    private int position;
    private boolean inHint;
    private @Nullable SourceLocation unterminated;
    private @Nullable SourceLocation curlyQuote;

    /** The offset of the latest curly quote, in a string or outside one. */
    private int lastCurlyQuote = -1;

    private Token type = Token.END;
    private int start;

    /** For a text whose places do not matter. */
    SqlTokenizer(String text) {
        this(text, offset -> SourceLocation.inFile("", 0));
    }

    SqlTokenizer(String text, IntFunction<SourceLocation> locations) {
        this(text, locations, true);
    }

    /** @param skipsHashComments whether a line that starts with # is a comment, as it is to some runners but not to Flink */
    SqlTokenizer(String text, IntFunction<SourceLocation> locations, boolean skipsHashComments) {
        this.skipsHashComments = skipsHashComments;
        this.text = text;
        this.locations = locations;
        advance();
    }

    Token type() {
        return type;
    }

    int start() {
        return start;
    }

    int end() {
        return position;
    }

    /** Where the token is written. Its quote may be written elsewhere than what is in it. */
    SourceLocation location() {
        return locations.apply(type == Token.STRING ? start + 1 : start);
    }

    /** Where a comment or string starts that never ends. */
    @Nullable
    SourceLocation unterminated() {
        return unterminated;
    }

    /** The first curly quote outside strings and comments. */
    @Nullable
    SourceLocation curlyQuote() {
        return curlyQuote;
    }

    boolean hasCurlyQuoteSince(int offset) {
        return lastCurlyQuote >= offset;
    }

    boolean isName() {
        return type == Token.WORD || type == Token.QUOTED_NAME;
    }

    /** Whether the statement that starts here ends its script. */
    boolean isQuit() {
        return is("QUIT") || is("EXIT");
    }

    boolean isAny(List<String> keywords) {
        for (String keyword : keywords) {
            if (is(keyword)) {
                return true;
            }
        }
        return false;
    }

    boolean is(char symbol) {
        return type == Token.SYMBOL && text.charAt(start) == symbol;
    }

    boolean is(String keyword) {
        return type == Token.WORD
                && position - start == keyword.length()
                && text.regionMatches(true, start, keyword, 0, keyword.length());
    }

    /** The token without its quotes. */
    String value() {
        if (type == Token.STRING) {
            return text.substring(start + 1, position - 1).replace("''", "'");
        }
        return type == Token.QUOTED_NAME ? text.substring(start + 1, position - 1) : text.substring(start, position);
    }

    /** Moves on if the token is this symbol. */
    boolean take(char symbol) {
        boolean taken = is(symbol);
        if (taken) {
            advance();
        }
        return taken;
    }

    boolean take(String keyword) {
        boolean taken = is(keyword);
        if (taken) {
            advance();
        }
        return taken;
    }

    /** Takes a string, with those that continue it; null where the token is none. */
    @Nullable
    String takeString() {
        if (type != Token.STRING) {
            return null;
        }
        StringBuilder whole = new StringBuilder();
        do {
            whole.append(value());
            advance();
        } while (type == Token.STRING && !isBeforeEqualsSign());
        return whole.toString();
    }

    String takeHole() {
        advance();
        return String.valueOf(SymbolicString.HOLE);
    }

    /** Takes a name with its qualifiers, as far as it is written; nothing if any of it is unknown. */
    String takeName() {
        StringJoiner name = new StringJoiner(".");
        boolean isKnown = true;
        do {
            if (!isName() && type != Token.HOLE) {
                return "";
            }
            name.add(value());
            int end;
            do {
                isKnown &= type == Token.WORD || (type == Token.QUOTED_NAME && !Placeholders.isMarked(value()));
                end = position;
                advance();
            } while (start == end && (type == Token.HOLE || type == Token.WORD));
        } while (take('.'));
        return isKnown ? name.toString() : "";
    }

    void advance() {
        skipBlanks();
        start = position;
        if (position >= text.length()) {
            type = Token.END;
            return;
        }
        char first = text.charAt(position);
        int placeholderEnd = Placeholders.endOfToken(text, position);
        if (first == '\'') {
            readString();
        } else if ((first == '`' || first == '"')
                && Placeholders.findOnLine(text, String.valueOf(first), position + 1) >= 0) {
            position = text.indexOf(first, position + 1) + 1;
            type = Token.QUOTED_NAME;
        } else if (placeholderEnd > 0) {
            position = placeholderEnd;
            type = Token.HOLE;
        } else if (isWordPart(first)) {
            while (position < text.length() && isWordPart(text.charAt(position))) {
                position++;
            }
            type = Token.WORD;
        } else {
            position++;
            type = Token.SYMBOL;
            if (noteCurlyQuotes() && curlyQuote == null) {
                curlyQuote = location();
            }
        }
    }

    private boolean noteCurlyQuotes() {
        for (int at = start; at < position; at++) {
            if (text.charAt(at) > '~' && CURLY_QUOTES.indexOf(text.charAt(at)) >= 0) {
                lastCurlyQuote = at;
            }
        }
        return lastCurlyQuote >= start;
    }

    /** A key whose comma is missing does not continue the value before it. */
    private boolean isBeforeEqualsSign() {
        int next = position;
        while (next < text.length() && text.charAt(next) <= ' ') {
            next++;
        }
        return text.startsWith("=", next);
    }

    private void skipBlanks() {
        while (position < text.length()) {
            char next = text.charAt(position);
            if (next <= ' ' || next == '\uFEFF' || (next > '~' && Character.isSpaceChar(next))) {
                position++;
            } else if (text.startsWith("--", position)
                    || text.startsWith("//", position)
                    || (next == '#' && skipsHashComments && startsLine() && !text.startsWith("#{", position))) {
                while (position < text.length() && text.charAt(position) != '\n' && text.charAt(position) != '\r') {
                    position++;
                }
            } else if (next == '/' && text.startsWith("/*+", position)) {
                inHint = true;
                position += 3;
            } else if (next == '/' && text.startsWith("/*", position)) {
                int end = text.indexOf("*/", position + 2);
                position = end < 0 ? endUnterminated() : end + 2;
            } else if (inHint && text.startsWith("*/", position)) {
                inHint = false;
                position += 2;
            } else {
                return;
            }
        }
    }

    private boolean startsLine() {
        return position == 0 || "\n\r\uFEFF".indexOf(text.charAt(position - 1)) >= 0;
    }

    private void readString() {
        int end = text.indexOf('\'', position + 1);
        while (end >= 0 && text.startsWith("''", end)) {
            end = text.indexOf('\'', end + 2);
        }
        type = end < 0 ? Token.END : Token.STRING;
        position = end < 0 ? endUnterminated() : end + 1;
        noteCurlyQuotes();
    }

    private int endUnterminated() {
        unterminated = locations.apply(position);
        return text.length();
    }

    private static boolean isWordPart(char character) {
        return character == '_' || Character.isLetterOrDigit(character);
    }
}
