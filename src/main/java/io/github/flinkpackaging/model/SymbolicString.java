package io.github.flinkpackaging.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A string that the job builds. Its pieces are literals with their places, holes for what only run time knows, and
 * choices between texts. A hole or a choice shows as {@link #HOLE}.
 */
public final class SymbolicString {
    /** A Unicode noncharacter. */
    public static final char HOLE = '\uFDD0';

    public static final SymbolicString EMPTY = of("", null);
    public static final SymbolicString UNKNOWN = new SymbolicString(Kind.UNKNOWN, List.of());

    /** The argument of a method that nothing is seen to call. */
    public static final SymbolicString NEVER_PASSED = new SymbolicString(Kind.NEVER_PASSED, List.of());

    /** A text past any of these limits is unknown. They stop code that doubles a string in each of many steps. */
    private static final int MAX_LENGTH = 1 << 20;

    private static final int MAX_LENGTH_OF_ALL_VARIANTS = 1 << 23;
    private static final int MAX_VARIANTS = 256;
    private static final int MAX_NESTING = 64;

    /** Up to this many, the variants are all combinations of the choices; beyond it, each alternative is in one. */
    private static final int MAX_COMBINATIONS = 32;

    public enum Kind {
        LITERAL,
        /** A single word that a condition has picked from several. */
        CHOSEN_WORD,
        UNKNOWN,
        NEVER_PASSED,
        /** All or part of the resource that {@link #source} names. */
        RESOURCE,
        /** What code that is not followed has made of {@link #source}, as by splitting it. */
        ALTERED,
        CHOICE,
        /** Two texts in a row. Joining copies nothing, so a long chain of appends stays linear. */
        PAIR
    }

    public final Kind kind;

    private final String characters;
    private final @Nullable SourceLocation location;
    private final List<SymbolicString> parts;
    private final int length;
    private final int longestVariant;
    private final int variantCount;
    private final int nesting;
    private final boolean isConstant;
    private final boolean isFromResource;

    private SymbolicString(Kind kind, String characters, @Nullable SourceLocation location) {
        this.kind = kind;
        this.characters = characters;
        this.location = location;
        this.parts = List.of();
        this.length = characters.length();
        this.longestVariant = length;
        this.variantCount = 1;
        this.nesting = 0;
        this.isConstant = true;
        this.isFromResource = false;
    }

    private SymbolicString(SymbolicString left, SymbolicString right) {
        this.kind = Kind.PAIR;
        this.characters = "";
        this.location = null;
        this.parts = List.of(left, right);
        this.length = left.length + right.length;
        this.longestVariant = left.longestVariant + right.longestVariant;
        this.variantCount = combinations(left.variantCount, right.variantCount);
        this.nesting = Math.max(left.nesting, right.nesting);
        this.isConstant = left.isConstant && right.isConstant;
        this.isFromResource = left.isFromResource || right.isFromResource;
    }

    /** A hole with its source, if it has one, or a choice with its alternatives. */
    private SymbolicString(Kind kind, List<SymbolicString> parts) {
        int longest = 1;
        int count = 0;
        int deepest = 0;
        boolean fromResource = kind == Kind.RESOURCE;
        for (SymbolicString part : parts) {
            longest = Math.max(longest, part.longestVariant);
            count += part.variantCount;
            deepest = Math.max(deepest, part.nesting);
            fromResource |= part.isFromResource;
        }
        this.kind = kind;
        this.characters = String.valueOf(HOLE);
        this.location = null;
        this.parts = List.copyOf(parts);
        this.length = 1;
        this.longestVariant = kind == Kind.CHOICE ? longest : 1;
        this.variantCount = kind == Kind.CHOICE ? count : 1;
        this.nesting = deepest + 1;
        this.isConstant = false;
        this.isFromResource = fromResource;
    }

    public static SymbolicString of(String literal, @Nullable SourceLocation location) {
        return new SymbolicString(Kind.LITERAL, literal, location);
    }

    public static SymbolicString resource(SymbolicString name) {
        return limited(new SymbolicString(Kind.RESOURCE, List.of(name)));
    }

    public static SymbolicString anyOf(List<SymbolicString> texts) {
        List<SymbolicString> distinct = new ArrayList<>();
        for (SymbolicString text : texts) {
            for (SymbolicString alternative : text.kind == Kind.CHOICE ? text.parts : List.of(text)) {
                if (!alternative.isAmong(distinct)) {
                    distinct.add(alternative);
                }
            }
            if (distinct.size() > MAX_VARIANTS) {
                return UNKNOWN;
            }
        }
        if (distinct.isEmpty()) {
            return UNKNOWN;
        }
        return distinct.size() == 1 ? distinct.get(0) : limited(new SymbolicString(Kind.CHOICE, distinct));
    }

    /** A hole for what unknown code makes of this text. */
    public SymbolicString altered() {
        return isHole() ? this : limited(new SymbolicString(Kind.ALTERED, List.of(this)));
    }

    /** The name of a resource, or the text that was altered. */
    public SymbolicString source() {
        return parts.get(0);
    }

    public boolean isHole() {
        return !isConstant && kind != Kind.PAIR && kind != Kind.CHOICE;
    }

    /** The string, if all of it is known. */
    public @Nullable String constant() {
        return isConstant ? toString() : null;
    }

    public boolean isConstant() {
        return isConstant;
    }

    /** Whether some of it may come from a resource. */
    public boolean isFromResource() {
        return isFromResource;
    }

    public int length() {
        return length;
    }

    public SymbolicString plus(SymbolicString other) {
        if (length == 0) {
            return other;
        }
        return other.length == 0 ? this : limited(new SymbolicString(this, other));
    }

    public SymbolicString plus(String literal) {
        return plus(of(literal, null));
    }

    /** This text or another. What both were built from stays outside the choice, so choices in a row do not nest. */
    public SymbolicString or(SymbolicString other) {
        SymbolicString mine = this;
        SymbolicString theirs = other;
        SymbolicString myRest = EMPTY;
        SymbolicString theirRest = EMPTY;
        while (mine != theirs) {
            if (mine.kind == Kind.PAIR && mine.length >= theirs.length) {
                myRest = mine.parts.get(1).plus(myRest);
                mine = mine.parts.get(0);
            } else if (theirs.kind == Kind.PAIR && theirs.length >= mine.length) {
                theirRest = theirs.parts.get(1).plus(theirRest);
                theirs = theirs.parts.get(0);
            } else {
                return anyOf(List.of(this, other));
            }
        }
        return mine.plus(anyOf(List.of(myRest, theirRest)));
    }

    /** The texts without choices that this one stands for. */
    public List<SymbolicString> variants() {
        if (variantCount == 1) {
            return List.of(this);
        }
        List<SymbolicString> variants = List.of(EMPTY);
        for (SymbolicString piece : pieces()) {
            List<SymbolicString> endings = piece.kind == Kind.CHOICE ? piece.alternatives() : List.of(piece);
            int count = combinations(variants.size(), endings.size());
            int stride = count == variants.size() * endings.size() ? variants.size() : 1;
            List<SymbolicString> longer = new ArrayList<>(count);
            for (int i = 0; i < count; i++) {
                longer.add(variants.get(i % variants.size()).plus(endings.get(i / stride % endings.size())));
            }
            variants = longer;
        }
        return variants;
    }

    /** All but the pairs, in order. */
    public List<SymbolicString> pieces() {
        List<SymbolicString> pieces = new ArrayList<>();
        Deque<SymbolicString> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            SymbolicString next = pending.pop();
            if (next.kind == Kind.PAIR) {
                pending.push(next.parts.get(1));
                pending.push(next.parts.get(0));
            } else {
                pieces.add(next);
            }
        }
        return pieces;
    }

    /** Where a literal piece is written. */
    public @Nullable SourceLocation location() {
        return location;
    }

    /** A part of a single piece. */
    public SymbolicString slice(int from, int to) {
        return to - from == length ? this : new SymbolicString(kind, characters.substring(from, to), location);
    }

    @Override
    public String toString() {
        if (kind != Kind.PAIR) {
            return characters;
        }
        StringBuilder text = new StringBuilder(length);
        for (SymbolicString piece : pieces()) {
            text.append(piece.characters);
        }
        return text.toString();
    }

    private List<SymbolicString> alternatives() {
        List<SymbolicString> alternatives = new ArrayList<>();
        for (SymbolicString part : parts) {
            String word = part.constant();
            if (word != null && word.indexOf('=') < 0 && word.strip().indexOf(' ') < 0) {
                alternatives.add(
                        new SymbolicString(Kind.CHOSEN_WORD, word, part.pieces().get(0).location));
            } else {
                alternatives.addAll(part.variants());
            }
        }
        return alternatives;
    }

    private boolean isAmong(List<SymbolicString> others) {
        for (SymbolicString other : others) {
            if (this == other || (length == other.length && isLike(other))) {
                return true;
            }
        }
        return false;
    }

    private boolean isLike(SymbolicString other) {
        if (isConstant || other.isConstant) {
            return toString().equals(other.toString());
        }
        List<SymbolicString> mine = pieces();
        List<SymbolicString> theirs = other.pieces();
        boolean alike = mine.size() == theirs.size();
        for (int i = 0; alike && i < mine.size(); i++) {
            SymbolicString piece = mine.get(i);
            SymbolicString counterpart = theirs.get(i);
            alike = piece.kind == counterpart.kind
                    && piece.characters.equals(counterpart.characters)
                    && piece.parts.equals(counterpart.parts);
        }
        return alike;
    }

    private static int combinations(int left, int right) {
        return left * right <= MAX_COMBINATIONS ? left * right : Math.max(left, right);
    }

    private static SymbolicString limited(SymbolicString text) {
        boolean fits = text.longestVariant <= MAX_LENGTH
                && text.variantCount <= MAX_VARIANTS
                && text.nesting <= MAX_NESTING
                && (long) text.longestVariant * text.variantCount <= MAX_LENGTH_OF_ALL_VARIANTS;
        return fits ? text : UNKNOWN;
    }
}
