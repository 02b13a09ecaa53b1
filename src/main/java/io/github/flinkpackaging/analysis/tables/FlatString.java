package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.SymbolicString;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** A text without choices, with the piece and the place of each offset. */
final class FlatString implements IntFunction<SourceLocation> {
    final String string;

    private final NavigableMap<Integer, SymbolicString> pieces = new TreeMap<>();
    private final SourceLocation call;

    /** @param call stands in for the place of a piece that has none */
    FlatString(SymbolicString text, SourceLocation call) {
        this.string = text.toString();
        this.call = call;
        int start = 0;
        for (SymbolicString piece : text.pieces()) {
            pieces.put(start, piece);
            start += piece.length();
        }
    }

    SymbolicString pieceAt(int offset) {
        return pieces.floorEntry(offset).getValue();
    }

    boolean hasChosenWord(int from, int to) {
        for (SymbolicString piece : pieces.subMap(pieces.floorKey(from), to).values()) {
            if (piece.kind == SymbolicString.Kind.CHOSEN_WORD) {
                return true;
            }
        }
        return false;
    }

    @Override
    public SourceLocation apply(int offset) {
        Map.Entry<Integer, SymbolicString> piece = pieces.floorEntry(offset);
        if (piece.getValue().isHole() && piece.getKey() > 0) {
            piece = pieces.lowerEntry(piece.getKey());
        }
        SourceLocation location = piece.getValue().location();
        return location == null || location.line == 0 ? call : location;
    }
}
