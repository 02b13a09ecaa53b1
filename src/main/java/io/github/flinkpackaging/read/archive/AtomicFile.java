package io.github.flinkpackaging.read.archive;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** Replaces a user's file in one step, so that a failure or a kill leaves the old one whole. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Keeps the file's owner and permissions, and a link to it. */
    public static void write(Path fileOrLink, byte[] content) throws IOException {
        Path file = Files.exists(fileOrLink) ? fileOrLink.toRealPath() : fileOrLink;
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.write(draft, content);
            moveIntoLocation(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static void moveIntoLocation(Path draft, Path file) throws IOException {
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        PosixFileAttributeView attributes = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (attributes != null && Files.exists(file)) {
            PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
            attributes.setPermissions(old.permissions());
            try {
                attributes.setGroup(old.group());
                attributes.setOwner(old.owner());
            } catch (FileSystemException notRoot) {
                // Only root may give a file away.
            }
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
