package io.github.flinkpackaging.read.bytecode.strings;

import io.github.flinkpackaging.model.SymbolicString;
import java.util.List;

/** Replaces ranges of a text from left to right, keeping the places and holes of the rest. */
final class SymbolicStringEditor {
    private final List<SymbolicString> pieces;
    private final int length;
    private SymbolicString result = SymbolicString.EMPTY;
    private int position;
    private int index;
    private int pieceStart;

    SymbolicStringEditor(SymbolicString text) {
        this.pieces = text.pieces();
        this.length = text.length();
    }

    SymbolicStringEditor replace(int from, int to, SymbolicString replacement) {
        copyUpTo(from);
        result = result.plus(replacement);
        position = to;
        return this;
    }

    SymbolicString finish() {
        copyUpTo(length);
        return result;
    }

    private void copyUpTo(int end) {
        while (position < end) {
            SymbolicString piece = pieces.get(index);
            int pieceEnd = pieceStart + piece.length();
            if (position >= pieceEnd) {
                pieceStart = pieceEnd;
                index++;
            } else {
                int stop = Math.min(end, pieceEnd);
                result = result.plus(piece.slice(position - pieceStart, stop - pieceStart));
                position = stop;
            }
        }
    }
}
