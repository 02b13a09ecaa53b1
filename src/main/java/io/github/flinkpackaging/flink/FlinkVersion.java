package io.github.flinkpackaging.flink;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Flink release, or a minor alone. A vendor's suffix is kept in the text and otherwise ignored. */
public final class FlinkVersion {
    private static final Pattern SYNTAX =
            Pattern.compile("([1-9])\\.(\\d{1,2})(?:\\.(\\d{1,3}))?(?:[-.][A-Za-z].*|-\\d.*|\\.\\d.*)?");

    public static final FlinkVersion OLDEST_KNOWN = new FlinkVersion(1, 14, -1, "1.14");
    public static final FlinkVersion NEWEST_KNOWN = new FlinkVersion(2, 3, -1, "2.3");

    public final int major;
    private final int minor;
    final int patch;
    private final String text;

    private FlinkVersion(int major, int minor, int patch, String text) {
        this.major = major;
        this.minor = minor;
        this.patch = patch;
        this.text = text;
    }

    public static @Nullable FlinkVersion parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        int patch = parts.group(3) == null ? -1 : Integer.parseInt(parts.group(3));
        return new FlinkVersion(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), patch, text);
    }

    /** Such as {@code 1.20}. */
    public String minorName() {
        return major + "." + minor;
    }

    public boolean hasPatch() {
        return patch >= 0;
    }

    /** Those of the same major, the latest first. */
    public List<FlinkVersion> earlierMinors() {
        List<FlinkVersion> earlier = new ArrayList<>();
        for (int other = minor - 1; other >= 0; other--) {
            earlier.add(new FlinkVersion(major, other, -1, major + "." + other));
        }
        return earlier;
    }

    /** The oldest Java that it runs on. */
    public int oldestJava() {
        return major < 2 ? 8 : 11;
    }

    /** Whether it is a vendor's build or a snapshot. */
    boolean hasSuffix() {
        return !text.equals(hasPatch() ? minorName() + "." + patch : minorName());
    }

    public boolean sameMinor(FlinkVersion other) {
        return rank() == other.rank();
    }

    public boolean isOlderMinorThan(FlinkVersion other) {
        return rank() < other.rank();
    }

    public boolean isOtherPatchThan(FlinkVersion other) {
        return sameMinor(other) && hasPatch() && other.hasPatch() && patch != other.patch;
    }

    /** A version that Flink's own modules have: this one, or the minor's first release. */
    public String release() {
        return hasPatch() ? text : minorName() + ".0";
    }

    /** The minor whose data stands for this one. */
    public FlinkVersion nearestKnown() {
        if (isOlderMinorThan(OLDEST_KNOWN)) {
            return OLDEST_KNOWN;
        }
        return NEWEST_KNOWN.isOlderMinorThan(this) ? NEWEST_KNOWN : this;
    }

    int rank() {
        return major * 100 + minor;
    }

    @Override
    public String toString() {
        return text;
    }
}
