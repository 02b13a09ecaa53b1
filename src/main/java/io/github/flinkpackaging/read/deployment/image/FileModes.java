package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;

/** Follows who may read a file. Only the owner's and everybody's right to read are kept, so a group's leaves it unknown. */
final class FileModes {
    private static final int EXECUTE = 1;
    private static final int READ = 4;

    private FileModes() {}

    /** As chmod does, or the option of that name. */
    static ImageFile change(ImageFile content, String mode, SourceLocation location) {
        ImageFile unknown = content.doubted(new Located<>("the mode " + mode, location));
        if (mode.matches("[0-7]{3,4}")) {
            int needed = content.isFolder() ? READ | EXECUTE : READ;
            if (allows(mode, 1, needed)) {
                return content.readableByAll(true);
            }
            boolean isOwnersAlone = !allows(mode, 2, READ) || content.owner().equals(ImageFile.FLINK_USER);
            return allows(mode, 3, needed) && isOwnersAlone ? content.readableByAll(false) : unknown;
        }
        boolean isReadable = !content.isPrivate();
        for (String clause : mode.split(",", -1)) {
            if (clause.matches("(?:[ug]*[ao][ugo]*)?\\+[wxX]*r[wxX]*")) {
                isReadable = true;
            } else if (!clause.matches("[ugoa]*(?:\\+[wxXs]+|-w)")
                    && !(isReadable && clause.matches("[ug]+(?:\\+[rwxXs]+|=u)"))) {
                return unknown;
            }
        }
        return content.readableByAll(isReadable);
    }

    /** @param digit from the right: 1 for everybody, 2 for the group and 3 for the owner */
    private static boolean allows(String mode, int digit, int rights) {
        return (Character.digit(mode.charAt(mode.length() - digit), 8) & rights) == rights;
    }
}
