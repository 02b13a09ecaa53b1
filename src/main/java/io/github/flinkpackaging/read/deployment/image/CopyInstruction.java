package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A COPY or an ADD. */
final class CopyInstruction {
    private static final Set<String> UNDERSTOOD = Set.of("from", "chown", "chmod", "link", "checksum");

    private final DockerInstruction instruction;
    private final Container stage;
    private final SourceLocation location;
    private final FileTransfers transfers;

    CopyInstruction(DockerInstruction instruction, Container stage) {
        this.instruction = instruction;
        this.stage = stage;
        this.location = instruction.location;
        this.transfers = new FileTransfers(stage, location);
    }

    /** @param source the build's context, or the stage or image that --from names */
    void copyFrom(Container source) {
        List<String> words = new ArrayList<>();
        for (String word : Objects.requireNonNullElse(instruction.array(), instruction.words())) {
            words.add(stage.variables.word(word));
        }
        if (words.size() < 2) {
            return;
        }
        String target = words.remove(words.size() - 1);
        for (Map.Entry<String, String> option : instruction.options) {
            if (!UNDERSTOOD.contains(option.getKey())) {
                Located<String> step = new Located<>(instruction.keyword + " --" + option.getKey(), location);
                stage.files.perhaps(step, () -> words.forEach(word -> copy(source, word, target)));
                stage.doubt(stage.resolve(target), step);
                return;
            }
        }
        words.forEach(word -> copy(source, word, target));
    }

    private void copy(Container source, String word, String target) {
        String name = word.replaceFirst("^<<-?", "");
        String heredoc = instruction.heredocs.get(name);
        boolean adds = instruction.keyword.equals("ADD");
        if (heredoc != null) {
            boolean isQuoted = instruction.text.matches("(?s).*<<-?['\"].*");
            transfers.write(
                    transfers.destination(target, name),
                    ImageFile.text(
                            isQuoted ? heredoc : stage.variables.fill(heredoc), location.atLine(location.line + 1)));
        } else if (adds && word.matches("git@.*|.*\\.git(?:#.*)?|(?!.*://).*\\.(?:tar|tgz|tar\\.\\w+)")) {
            stage.doubt(stage.resolve(target), new Located<>("an archive or a repository that ADD unpacks", location));
        } else if (adds && (word.contains("://") || word.startsWith("${"))) {
            ImageFile download = ImageFile.download(word, location).readableByAll(false);
            boolean isAddress = word.contains("://") || word.contains("/");
            transfers.write(
                    transfers.destination(target, download.name),
                    withAccess(
                            isAddress
                                    ? download
                                    : download.doubted(new Located<>("a source that is filled in later", location))));
        } else {
            transfers.copy(source, ImagePaths.resolve("", word), target, false, this::withAccess);
        }
    }

    private ImageFile withAccess(ImageFile content) {
        String owner = instruction.option("chown");
        String mode = instruction.option("chmod");
        ImageFile owned = owner == null ? content : content.ownedBy(Container.userNamed(stage.variables.word(owner)));
        return mode == null ? owned : FileModes.change(owned, stage.variables.word(mode), location);
    }
}
