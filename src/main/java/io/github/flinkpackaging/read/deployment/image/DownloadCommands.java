package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Where curl and wget put what they download. Each returns what it prints instead. */
final class DownloadCommands {
    private static final String CURL_FLAGS =
            "-f -s -S -L -k -v -# -4 -6 -I -i -O --fail --fail-with-body --silent --show-error --location --insecure --head "
                    + "--verbose --progress-bar --no-progress-meter --remote-name --remote-name-all --create-dirs --compressed --tlsv1.2 --retry-all-errors --retry-connrefused";
    private static final String CURL_VALUED =
            "-o -H -u -X -d -F -A -x -w -m -C --output --output-dir --header --user --request --data --form --proxy --proto "
                    + "--cacert --retry --retry-delay --retry-max-time --connect-timeout --max-time --write-out";
    private static final String WGET_FLAGS =
            "-q -v -c -N -S -4 -nv -nc --quiet --no-verbose --continue --no-check-certificate --no-clobber --timestamping "
                    + "--show-progress --https-only --retry-connrefused";
    private static final String WGET_VALUED =
            "-O -P -o -t -T -U --output-document --directory-prefix --header --user --password --tries --timeout --waitretry "
                    + "--read-timeout --progress";

    private final Container container;
    private final SourceLocation location;
    private final List<ImageFile> printed = new ArrayList<>();

    DownloadCommands(Container container, SourceLocation location) {
        this.container = container;
        this.location = location;
    }

    List<ImageFile> curl(List<String> arguments) {
        CommandOptions options = new CommandOptions(arguments, CURL_FLAGS, CURL_VALUED);
        String folder = options.last(".", "--output-dir");
        Deque<String> names = new ArrayDeque<>(options.values("-o", "--output"));
        boolean keepsNames = options.has("-O", "--remote-name", "--remote-name-all");
        for (String url : options.operands) {
            String name = names.isEmpty() && keepsNames
                    ? ImageFile.download(url, location).name
                    : Objects.requireNonNullElse(names.poll(), "-");
            download(url, folder, name, "curl", options);
        }
        if (options.has("-K", "--config") || (keepsNames && options.unknown != null)) {
            container.doubt(container.resolve(folder), step("curl", options));
        }
        return printed;
    }

    List<ImageFile> wget(List<String> arguments) {
        CommandOptions options = new CommandOptions(arguments, WGET_FLAGS + " --spider", WGET_VALUED);
        String folder = options.last(".", "-P", "--directory-prefix");
        String name = options.last(options.has("--spider") ? "-" : "", "-O", "--output-document");
        for (String url : options.operands) {
            download(
                    url,
                    name.isEmpty() ? folder : ".",
                    name.isEmpty() ? ImageFile.download(url, location).name : name,
                    "wget",
                    options);
        }
        if (name.isEmpty() && options.unknown != null) {
            container.doubt(container.resolve(folder), step("wget", options));
        }
        return printed;
    }

    private void download(String url, String folder, String name, String program, CommandOptions options) {
        ImageFile content = ImageFile.download(url, location).ownedBy(container.user);
        boolean isOwnName = name.equals(content.name);
        if (name.isEmpty() || name.equals("-") || name.startsWith("/dev/")) {
            printed.add(content);
        } else {
            String path = container.resolve(folder.equals(".") && !isOwnName ? name : folder + "/" + name);
            new FileTransfers(container, location)
                    .write(path, options.unknown == null ? content : content.doubted(step(program, options)));
        }
    }

    private Located<String> step(String program, CommandOptions options) {
        return new Located<>(program + " " + options.unknown, location);
    }
}
