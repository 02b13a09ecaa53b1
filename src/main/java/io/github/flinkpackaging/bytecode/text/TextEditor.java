package io.github.flinkpackaging.bytecode.text;

import io.github.flinkpackaging.model.Text;
import java.util.List;

/** Replaces ranges of a text from left to right, keeping the places and holes of the rest. */
final class TextEditor {
    private final List<Text> pieces;
    private final int length;
    private Text result = Text.EMPTY;
    private int position;
    private int index;
    private int pieceStart;

    TextEditor(Text text) {
        this.pieces = text.pieces();
        this.length = text.length();
    }

    TextEditor replace(int from, int to, Text replacement) {
        copyUpTo(from);
        result = result.plus(replacement);
        position = to;
        return this;
    }

    Text finish() {
        copyUpTo(length);
        return result;
    }

    private void copyUpTo(int end) {
        while (position < end) {
            Text piece = pieces.get(index);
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
