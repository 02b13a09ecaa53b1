package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Text;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** A text without choices, with the piece and the place of each offset. */
final class BuiltText implements IntFunction<Place> {
    final String string;

    private final NavigableMap<Integer, Text> pieces = new TreeMap<>();
    private final Place call;

    /** @param call stands in for the place of a piece that has none */
    BuiltText(Text text, Place call) {
        this.string = text.toString();
        this.call = call;
        int start = 0;
        for (Text piece : text.pieces()) {
            pieces.put(start, piece);
            start += piece.length();
        }
    }

    Text pieceAt(int offset) {
        return pieces.floorEntry(offset).getValue();
    }

    boolean hasChosenWord(int from, int to) {
        for (Text piece : pieces.subMap(pieces.floorKey(from), to).values()) {
            if (piece.kind == Text.Kind.CHOSEN_WORD) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Place apply(int offset) {
        Map.Entry<Integer, Text> piece = pieces.floorEntry(offset);
        if (piece.getValue().isHole() && piece.getKey() > 0) {
            piece = pieces.lowerEntry(piece.getKey());
        }
        Place place = piece.getValue().place();
        return place == null || place.line == 0 ? call : place;
    }
}
