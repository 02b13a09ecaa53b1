package io.github.flinkpackaging.read.archive.oci;

import io.github.flinkpackaging.read.archive.oci.LayerFileSystem.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A user of an image, who may or may not read a file. */
final class ImageUser {
    /** Owns nothing, and is in no group. */
    static final ImageUser ANYBODY = new ImageUser(-1, Set.of());

    private static final int EXECUTE = 1;
    private static final int READ = 4;
    private static final int GROUP_BITS = 3;
    private static final int OWNER_BITS = 6;

    private final long id;
    private final Set<String> groups;

    private ImageUser(long id, Set<String> groups) {
        this.id = id;
        this.groups = groups;
    }

    /** @param written a name or a number, perhaps with {@code :group} */
    static ImageUser of(String written, String passwdFile, String groupFile) {
        String[] parts = written.split(":", 2);
        String name = parts[0];
        String id = name;
        String primaryGroup = "0";
        for (String[] row : rows(passwdFile)) {
            if (row[0].equals(parts[0]) || row[2].equals(parts[0])) {
                name = row[0];
                id = row[2];
                primaryGroup = row[3];
            }
        }
        Set<String> groups = new HashSet<>(Set.of(parts.length > 1 ? parts[1] : primaryGroup));
        for (String[] row : rows(groupFile)) {
            if (parts.length > 1
                    ? row[0].equals(parts[1])
                    : List.of(row[3].split(",", -1)).contains(name)) {
                groups.add(row[2]);
            }
        }
        return id.matches("\\d{1,10}") ? new ImageUser(Long.parseLong(id), groups) : ANYBODY;
    }

    /** @param way the folders that lead to a file, and then the file */
    boolean canRead(List<Node> way) {
        for (Node node : way) {
            int rights = node.mode;
            if (node.user == id) {
                rights >>= OWNER_BITS;
            } else if (groups.contains(Long.toString(node.group))) {
                rights >>= GROUP_BITS;
            }
            if (id != 0 && (rights & (node.children == null ? READ : EXECUTE)) == 0) {
                return false;
            }
        }
        return true;
    }

    private static List<String[]> rows(String file) {
        return file.lines()
                .map(line -> line.split(":", -1))
                .filter(row -> row.length >= 4)
                .collect(Collectors.toList());
    }
}
