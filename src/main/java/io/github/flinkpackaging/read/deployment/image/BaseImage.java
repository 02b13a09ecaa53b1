package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.OfficialImages;
import io.github.flinkpackaging.model.Located;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an image's name says of it. */
public final class BaseImage {
    private static final Pattern FLINK_TAG =
            Pattern.compile("(?:.*/)?(?:cp-)?flink:(\\d\\.\\d+(?:\\.\\d+)?)((?:-[\\w.]+)*)(?:@.*)?");
    private static final Pattern OFFICIAL =
            Pattern.compile("(?:(?:.*/)?(?:library|apache)/|docker\\.io/)?flink(?:[:@].*)?");
    private static final Pattern JAVA_SUFFIX = Pattern.compile(".*flink:(?:.*-)?java(\\d{1,2})\\b.*");
    private static final Pattern JDK_TAG = Pattern.compile(
            "(?:.*/)?(?:eclipse-temurin|openjdk|amazoncorretto|zulu-openjdk|sapmachine):(8|[1-9]\\d)(?!\\d).*");

    private static final String BARE_SYSTEM =
            "(?:scratch|busybox|ubuntu|debian|alpine|python|amazonlinux|rockylinux)(?:[:@].*)?";
    private static final String MIRRORED =
            ".*/flink:(?:1\\.[12]\\d|[2-9]\\.\\d+)(?:\\.\\d+)?(?:-scala_2\\.1\\d)?(?:-java\\d+)?(?:@.*)?";

    public final Located<String> name;
    public final @Nullable Located<FlinkVersion> flink;
    public final @Nullable Located<Integer> java;

    /** Whether the image itself was read, so that its name does not matter. */
    private final boolean isRead;

    BaseImage(Located<String> name, boolean isRead) {
        this.name = name;
        this.isRead = isRead;
        FlinkVersion version = isRead ? null : flinkOf(name.value);
        Integer release = isRead ? null : javaOf(name.value, version);
        this.flink = version == null ? null : new Located<>(version, name.location);
        this.java = release == null ? null : new Located<>(release, name.location);
    }

    /** Whether it is the Flink project's own image, which holds a stock distribution and nothing else. */
    public boolean isOfficial() {
        return !isRead && OFFICIAL.matcher(name.value).matches();
    }

    /** Whether it is an operating system or a JDK, with nothing of Flink. */
    private boolean isBare() {
        return name.value.matches(BARE_SYSTEM) || JDK_TAG.matcher(name.value).matches();
    }

    /** Whether somebody has built it to hold more than Flink. With an official name and tag, it is a registry's copy. */
    public boolean isCustom() {
        return !name.value.isEmpty() && !isSeen() && !name.value.matches(MIRRORED);
    }

    /** Whether it is known what it holds. */
    public boolean isSeen() {
        return isRead || isOfficial() || isBare();
    }

    /** Whether both have one Flink minor and one Java. */
    public boolean isLike(BaseImage other) {
        boolean sameFlink = flink != null && other.flink != null && flink.value.sameMinor(other.flink.value);
        return sameFlink && java != null && other.java != null && java.value.equals(other.java.value);
    }

    public boolean mayHoldFlink() {
        return isRead
                || name.value.isEmpty()
                || name.value.toLowerCase(Locale.ROOT).contains("flink")
                || name.value.startsWith("${");
    }

    private static @Nullable FlinkVersion flinkOf(String image) {
        Matcher tag = FLINK_TAG.matcher(image);
        if (!tag.matches() || !tag.group(1).matches("1\\.[12]\\d.*|[2-9]\\..*")) {
            return null;
        }
        // A team's own image may be called flink too, with tags that count its own releases.
        boolean isFlinks = OFFICIAL.matcher(image).matches()
                || tag.group(1).startsWith("1.")
                || tag.group(2).matches(".*-(?:java|scala).*");
        return isFlinks ? FlinkVersion.parse(tag.group(1)) : null;
    }

    private static @Nullable Integer javaOf(String image, @Nullable FlinkVersion flink) {
        for (Pattern pattern : List.of(JAVA_SUFFIX, JDK_TAG)) {
            Matcher tag = pattern.matcher(image);
            if (tag.matches()) {
                return Integer.valueOf(tag.group(1));
            }
        }
        return flink != null && OFFICIAL.matcher(image).matches() ? OfficialImages.defaultJava(flink) : null;
    }
}
